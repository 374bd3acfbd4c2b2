#include "games/twenty/twenty_game.h"

#include "base/format.h"
#include "games/common/numbers/numbers.h"
#include "games/twenty/codes.h"
#include "games/twenty/twenty_notation.h"
#include "model/rule_text.h"
#include "shared/referee.h"

namespace guesswork {

Labels TwentyWords::labels(const Scene& scene) const {
    Labels labels = NumberWords().labels(scene);
    labels.title = tr("Any yes/no question");
    if (hasNames(scene))
        labels.setup.front() = labels.size =
            tr("%n item(s)", "", static_cast<int>(scene.play.items.size()));
    if (scene.play.setup.lies > 0)
        labels.setup << tr("one lie allowed");
    labels.hidden = tr("A hidden item");
    labels.invitation = tr("Click some items, then Ask.");
    labels.guessEntry = tr("One of…");
    labels.guessColumn = tr("One of");
    labels.guessInTree = tr("one of %1?");
    labels.split = tr("items left after %1");
    return labels;
}

QString TwentyWords::opening(const Frame& frame) const {
    const Count items = frame.setup().range.size();
    return joined((frame.scene->play.responder == Responder::Class
                       ? tr("Think of one of these %1 items.")
                       : tr("One of these %1 items is hidden."))
                      .arg(items),
                  frame.setup().lies > 0 ? tr("One answer may be a lie.")
                                         : tr("Any yes/no question may be asked."));
}

QString TwentyWords::outcome(const Frame& /*frame*/, const PlayedTurn& turn) const {
    const int left = std::popcount(itemsLeft(*turn.after));
    return (turn.move.answer == Answer::Yes ? tr("“Yes” leaves %1 item(s).", "", left)
                                            : tr("“No” leaves %1 item(s).", "", left))
        .arg(emphasised(countText(left)));
}

QString TwentyWords::remark(const Frame& frame, const PlayedTurn& turn) const {
    const HammingReading reading = hammingReading(*turn.after);
    const std::size_t place = reading.bits.size();
    if (frame.isPlain() || place == hammingReading(*turn.before).bits.size())
        return {};
    return tr("It says that bit %1 is %2, so the word so far is %3.")
        .arg(place)
        .arg(reading.bits.back() ? 1 : 0)
        .arg(emphasised(bitsAsText(reading.bits)));
}

QString TwentyWords::epilogue(const Frame& frame) const {
    const Line& line = frame.line();
    const std::vector<Turn> turns = line.answeredTurns();
    if (frame.setup().lies == 0) {
        std::vector<bool> bits;
        bits.reserve(turns.size());
        for (const Turn turn : turns)
            bits.push_back(turn.answer == Answer::Yes);
        return bits.empty() || frame.isPlain() || playsHamming(frame.scene->play.strategy)
                   ? QString()
                   : tr("With yes as 1 and no as 0, the answers spell its codeword, %1.")
                         .arg(emphasised(bitsAsText(bits)));
    }
    const auto lies = liesTold(*frame.engine->game, turns, line.position()->found().value_or(0));
    const HammingReading reading = hammingReading(*line.position());
    // Only where every question was Hamming's is a bit's place also its question's number.
    const bool byChecks =
        !frame.isPlain() && reading.syndrome && reading.bits.size() == turns.size();
    if (lies.empty())
        return byChecks ? tr("Every check passes, so no answer was a lie.")
                        : tr("No answer was a lie.");
    const QString lie = emphasised(QString::number(lies.front() + 1));
    if (!byChecks)
        return tr("Answer %1 was the lie.").arg(lie);
    QStringList failed;
    for (const HammingCheck& check : reading.checks)
        if (check.passes == false)
            failed << QString::number(check.place);
    return failed.size() == 1
               ? tr("Only check %1 fails, so answer %2 was the lie.").arg(failed.front(), lie)
               : tr("The failed checks add up to %1, so answer %2 was the lie.")
                     .arg(failed.join(QStringLiteral(" + ")), lie);
}

QString TwentyWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    QStringList claims;
    for (const Turn turn : turns)
        claims << (turn.answer == Answer::Yes ? tr("one of %1") : tr("none of %1"))
                      .arg(setText(scene, itemsAsked(turn.guess), 24));
    return (scene.play.setup.lies == 0
                ? tr("No item fits these answers: %1.")
                : tr("Whatever the item is, these answers hold more than one lie: %1."))
        .arg(listText(claims));
}

std::vector<Term> TwentyWords::terms() const {
    return {
        {tr("codeword"), tr("An item's codeword is its answers, with 1 for yes and 0 for no.")}};
}

void TwentyWords::writeRule(RuleWriter& rule) const {
    const Frame& frame = rule.frame;
    const bool byCode = playsHamming(frame.scene->play.strategy) &&
                        frame.scene->play.guesser != Guesser::Student &&
                        frame.line().followsStrategy();
    rule.begin(byCode ? tr("for each bit j of the codewords") : tr("repeat until one item is left"),
               tr("Q ← %1"));
    if (const PlayedTurn* open = frame.line().openGuess())
        rule.rule.lines.back().replace(" = " + guessText(*frame.scene, open->move.guess),
                                       " = " +
                                           setText(*frame.scene, itemsAsked(open->move.guess), 16));
    if (byCode) {
        const bool over = frame.line().isOver();
        rule.add(tr("read the answer as bit j"), rule.answered && !over);
        if (over)
            rule.rule.lit = rule.rule.lines.size();
        rule.rule.lines << tr("wrong bit ← sum of the failed checks");
    } else if (frame.setup().lies > 0) {
        rule.add(tr("if yes: one more lie for each item not in Q"), rule.heard(Answer::Yes));
        rule.add(tr("if no:  one more lie for each item in Q"), rule.heard(Answer::No));
        rule.add(tr("drop each item with two lies"), false);
    } else {
        rule.add(tr("if yes: keep the items in Q"), rule.heard(Answer::Yes));
        rule.add(tr("if no:  keep the others"), rule.heard(Answer::No));
    }
}

std::optional<Complaint> TwentyWords::complaint(const Error& error, const Scene& scene) const {
    switch (error.problem()) {
    case Problem::TooManyItems:
        return Complaint{tr("This game takes at most %1 items, not %2. Choose fewer.")
                             .arg(countText(error.allowed().high), countText(error.value())),
                         scene.play.items.isEmpty() ? "max" : "items"};
    case Problem::TooManyLiesForStrategy:
        return Complaint{
            tr("The strategy “%1” needs true answers. Choose “hamming”, or allow no lie.")
                .arg(scene.play.game->strategy(error.name()).title.text()),
            "strategy lies"};
    default:
        return {};
    }
}

} // namespace guesswork
