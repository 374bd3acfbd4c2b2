#include "programs/page/program_runner.h"

#include "programs/runs/anonymous_program.h"

#include <variant>

namespace guesswork {
namespace {

std::vector<ProgramSource> judgeSources(std::vector<ProgramSource> sources,
                                        const std::shared_ptr<const Judge>& judge,
                                        const Task& task) {
    std::vector<Program> files;
    files.reserve(sources.size());
    for (const ProgramSource& source : sources)
        files.push_back(source.file);
    for (std::size_t next = 0; Judgement & judgement : judge->judgeAll(files, task)) {
        ProgramSource& source = sources[next++];
        source.shown = judgedProgramOf(source.file, judgement, source.mask);
        source.judgement = std::make_shared<Judgement>(std::move(judgement));
        source.judge = judge;
    }
    return sources;
}

} // namespace

void ProgramRunner::start(Job& job, const Request& request) {
    using RunOrRefusal = std::variant<Confinement, std::vector<ProgramSource>>;
    job.start(
        [programs = request.programs, assignment = request.assignment, alone = request.alone,
         options = options_, find = findConfinement_](const Task& task) -> RunOrRefusal {
            Confinement found = find(task);
            if (!found.works() && !options.unconfined)
                return found;
            return judgeSources(
                programs,
                std::make_shared<Judge>(found.kind, options.python, assignment, task, alone), task);
        },
        [this, &job, request](RunOrRefusal outcome) {
            if (const auto* confinement = std::get_if<Confinement>(&outcome))
                emit cannotConfine(confinement->whyNot, [this, &job, request] {
                    options_.unconfined = true;
                    start(job, request);
                });
            else
                request.done(std::get<std::vector<ProgramSource>>(std::move(outcome)));
            emit changed();
        });
    emit changed();
}

void ProgramRunner::setPython(const QString& name) {
    if (std::exchange(options_.python, name) != name)
        emit pythonNamed(name);
}

} // namespace guesswork
