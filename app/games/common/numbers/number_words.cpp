#include "games/common/numbers/numbers.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "model/rule_text.h"
#include "number/facts.h"

namespace guesswork {
namespace {

QString oddsText(const Odds& odds) {
    const auto plain = [](double number) { return QString::number(number, 'g', 15); };
    switch (odds.kind) {
    case OddsKind::Even:
        break;
    case OddsKind::Normal:
        return Text::tr("normal odds with mean %1 and standard deviation %2")
            .arg(plain(odds.mean), plain(odds.deviation));
    case OddsKind::Geometric:
        return Text::tr("geometric odds with ratio %1").arg(plain(odds.ratio));
    case OddsKind::Zipf:
        return Text::tr("Zipf odds with exponent %1").arg(plain(odds.exponent));
    case OddsKind::Weights:
        return Text::tr("odds by the given weights");
    }
    return Text::tr("even odds");
}

} // namespace

Labels NumberWords::labels(const Scene& scene) const {
    const QString range = rangeText(scene.play.setup.range);
    return {.title = Text::tr("Higher or lower"),
            .setup = {range, oddsText(scene.play.setup.odds)},
            .size = range,
            .hidden = Text::tr("A hidden number"),
            .invitation = Text::tr("Type a number, or click one.")};
}

QString NumberWords::opening(const Frame& frame) const {
    return (frame.scene->play.responder == Responder::Class
                ? Text::tr("Think of a number from %1 to %2.")
                : Text::tr("A number from %1 to %2 is hidden."))
        .arg(numberText(frame.setup().range.low), numberText(frame.setup().range.high));
}

QString NumberWords::outcome(const Frame& /*frame*/, const PlayedTurn& turn) const {
    const Count left = turn.after->remaining().value_or(0);
    return (turn.move.answer == Answer::Higher
                ? Text::tr("“Higher than %1” leaves %2 number(s).", "", pluralOf(left))
                : Text::tr("“Lower than %1” leaves %2 number(s).", "", pluralOf(left)))
        .arg(numberText(turn.move.guess), emphasised(countText(left)));
}

QString NumberWords::epilogue(const Frame& frame) const {
    if (frame.scene->play.responder != Responder::Adversary ||
        frame.setup().odds.kind != OddsKind::Even || !frame.shows(Figure::Exact))
        return {};
    return Text::tr("Against the adversary nobody can do it in fewer than %1.")
        .arg(guessBound(frame.setup().range.size()));
}

QString NumberWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    std::optional<QString> above;
    std::optional<QString> below;
    std::optional<QString> exactly;
    for (const Turn turn : turns) {
        (turn.answer == Answer::Higher  ? above
         : turn.answer == Answer::Lower ? below
                                        : exactly) = numberText(turn.guess);
    }
    if (above && below)
        return Text::tr("No whole number is both higher than %1 and lower than %2.")
            .arg(*above, *below);
    if (exactly && above)
        return Text::tr("The number cannot be %1 and also higher than %2.").arg(*exactly, *above);
    if (exactly && below)
        return Text::tr("The number cannot be %1 and also lower than %2.").arg(*exactly, *below);
    if (above)
        return Text::tr("The number cannot be higher than %1: the range ends at %2.")
            .arg(*above, numberText(scene.play.setup.range.high));
    if (below)
        return Text::tr("The number cannot be lower than %1: the range starts at %2.")
            .arg(*below, numberText(scene.play.setup.range.low));
    return Text::tr("Only one guess can be correct.");
}

void NumberWords::writeRule(RuleWriter& rule) const {
    const auto move = [&](const QString& line, Answer answer, Value by) {
        // A guess that was already ruled out moves no bound.
        const bool moves =
            rule.heard(answer) && rule.answered->before->allows(rule.answered->move.guess);
        rule.add(line.arg(rule.guessIf(answer)), rule.heard(answer),
                 moves ? numberText(rule.answered->move.guess + by) : QString());
    };
    rule.beginOnALine();
    rule.add(ifCorrectText(), rule.heard(Answer::Correct));
    move(Text::tr("if higher:  low ← %1 + 1"), Answer::Higher, 1);
    move(Text::tr("if lower:   high ← %1 − 1"), Answer::Lower, -1);
}

QString NumberWords::ifCorrectText() const {
    return Text::tr("if correct: stop");
}

} // namespace guesswork
