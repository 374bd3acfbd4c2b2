#include "games/code/code_game.h"

#include "base/format.h"
#include "game/scores.h"
#include "model/rule_text.h"

namespace guesswork {

Labels CodeWords::labels(const Scene& scene) const {
    const Setup& setup = scene.play.setup;
    QStringList facts{tr("length %1").arg(setup.pegs),
                      (setup.distinct ? tr("%1 digits") : tr("%1 colours")).arg(setup.colors)};
    if (setup.distinct)
        facts << tr("no symbol twice");
    return {.title = tr("Code breaking"),
            .setup = facts,
            .size = (setup.distinct ? tr("%1 places, %2 digits") : tr("%1 pegs, %2 colours"))
                        .arg(setup.pegs)
                        .arg(setup.colors),
            .hidden = tr("A hidden code"),
            .invitation = tr("Type a code, or click its pegs."),
            .split = tr("%1: codes by answer (A, B)")};
}

QString CodeWords::opening(const Frame& frame) const {
    return frame.scene->play.responder == Responder::Class
               ? tr("Think of a code of %n peg(s), and write it down.", "", frame.setup().pegs)
           : !frame.shows(Figure::Left)
               ? tr("A code is hidden.")
               : tr("One of %1 codes is hidden.").arg(countText(frame.engine->game->secretCount()));
}

QString CodeWords::outcome(const Frame& frame, const PlayedTurn& turn) const {
    const QString guess = guessText(*frame.scene, turn.move.guess);
    const QString answer = emphasised(answerText(*frame.scene, turn.turn().answer));
    const Count left = turn.after->remaining().value_or(0);
    return left == 0 ? tr("%1 scores %2.").arg(guess, answer)
                     : tr("%1 scores %2, which leaves %3 code(s).", "", pluralOf(left))
                           .arg(guess, answer, countText(left));
}

QString CodeWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    if (turns.size() == 1)
        return tr("No code gives the answer %1 to the guess %2.")
            .arg(answerText(scene, turns.front().answer), guessText(scene, turns.front().guess));
    QStringList claims;
    for (const Turn turn : turns) {
        //: An answer and its guess, as in "1A2B for 1122".
        claims << tr("%1 for %2").arg(answerText(scene, turn.answer), guessText(scene, turn.guess));
    }
    return tr("No code fits all of these answers: %1.").arg(listText(claims));
}

void CodeWords::writeRule(RuleWriter& rule) const {
    const Answer winning = pegAnswer(rule.frame.setup().pegs, 0);
    const Answer heard = rule.answered ? rule.answered->turn().answer : winning;
    const bool lit = heard != winning;
    rule.begin();
    rule.add(tr("if %1: stop").arg(answerText(*rule.frame.scene, winning)), rule.heard(winning));
    rule.add(tr("keep each code that would score"), false);
    rule.add(tr("  %1 against %2")
                 .arg(lit ? answerText(*rule.frame.scene, heard) : tr("the same"),
                      lit ? rule.guessIf(heard) : tr("guess")),
             lit);
}

std::optional<Complaint> CodeWords::complaint(const Error& error, const Scene& scene) const {
    const QString value = countText(error.value());
    const QString low = countText(error.allowed().low);
    const QString high = countText(error.allowed().high);
    const QString board = QStringLiteral("pegs colors distinct");
    switch (error.problem()) {
    case Problem::BadPegs:
        return {
            {tr("The number of pegs must be from %1 to %2, not %3.").arg(low, high, value), board}};
    case Problem::BadColors:
        return {{tr("The number of colours must be from %1 to %2, not %3.").arg(low, high, value),
                 board, "colors"}};
    case Problem::TooFewColors:
        return {
            {tr("%1 pegs cannot all differ with only %2 colours. Add colours, remove pegs or allow repeats.")
                 .arg(value, high),
             board, "distinct"}};
    case Problem::TooManyForStrategy:
        return {
            {tr("The strategy “%1” takes at most %2 codes, not %3. Choose a smaller board or another strategy.")
                 .arg(strategyTitle(scene, error.name()), high, value),
             "strategy"}};
    case Problem::BadSecret:
        return {{tr("The secret is not a code of this board. Choose another."), "secret"}};
    case Problem::BadGuess:
        return {{tr("The guess is not a code of this board. Choose another."), "guesses"}};
    default:
        return {};
    }
}

} // namespace guesswork
