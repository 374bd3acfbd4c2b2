#include "programs/runs/run_text.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "game/visibility.h"
#include "games/catalogue.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"

namespace guesswork {
namespace {

QString lookText(const ProgramRun& run, Value look) {
    if (run.program->game)
        return Text::tr("It guesses %1.").arg(emphasised(targetText(run, look)));
    return Text::tr("It looks at %1, at index %2.")
        .arg(emphasised(numberText(itemOf(run.tried, look))), numberText(look));
}

QString answerSentence(const ProgramRun& run, Value look) {
    const Answer answer = answerTo(run, look);
    if (run.program->game)
        return Text::tr("The answer is “%1”.").arg(answerText(gameOf(run).value(), answer));
    return (answer == Answer::Higher  ? Text::tr("%1 is more than %2.")
            : answer == Answer::Lower ? Text::tr("%1 is less than %2.")
                                      : Text::tr("%1 equals %2."))
        .arg(numberText(run.tried.target), numberText(itemOf(run.tried, look)));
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

QString endText(const ProgramRun& run, const CaseResult& result) {
    if (run.trace && run.trace->repeatsFrom)
        return circleText(*run.trace);
    if (result.failed())
        return outcomeText(result);
    const QString target = emphasised(targetText(run, run.tried.target));
    if (run.program->game)
        return Text::tr("It finds %1, with a score of %2.")
            .arg(target, scoreText(openingScene(run.program->game->setup()), result.score));
    const int looks = static_cast<int>(result.looks.size());
    if (const auto index = run.tried.index())
        return Text::tr("Right: it finds %1, at index %2, after %n look(s).", nullptr, looks)
            .arg(target, numberText(*index));
    return Text::tr("Right: %1 is not in the list. That took %n look(s).", nullptr, looks)
        .arg(target);
}

} // namespace

QString targetText(const ProgramRun& run, Value target) {
    const GamePtr& game = run.program->game;
    return game ? secretText(openingScene(game->setup()), target) : numberText(target);
}

Answer answerTo(const ProgramRun& run, Value look) {
    const Value target = run.tried.target;
    if (const GamePtr& game = run.program->game)
        return game->truthfulAnswer(target, look);
    return target > itemOf(run.tried, look)   ? Answer::Higher
           : target < itemOf(run.tried, look) ? Answer::Lower
                                              : Answer::Correct;
}

QString narrateRun(const Scene& scene) {
    const ProgramRun& run = runOf(scene);
    const Judgement& judgement = *run.program->judgement;
    QString verdict = judgementText(judgement);
    if (judgement.cases.empty() || judgement.verdict() == Verdict::Unclear)
        return awaitsReveal(scene) ? QString() : verdict;
    if (!run.result())
        return Text::tr("There is no result for this case. Choose another.");
    QString sentence = beatText(run, beatOnShow(scene));
    if (beatOnShow(scene) < run.lastBeat())
        return sentence;

    const bool circles = run.trace && run.trace->repeatsFrom;
    const bool hasHint = !circles && (judgement.onlyAtEnds || judgement.python2);
    if (hasHint && judgement.failure() && judgement.failure()->tried == run.tried)
        return verdict;
    if (!judgement.failure() && !judgement.isRight())
        return joined(sentence, verdict);
    if (judgement.failure() || !judgement.worst || !shows(scene, Figure::Exact))
        return sentence;
    // The figures of a search are not those of the length on show.
    return joined(sentence,
                  run.program->game
                      ? verdict
                      : Text::tr("On %1 items its mean is %2 and its worst %3.")
                            .arg(countText(longestList), decimalText(judgement.mean.value_or(0)),
                                 countText(*judgement.worst)));
}

QString beatText(const ProgramRun& run, Count beat) {
    const Replay replay(run);
    if (beat >= replay.lastBeat())
        return endText(run, *run.result());
    const QString target = emphasised(targetText(run, run.tried.target));
    if (beat == 0)
        return run.program->game ? Text::tr("The secret is %1.").arg(target)
                                 : Text::tr("It is to look for %1 in a list of %n item(s).",
                                            nullptr, run.tried.length)
                                       .arg(target);
    const Replay::Moment& moment = replay.at(beat);
    if (moment.isLook)
        return lookText(run, replay.looks()[moment.looks - 1]);
    QString answer = replay.at(beat - 1).isLook
                         ? answerSentence(run, replay.looks()[moment.looks - 1])
                         : QString();
    if (!moment.step)
        return answer;
    const QString line = lineText(*run.trace, *moment.step);
    return joined(answer, line.isEmpty()
                              ? Text::tr("Line %1 runs.").arg(run.trace->steps[*moment.step].line)
                              : line);
}

QString howItWasRun(const Judgement& judgement) {
    if (!judgement.call.isEmpty())
        return Text::tr("Called as %1").arg(judgement.call);
    QStringList words = judgement.words;
    words.removeAll(QString());
    return words.isEmpty() ? QString() : Text::tr("Answered with %1").arg(listText(words));
}

std::vector<Utterance> dialogueLines(const Judgement& judgement) {
    std::vector<Utterance> lines;
    for (const Utterance& part : judgement.firstExchange) {
        for (const QString& line : part.text.split(u'\n')) {
            if (part.typed || !line.trimmed().isEmpty())
                lines.push_back({part.typed, line.simplified().left(200)});
        }
    }
    return lines;
}

} // namespace guesswork
