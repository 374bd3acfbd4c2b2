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
        [this, wanted](const std::optional<Trace>& trace) {
            if (onShow() != wanted)
                asked_ = {};
            else if (trace)
                take(*trace);
        });
}

void RunTracer::take(const Trace& trace) {
    const auto [program, tried] = onShow();
    const CaseResult* failure = program->judgement->failure();
    const bool misleads = std::exchange(example_, {}) == onShow() && failure &&
                          failure->tried != tried && failure->line != trace.result.line;
    store_.edit([&](Scene& scene) {
        if (misleads)
            showCase(scene, failure->tried);
        else
            showTrace(scene, trace);
    });
}

} // namespace guesswork
