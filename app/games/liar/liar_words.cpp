#include "games/liar/liar_words.h"

#include "base/format.h"
#include "game/scores.h"
#include "games/common/questions/lie_options.h"
#include "model/rule_text.h"
#include "shared/referee.h"

namespace guesswork {

Labels LiarWords::labels(const Scene& scene) const {
    Labels labels = GreaterThanWords::labels(scene);
    labels.title = tr("The liar");
    labels.setup.back() = tr("lies allowed: %1").arg(scene.play.setup.lies);
    if (scene.play.setup.lies > 0)
        labels.setup << tr("lie chance %1").arg(exactPercentText(scene.play.setup.lieChance));

    return labels;
}

QString LiarWords::opening(const Frame& frame) const {
    const int lies = frame.setup().lies;
    return joined(GreaterThanWords::opening(frame),
                  lies > 0 ? tr("Up to %n answer(s) may be false.", "", lies) : QString());
}

QString LiarWords::outcome(const Frame& /*frame*/, const PlayedTurn& turn) const {
    const Count left = turn.after->remaining().value_or(0);
    return (turn.move.answer == Answer::Yes
                ? tr("“Yes, greater than %1” leaves %2 number(s).", "", pluralOf(left))
                : tr("“No, not greater than %1” leaves %2 number(s).", "", pluralOf(left)))
        .arg(numberText(turn.move.guess), emphasised(countText(left)));
}

QString LiarWords::remark(const Frame& frame, const PlayedTurn& /*turn*/) const {
    return frame.setup().lies > 0 && frame.scene->play.responder != Responder::Adversary &&
                   frame.line().answersShown() == 1
               ? tr("The numbers that do not fit it go one step down.")
               : QString();
}

QString LiarWords::epilogue(const Frame& frame) const {
    if (frame.setup().lies == 0)
        return {};
    const Value secret = frame.line().position()->found().value_or(0);
    QStringList numbers;
    for (const std::size_t turn :
         liesTold(*frame.engine->game, frame.line().answeredTurns(), secret))
        numbers << QString::number(turn + 1);
    const QString named = numbers.isEmpty() ? tr("No answer was a lie.")
                                            : tr("The lie(s) came at question(s) %1.", "",
                                                 static_cast<int>(numbers.size()))
                                                  .arg(listText(numbers));
    return frame.scene->play.responder == Responder::Class
               ? joined(named, tr("More lies than agreed cannot always be noticed."))
               : named;
}

QString LiarWords::clash(const Scene& scene, std::span<const Turn> turns) const {
    if (scene.play.setup.lies == 0)
        return GreaterThanWords::clash(scene, turns);
    return tr("Whatever the number is, these answers hold more than %n lie(s): %1.", nullptr,
              scene.play.setup.lies)
        .arg(claimsOf(turns));
}

std::vector<Term> LiarWords::terms() const {
    return {{tr("volume"),
             tr("The volume counts each number once for each way in which the lies could fall.")}};
}

void LiarWords::writeRule(RuleWriter& rule) const {
    const QString question = QStringLiteral("g");
    rule.beginOnALine(tr("repeat until one number is left"), tr("g ← %1"));
    rule.add(tr("if yes: one more lie for each x ≤ %1").arg(rule.guessIf(Answer::Yes, question)),
             rule.heard(Answer::Yes));
    rule.add(tr("if no:  one more lie for each x > %1").arg(rule.guessIf(Answer::No, question)),
             rule.heard(Answer::No));
    rule.add(tr("drop each x with lies > %1").arg(rule.frame.setup().lies), false);
}

} // namespace guesswork
