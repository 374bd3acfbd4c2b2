// The part of Marking that starts processes.
#include "programs/page/marking.h"

#include "programs/runs/replay.h"
#include "programs/runs/run_edits.h"

#include <algorithm>
#include <numeric>

namespace guesswork {

bool Marking::isBusy() const {
    return std::ranges::any_of(std::array{&openJob_, &pythonJob_, &runJob_, &traceJob_},
                               &Job::isRunning);
}

void Marking::cancel() {
    runJob_.cancel();
    emit changed();
}

void Marking::lookForPython() {
    if (python_)
        return;
    pythonJob_.start([name = pythonName_](const Task& task) { return findPython(name, task); },
                     [this](const Python& python) {
                         python_ = python;
                         warning_ = python.isConfined() ? QString() : unconfinedText();
                         emit changed();
                     });
}

void Marking::start(std::vector<Program> files, const Assignment& assignment,
                    std::optional<Case> alone, std::function<void(std::vector<Entry>)> done) {
    lookForPython();
    runJob_.start(
        [files = std::move(files), assignment, known = python_, name = pythonName_,
         alone](const Task& task) {
            const auto judge = std::make_shared<const Judge>(
                known ? *known : findPython(name, task), assignment, task, alone);
            const GamePtr game = assignment.game ? makeGame(*assignment.game) : nullptr;
            std::vector<Entry> judged;
            for (Judgement& judgement : judge->judgeAll(files, task)) {
                const Program& file = files[judged.size()];
                judged.push_back({file, judgedProgramOf(file, game, std::move(judgement)), judge});
            }
            return judged;
        },
        [this, done = std::move(done)](std::vector<Entry> judged) {
            done(std::move(judged));
            emit changed();
        });
    emit changed();
}

void Marking::run(std::vector<std::size_t> indexes) {
    std::vector<Program> files;
    files.reserve(indexes.size());
    for (const std::size_t index : indexes)
        files.push_back(entries_[index].file);
    start(std::move(files), assignment_, {},
          [this, indexes = std::move(indexes)](std::vector<Entry> judged) {
              const auto shown = selected();
              for (std::size_t next = 0; const std::size_t index : indexes)
                  entries_[index] = std::move(judged[next++]);
              // The teacher may have gone on to something else meanwhile.
              if (shown && room_.store.scene().view.page == Page::Attachment)
                  select(*shown);
              else if (shown && !selected() && room_.store.scene().view.page == Page::Play)
                  room_.store.edit([](Scene& scene) { editRun(scene) = {}; });
          });
}

void Marking::runAll() {
    std::vector<std::size_t> all(entries_.size());
    std::iota(all.begin(), all.end(), 0);
    run(std::move(all));
}

void Marking::runShown() {
    if (const auto index = selected())
        run({*index});
    else if (shownRun().program)
        runCopy(shownRun().program->code);
}

void Marking::edit(const QString& code) {
    if (shownRun().program && code != shownRun().program->code)
        runCopy(code);
}

void Marking::runCopy(const QString& code) {
    const JudgedProgramPtr from = shownRun().program;
    const auto index = selected();
    // A lesson has no say in how its program is called.
    const Assignment assignment =
        index ? assignment_
              : Assignment{from->game ? std::optional(from->game->setup()) : std::nullopt, 1};
    Program file{index ? entries_[*index].file.name : QStringLiteral("program.py"),
                 code.toUtf8() + '\n'};
    start({std::move(file)}, assignment, index ? std::nullopt : std::optional(shownRun().tried),
          [this, from](std::vector<Entry> judged) {
              if (shownRun().program != from || room_.store.scene().view.page != Page::Attachment)
                  return;
              if (from != copy_.judged)
                  original_ = shownRun();
              copy_ = std::move(judged.front());
              room_.store.edit([this](Scene& scene) { showProgram(scene, copy_.judged); });
          });
}

void Marking::traceShown() {
    const std::pair wanted(shownRun().program, shownRun().tried);
    if (shownRun().trace)
        traced_ = {};
    if (shownRun().trace || !shownRun().result() ||
        room_.store.scene().view.page != Page::Attachment)
        return;
    const auto found = std::ranges::find(entries_, wanted.first, &Entry::judged);
    const Entry& entry = found == entries_.end() ? copy_ : *found;
    if (entry.judged != wanted.first || std::exchange(traced_, wanted) == wanted)
        return;
    traceJob_.start(
        [entry, tried = wanted.second](const Task& task) {
            return entry.judge->trace(entry.file, *entry.judged->judgement, {tried}, task);
        },
        [this, wanted](std::vector<Trace> traces) {
            if (std::pair(shownRun().program, shownRun().tried) != wanted) {
                traced_ = {};
                return;
            }
            if (traces.empty() || !shownRun().result())
                return;
            // Tracing slows a program down, and its own words may name its file.
            traces.front().result = *shownRun().result();
            room_.store.edit([&](Scene& scene) {
                if (scene.view.page == Page::Attachment &&
                    scene.view.beat == Replay(runOf(scene)).lastBeat())
                    scene.view.beat = finalBeat;
                editRun(scene).trace = std::make_shared<Trace>(std::move(traces.front()));
            });
        });
}

} // namespace guesswork
