#include "base/format.h"
#include "game/scores.h"
#include "games/word/symbols.h"
#include "games/word/word_game.h"
#include "model/rule_text.h"

#include <algorithm>

namespace guesswork {

Labels WordGameWords::labels(const Scene& scene) const {
    const Setup& setup = scene.play.setup;
    const Count secrets = std::ssize(setup.words.secrets());
    const QString size = tr("%1 word(s)", "", pluralOf(secrets)).arg(countText(secrets));
    QStringList facts{size, tr("length %1").arg(setup.words.length())};
    if (setup.words.hasOdds())
        facts << tr("with weights");
    if (setup.words.size() > secrets)
        facts << tr("%1 more to guess").arg(countText(setup.words.size() - secrets));
    if (!setup.first.empty())
        facts << tr("opening with %1").arg(shownWord(setup.first));
    return {.title = tr("Guess the word"),
            .setup = facts,
            .size = size,
            .hidden = tr("A hidden word"),
            .invitation = tr("Type a word, or click one."),
            .split = tr("%1: words by pattern")};
}

QString WordGameWords::opening(const Frame& frame) const {
    if (frame.scene->play.responder == Responder::Class)
        return tr("Think of a word on the list, and write it down.");
    const Count secrets = frame.engine->game->secretCount();
    return frame.shows(Figure::Left) && secrets > 1
               ? tr("One of %1 words is hidden.").arg(countText(secrets))
               : tr("A word is hidden.");
}

QString WordGameWords::outcome(const Frame& frame, const PlayedTurn& turn) const {
    const Count left = turn.after->remaining().value_or(0);
    return joined(
        outcomeWithoutCounts(frame, turn),
        left == 0
            ? QString()
            : tr("That leaves %1 word(s).", "", pluralOf(left)).arg(emphasised(countText(left))));
}

QString WordGameWords::outcomeWithoutCounts(const Frame& frame, const PlayedTurn& turn) const {
    const std::vector<Mark> marks = marksOfAnswer(turn.turn().answer, frame.setup().words.length());
    const QString guess = guessText(*frame.scene, turn.move.guess);
    const Count green = std::ranges::count(marks, Mark::Placed);
    const Count yellow = std::ranges::count(marks, Mark::Elsewhere);
    return green + yellow == 0 ? tr("%1 is all grey.").arg(guess)
           : yellow == 0       ? tr("%1 gets %2 green.").arg(guess, countText(green))
           : green == 0        ? tr("%1 gets %2 yellow.").arg(guess, countText(yellow))
                               : tr("%1 gets %2 green and %3 yellow.")
                              .arg(guess, countText(green), countText(yellow));
}

QString WordGameWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    if (const QString why = colourClash(scene.play.setup, turns); !why.isEmpty())
        return joined(tr("These colours contradict each other."), why);
    QStringList claims;
    for (const Turn turn : turns) {
        //: An answer and its guess, as in "--Y-G for CRANE".
        claims << tr("%1 for %2").arg(answerText(scene, turn.answer), guessText(scene, turn.guess));
    }
    return tr("No word on the list gives %1.").arg(listText(claims));
}

void WordGameWords::writeRule(RuleWriter& rule) const {
    const Answer winning = winningWordAnswer(rule.frame.setup().words.length());
    const Answer heard = rule.answered ? rule.answered->turn().answer : winning;
    const bool lit = heard != winning;
    rule.begin();
    if (const PlayedTurn* open = rule.frame.line().openGuess();
        open && isFixedOpening(rule.frame, *open)) {
        rule.rule.lines.removeLast();
        rule.add(tr("guess ← the given opening"), true, shownWord(rule.frame.setup().first));
    }
    rule.add(tr("if all green: stop"), rule.heard(winning));
    rule.add(tr("keep each word that would give"), false);
    rule.add(tr("  %1 for %2")
                 .arg(lit ? answerText(*rule.frame.scene, heard) : tr("those colours"),
                      lit ? rule.guessIf(heard) : tr("guess")),
             lit);
}

std::optional<SearchNews> WordGameWords::searchNews(const Scene& scene) const {
    const Play& play = scene.play;
    const bool isWanted =
        play.strategy == "optimal" || std::ranges::count(play.rivals, "optimal") > 0;
    if (!isWanted || !play.setup.first.empty())
        return {};
    const OpeningProof proof = openingProof(play.setup.words);
    if (proof.isProven())
        return {};
    if (!proof.best)
        return SearchNews{tr("Searching for the best opening…"),
                          tr("Stopped before any opening was solved.")};
    const auto filled = [&](const QString& sentence) {
        return sentence.arg(countText(proof.settled), countText(proof.openings),
                            guessText(scene, *proof.best), decimalText(proof.mean, 4));
    };
    return SearchNews{
        filled(tr("%1 of %2 openings checked. Best so far, unproven: %3, mean %4.")),
        filled(tr(
            "Stopped after %1 of %2 openings. The best so far is %3, with a mean of %4. It is not proven: another opening may beat it."))};
}

std::optional<Complaint> WordGameWords::complaint(const Error& error, const Scene& scene) const {
    const QString word = excerpt(QString::fromStdString(error.name()));
    const QString value = countText(error.value());
    const QString high = countText(error.allowed().high);
    const QString list = QStringLiteral("list");
    switch (error.problem()) {
    case Problem::NoWords:
        return {{tr("The list has no words. Give at least one."), list}};
    case Problem::BadWordLength:
        return {{tr("“%1” is of length %2, but a word must be of length %3 to %4. Remove it.")
                     .arg(word, value, countText(error.allowed().low), high),
                 list}};
    case Problem::UnevenWord:
        return {{tr("“%1” is of length %2, but the other words are of length %3. Remove it.")
                     .arg(word, value, high),
                 list}};
    case Problem::TooManyWords:
        return {
            {tr("This game takes at most %1 words in all, not %2. Remove some.").arg(high, value),
             list}};
    case Problem::TooManySymbols:
        return {{tr("The words may have at most %1 different symbols, not %2. Remove some words.")
                     .arg(high, value),
                 list}};
    case Problem::BadWeight:
        return {{tr("The weight of “%1” must be a number that is 0 or more.").arg(word), list}};
    case Problem::NoWeight:
        return {{tr("Every weight is 0. Give at least one word a weight above 0."), list}};
    case Problem::TooManyForStrategy:
        return {
            {tr("The strategy “%1” takes at most %2 words, not %3. Choose a shorter list or another strategy.")
                 .arg(strategyTitle(scene, error.name()), high, value),
             "strategy"}};
    case Problem::BadSecret:
        return {{tr("The secret is not on the list. Choose another."), "secret"}};
    case Problem::BadGuess:
        return {{tr("The guess is not a word of this length. Choose another."), "guesses"}};
    default:
        return {};
    }
}

} // namespace guesswork
