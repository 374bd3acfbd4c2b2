#include "programs/page/run_tracer.h"

#include "programs/runs/run_edits.h"

namespace guesswork {

RunTracer::RunTracer(Store& store, FindSource findSource)
    : store_(store), findSource_(std::move(findSource)) {
    connect(&store, &Store::changed, this, &RunTracer::traceShown);
}

RunTracer::Subject RunTracer::onShow() const {
    const ProgramRun& run = runOf(store_.scene());
    return {run.program, run.tried};
}

void RunTracer::traceShown() {
    const ProgramRun& run = runOf(store_.scene());
    if (run.trace)
        asked_ = {};
    if (run.trace || !run.result() || store_.scene().view.page != Page::Attachment)
        return;
    const Subject wanted = onShow();
    const ProgramSource* found = findSource_(run.program);
    if (!found || std::exchange(asked_, wanted) == wanted)
        return;
    job_.start(
        [source = *found, tried = run.tried](const Task& task) {
            std::vector<Trace> traces =
                source.judge->trace(source.file, *source.judgement, {tried}, task);
            return traces.empty() ? std::nullopt : std::optional(source.mask(traces.front()));
        },
        [this, wanted](std::optional<Trace> trace) {
            if (onShow() != wanted)
                asked_ = {};
            else if (trace)
                store_.edit([&](Scene& scene) { showTrace(scene, *trace); });
        });
}

} // namespace guesswork
