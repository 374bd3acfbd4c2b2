#include "programs/judging/judge.h"

#include "base/failure.h"
#include "base/text.h"
#include "programs/judging/dialect.h"
#include "programs/judging/examiner.h"

#include <QThreadPool>

#include <mutex>
#include <numeric>

namespace guesswork {
namespace {

void refuseIf(bool wrong, const char* option, const QString& reason) {
    if (wrong)
        refuseCall(QLatin1String(option) + ": " + reason);
}

} // namespace

void checkAssignment(const Assignment& given) {
    const QString forFunctions = Text::tr(
        "This option is for a function that searches a list. Leave it out, or set --game to list.");
    const QString forConsoles = Text::tr(
        "This option is for a program that plays. Leave it out, or set --game to number, pay or code.");
    const bool plays = given.game.has_value();
    refuseIf(plays && !given.call.isEmpty(), "--call", forFunctions);
    refuseIf(plays && !given.found.isEmpty(), "--found", forFunctions);
    refuseIf(!plays && !given.guess.isEmpty(), "--guess", forConsoles);
    refuseIf(!plays && !given.words.isEmpty(), "--words", forConsoles);
    refuseIf(!plays && !given.inputs.isEmpty(), "--input", forConsoles);
    refuseIf(!plays && !given.command.isEmpty(), "--command", forConsoles);
    refuseIf(!given.build.isEmpty() && given.command.isEmpty(), "--build",
             Text::tr("Add --command to say how to start what is built, such as ./main."));
    if (plays)
        static_cast<void>(Dialect(given));
}

QStringList answerWordsOf(const QString& text) {
    return text.isEmpty() ? QStringList()
                          : text.trimmed().split(QRegularExpression(R"(\s*[,，、]\s*)"));
}

Judge::Judge(Python python, Assignment assignment, const Task& task, std::optional<Case> alone)
    : python_(std::move(python)), assignment_(std::move(assignment)) {
    checkAssignment(assignment_);
    examiner_ = assignment_.game ? makeConsoleExaminer(assignment_, task.silent(), alone)
                                 : makeSearchExaminer();
}

Judgement Judge::judge(const Program& program, const Task& task) const {
    if (codeOf(program).size() > mostCodeBytes)
        return {.finding = Finding::TooLong};
    Judgement judgement = examiner_->judge({python_, assignment_, program, task});
    judgement.game = assignment_.game;
    return judgement;
}

std::vector<Judgement> Judge::judgeAll(const std::vector<Program>& programs, const Task& task,
                                       const OnJudged& onJudged) const {
    std::vector<Judgement> judgements(programs.size());
    std::vector<double> shares(programs.size());
    std::exception_ptr firstError;
    std::mutex mutex;
    std::stop_source stop;
    const std::stop_callback passOn(task.stop, [&] { stop.request_stop(); });
    const auto judgeOne = [&](std::size_t index) {
        const auto report = [&](double share) {
            const std::scoped_lock lock(mutex);
            shares[index] = share;
            task.report(std::reduce(shares.begin(), shares.end()) /
                        static_cast<double>(shares.size()));
        };
        try {
            const Task part{stop.get_token(), report};
            part.check();
            judgements[index] = judge(programs[index], part);
            part.report(1);
            const std::scoped_lock lock(mutex);
            if (onJudged)
                onJudged(index, judgements[index]);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!firstError)
                firstError = std::current_exception();
            stop.request_stop();
        }
    };
    QThreadPool pool;
    for (std::size_t index = 0; index < programs.size(); ++index)
        pool.start([&judgeOne, index] { judgeOne(index); });
    pool.waitForDone();
    if (firstError)
        std::rethrow_exception(firstError);
    return judgements;
}

std::vector<Trace> Judge::trace(const Program& program, const Judgement& judgement,
                                const std::vector<Case>& cases, const Task& task) const {
    if (judgement.cases.empty())
        return {};
    return examiner_->trace({python_, assignment_, program, task}, judgement.call, cases);
}

} // namespace guesswork
