#include "programs/run_text.h"

#include "base/format.h"
#include "game/scores.h"
#include "game/staging.h"
#include "games/catalogue.h"
#include "model/replay.h"
#include "programs/exhibit.h"
#include "programs/verdict_text.h"

#include <QCoreApplication>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Programs)
};

QString lookText(const Watch& watch, Value look) {
    if (watch.program->game)
        return Text::tr("It guesses %1.").arg(emphasised(targetText(watch, look)));
    return Text::tr("It looks at %1, at index %2.")
        .arg(emphasised(numberText(itemAt(look))), numberText(look));
}

QString answerSentence(const Watch& watch, Value look) {
    const Answer answer = answerTo(watch, look);
    if (watch.program->game)
        return Text::tr("The answer is “%1”.").arg(answerText(answer));
    return (answer == Answer::Higher  ? Text::tr("%1 is more than %2.")
            : answer == Answer::Lower ? Text::tr("%1 is less than %2.")
                                      : Text::tr("%1 equals %2."))
        .arg(numberText(watch.tried.target), numberText(itemAt(look)));
}

/// Empty for a line that neither tests nor assigns.
QString lineText(const Trace& trace, std::size_t index) {
    const TraceStep& step = trace.steps[index];
    const QString line = QString::number(step.line);
    const std::vector<ValueChange> changes = changesAt(trace, index);
    if (changes.empty())
        return step.test.isEmpty()
                   ? QString()
                   : Text::tr("Line %1 tests %2.").arg(line, emphasised(excerpt(step.test)));
    QStringList names;
    QStringList values;
    for (const ValueChange& change : changes) {
        names << emphasised(excerpt(change.name));
        values << excerpt(change.after);
    }
    const ValueChange& first = changes.front();
    if (changes.size() > 1 || first.before.isEmpty())
        return Text::tr("Line %1 sets %2 to %3.").arg(line, listText(names), listText(values));
    if (first.before == first.after)
        return Text::tr("Line %1 leaves %2 at %3.").arg(line, names.front(), values.front());
    return Text::tr("Line %1 moves %2 from %3 to %4.")
        .arg(line, names.front(), excerpt(first.before), values.front());
}

QString circleText(const Trace& trace) {
    const std::vector<ValueChange> changes = changesAt(trace, trace.steps.size() - 1);
    const bool stands = changes.size() == 1 && changes.front().before == changes.front().after;
    return joined(lineText(trace, trace.steps.size() - 1),
                  stands
                      ? Text::tr("Nothing has changed since the last round, so it will never end.")
                      : Text::tr("It has been at just this point before, so it will never end."));
}

QString endText(const Watch& watch, const CaseResult& result) {
    if (watch.trace && watch.trace->repeatsFrom)
        return circleText(*watch.trace);
    if (result.finding != Finding::Right)
        return outcomeText(result);
    const QString target = emphasised(targetText(watch, watch.tried.target));
    if (watch.program->game)
        return Text::tr("It finds %1, with a score of %2.")
            .arg(target, scoreText(openingScene(watch.program->game->setup()), result.score));
    const int looks = static_cast<int>(result.looks.size());
    if (const auto index = watch.tried.index())
        return Text::tr("Right: it finds %1, at index %2, after %n look(s).", nullptr, looks)
            .arg(target, numberText(*index));
    return Text::tr("Right: %1 is not in the list. That took %n look(s).", nullptr, looks)
        .arg(target);
}

Assignment assignmentOf(const Exhibit& program) {
    return {program.game ? std::optional(program.game->setup()) : std::nullopt};
}

} // namespace

QString targetText(const Watch& watch, Value target) {
    const GamePtr& game = watch.program->game;
    return game ? secretText(openingScene(game->setup()), target) : numberText(target);
}

Answer answerTo(const Watch& watch, Value look) {
    const Value target = watch.tried.target;
    if (const GamePtr& game = watch.program->game)
        return game->truthfulAnswer(target, look);
    return target > itemAt(look)   ? Answer::Higher
           : target < itemAt(look) ? Answer::Lower
                                   : Answer::Correct;
}

QString narrateRun(const Scene& scene) {
    const Watch& watch = scene.watch;
    const Judgement& judgement = *watch.program->judgement;
    QString verdict = judgementText(judgement, assignmentOf(*watch.program));
    const CaseResult* result = watch.result();
    if (judgement.cases.empty() || judgement.verdict() == Verdict::Unclear)
        return isAsking(scene) ? QString() : verdict;
    if (!result)
        return Text::tr("There is no result for this case. Choose another.");

    const Replay replay(watch);
    if (scene.beat >= replay.lastBeat()) {
        const bool circles = watch.trace && watch.trace->repeatsFrom;
        const bool hasHint = !circles && (judgement.onlyAtEnds || judgement.python2);
        if (hasHint && judgement.failure() && judgement.failure()->tried == watch.tried)
            return verdict;
        const bool praises = !judgement.failure() && judgement.worst && !isAsking(scene) &&
                             shows(scene, Figure::Exact);
        // The figures of a search are not those of the length on show.
        const QString praise =
            watch.program->game
                ? verdict
                : Text::tr("On %1 items its mean is %2 and its worst %3.")
                      .arg(countText(longestList), decimalText(judgement.mean.value_or(0)),
                           countText(judgement.worst.value_or(0)));
        return joined(endText(watch, *result), praises ? praise : QString());
    }
    const QString target = emphasised(targetText(watch, watch.tried.target));
    if (scene.beat == 0)
        return watch.program->game ? Text::tr("The secret is %1.").arg(target)
                                   : Text::tr("It is to look for %1 in a list of %n item(s).",
                                              nullptr, watch.tried.length)
                                         .arg(target);
    const Replay::Moment& moment = replay.at(scene.beat);
    if (moment.isLook)
        return lookText(watch, replay.looks()[moment.looks - 1]);
    QString answer = replay.at(scene.beat - 1).isLook
                         ? answerSentence(watch, replay.looks()[moment.looks - 1])
                         : QString();
    if (!moment.step)
        return answer;
    const QString line = lineText(*watch.trace, *moment.step);
    return joined(answer, line.isEmpty()
                              ? Text::tr("Line %1 runs.").arg(watch.trace->steps[*moment.step].line)
                              : line);
}

} // namespace guesswork
