#include "programs/judging/judge.h"

#include "base/failure.h"
#include "base/text.h"
#include "programs/judging/console/console_examiner.h"
#include "programs/judging/search/search_examiner.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QThreadPool>

#include <mutex>
#include <numeric>

namespace guesswork {
namespace {

Confinement::Kind confinementFor(const RunOptions& options, const Task& task) {
    const Confinement confinement = findConfinement(task);
    if (!confinement.works() && !options.unconfined)
        refuseCall(confinement.whyNot);
    return confinement.kind;
}

/// It has nothing that a shell or an option parser would read, should a command start one.
QString harmlessPath(const Program& program) {
    static const QRegularExpression risky(R"(^[.-]|[^\p{L}\p{N}._/-])");
    if (program.path.isEmpty())
        return "program." + suffixOf(program);
    const qsizetype nameAt = program.path.lastIndexOf(u'/') + 1;
    return program.path.first(nameAt) + program.path.sliced(nameAt).right(60).replace(risky, "_");
}

Trial setUp(const Program& program, const Assignment& assignment, Sandbox& sandbox) {
    if (program.ownFiles) {
        for (const NamedBytes& file : *program.ownFiles) {
            if (file.name != program.path)
                sandbox.write(file.name, file.bytes);
        }
    }
    const QString file = harmlessPath(program);
    sandbox.write(file, codeOf(program));
    return {program, assignment, sandbox, file};
}

Judgement judgementOf(const ProgramFault& fault) {
    return {.finding = fault.finding,
            .line = fault.line,
            .detail = fault.detail,
            .python2 = fault.python2};
}

} // namespace

Judge::Judge(const RunOptions& options, Assignment assignment, const Task& task,
             const std::optional<Case>& alone)
    : Judge(confinementFor(options, task), options.python, std::move(assignment), task, alone) {}

Judge::Judge(Confinement::Kind confinement, const QString& python, Assignment assignment,
             const Task& task, const std::optional<Case>& alone)
    : confinement_(confinement), assignment_(std::move(assignment)) {
    checkAssignment(assignment_);
    if (!assignment_.command.isEmpty())
        languages_.push_back(makeCommandLanguage());
    for (auto& language : makeLanguages(python))
        languages_.push_back(std::move(language));
    consoles_ = std::make_shared<ConsoleExaminer>(assignment_, task.silent(), alone);
}

const ProgramLanguage& Judge::languageOf(const Program& program) const {
    for (const auto& language : languages_) {
        if (language->reads(program))
            return *language;
    }
    throw ProgramFault{Finding::MissingTool,
                       Text::tr("Its language is not one that Guesswork knows how to start.")};
}

Judgement Judge::judge(const Program& program, const Task& task) const {
    if (codeOf(program).size() > mostCodeBytes)
        return {.finding = Finding::TooLong, .game = assignment_.game};
    Sandbox sandbox(confinement_, task);
    const Trial trial = setUp(program, assignment_, sandbox);
    // Stands unless the program turns out to play.
    Judgement asSearch{.finding = Finding::NothingToCall, .game = assignment_.game};
    try {
        const ProgramLanguage& language = languageOf(program);
        if (!assignment_.game) {
            const JudgedSearch search = judgeSearch(trial, language.searches(trial));
            if (search.isSure || assignment_.searchesOnly)
                return search.judgement;
            asSearch = search.judgement;
        }
        const Judgement asPlayer = consoles_->judge(trial, language);
        const bool hasNoSearch = asSearch.finding == Finding::NothingToCall;
        return asPlayer.doesTask() || hasNoSearch ? asPlayer : asSearch;
    } catch (const ProgramFault& fault) {
        if (asSearch.finding != Finding::NothingToCall)
            return asSearch;
        Judgement judgement = judgementOf(fault);
        judgement.game = assignment_.game;
        return judgement;
    }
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
            if (const std::scoped_lock lock(mutex); onJudged)
                onJudged(index, judgements[index]);
            part.report(1);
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
    Sandbox sandbox(confinement_, task);
    const Trial trial = setUp(program, assignment_, sandbox);
    try {
        const ProgramLanguage& language = languageOf(program);
        return judgement.call.isEmpty()
                   ? consoles_->trace(trial, language, judgement, cases)
                   : traceSearch(trial, language.searches(trial), judgement, cases);
    } catch (const ProgramFault&) {
        return {};
    }
}

} // namespace guesswork
