#include "games/noisy/noisy_game.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/common/questions/lie_options.h"
#include "model/rule_text.h"
#include "noisy/facts.h"
#include "shared/referee.h"

namespace guesswork {

Labels NoisyWords::labels(const Scene& scene) const {
    Labels labels = GreaterThanWords::labels(scene);
    labels.title = tr("Noisy answers");
    labels.board = tr("The chance of each number");
    labels.setup << tr("noise %1").arg(exactPercentText(scene.play.setup.noise))
                 << tr("confidence %1").arg(exactPercentText(scene.play.setup.confidence));
    return labels;
}

QString NoisyWords::opening(const Frame& frame) const {
    const double noise = frame.setup().noise;
    return joined(GreaterThanWords::opening(frame),
                  noise > 0
                      ? tr("Each answer is wrong with a chance of %1.").arg(exactPercentText(noise))
                      : QString());
}

QString NoisyWords::outcome(const Frame& frame, const PlayedTurn& turn) const {
    const bool yes = turn.move.answer == Answer::Yes;
    const Range all = frame.setup().range;
    const Range favoured =
        yes ? Range{turn.move.guess + 1, all.high} : Range{all.low, turn.move.guess};
    return (yes ? tr("“Yes” takes the chance of “greater than %1” from %2 to %3.")
                : tr("“No” takes the chance of “at most %1” from %2 to %3."))
        .arg(numberText(turn.move.guess), percentText(posteriorChance(*turn.before, favoured)),
             emphasised(percentText(posteriorChance(*turn.after, favoured))));
}

QString NoisyWords::remark(const Frame& frame, const PlayedTurn& /*turn*/) const {
    return frame.setup().noise > 0 && frame.line().answersShown() == 1 ? tr("Nothing is ruled out.")
                                                                       : QString();
}

QString NoisyWords::ending(const Frame& frame) const {
    const auto asked = static_cast<Count>(frame.line().answersShown());
    return tr("%1 is named after %2 question(s).", "", pluralOf(asked))
        .arg(emphasised(numberText(frame.line().position()->found().value_or(0))),
             countText(asked));
}

QString NoisyWords::epilogue(const Frame& frame) const {
    const Line& line = frame.line();
    const auto [named, chance] = likeliestNumber(*line.position()).value_or(Likeliest());
    if (line.position()->remaining() == 1 && line.secret.value_or(named) == named)
        return {};
    QString doubt = tr("Its chance is %1, so it may be wrong.").arg(percentText(chance));
    if (!line.secret)
        return doubt;
    if (*line.secret != named)
        return joined(
            doubt, tr("And it is: the secret was %1.").arg(emphasised(numberText(*line.secret))));
    const Count wrong = std::ssize(liesTold(*frame.engine->game, line.answeredTurns(), named));
    return joined(doubt, wrong == 0
                             ? tr("This time it is right.")
                             : tr("It is right, despite %1 wrong answer(s).", "", pluralOf(wrong))
                                   .arg(countText(wrong)));
}

QString NoisyWords::standing(const Scene& scene, const QString& rival,
                             std::optional<Count> /*left*/, double bitsLeft) const {
    return shows(scene, Figure::Bits)
               ? tr("%1 has %2 bits to go").arg(rival, emphasised(bitsText(bitsLeft)))
               : QString();
}

std::vector<Term> NoisyWords::terms() const {
    return {{tr("capacity"),
             tr("The capacity is the most that an answer can teach through the noise.")}};
}

void NoisyWords::writeRule(RuleWriter& rule) const {
    const Setup& setup = rule.frame.setup();
    const QString question = QStringLiteral("g");
    const QString odds = QStringLiteral("%1/%2").arg(exactPercentText(setup.noise).chopped(1),
                                                     exactPercentText(1 - setup.noise).chopped(1));
    rule.beginOnALine(tr("repeat until some P(x) ≥ %1").arg(exactPercentText(setup.confidence)),
                      tr("g ← %1"));
    rule.add(tr("if yes: P(x) × %2 for each x ≤ %1").arg(rule.guessIf(Answer::Yes, question), odds),
             rule.heard(Answer::Yes));
    rule.add(tr("if no:  P(x) × %2 for each x > %1").arg(rule.guessIf(Answer::No, question), odds),
             rule.heard(Answer::No));
    rule.add(tr("rescale P to add up to 1"), false);
}

std::optional<Complaint> NoisyWords::complaint(const Error& error, const Scene& scene) const {
    switch (error.problem()) {
    case Problem::BadNoise:
        return Complaint{tr("The noise must be from 0 to under 50%. Write it like 10% or 0.1."),
                         "noise"};
    case Problem::BadConfidence:
        return Complaint{
            tr("The confidence must be over 50% and under 100%. Write it like 99% or 0.99."),
            "confidence"};
    case Problem::NoAdversary:
        return Complaint{
            tr("This game has no adversary: with no limit on wrong answers, it would never end. Use a hidden number."),
            "adversary", "responder"};
    case Problem::TooManyLies:
        return Complaint{tr("With no noise, no answer can be wrong. Set a noise above 0."),
                         "lie-at noise"};
    case Problem::TooManyQuestions: {
        const QString about = shortCountText(error.value()).remove(u'≈');
        const QString limit = countText(error.allowed().high);
        if (error.name().empty())
            return Complaint{
                tr("A game would take about %1 questions, and the limit is %2. Choose less noise or a smaller range.")
                    .arg(about, limit),
                "noise max"};
        return Complaint{
            tr("“%1” would take about %2 questions, and the limit is %3. Choose less noise or another strategy.")
                .arg(strategyTitle(scene, error.name()), about, limit),
            "strategy noise"};
    }
    default:
        return {};
    }
}

} // namespace guesswork
