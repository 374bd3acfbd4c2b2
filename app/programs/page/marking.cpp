#include "programs/page/marking.h"

#include "game/complaint.h"
#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "programs/runs/anonymous_program.h"
#include "programs/runs/run_edits.h"

#include <algorithm>
#include <numeric>

namespace guesswork {

Marking::Marking(Classroom& room, QString python)
    : room_(room), runner_(std::move(python)),
      tracer_(room.store, [this](const JudgedProgramPtr& shown) { return findSource(shown); }) {
    for (const Job* job :
         std::initializer_list<const Job*>{&openJob_, &classJob_, &singleJob_, &tracer_.job()})
        connect(job, &Job::failed, this, [this](const Fault& fault) {
            emit changed();
            emit failed(describe(fault, assignment_.game ? openingScene(*assignment_.game)
                                                         : openingScene()));
        });
    for (const Job* job : {&classJob_, &singleJob_})
        connect(job, &Job::progressed, this, &Marking::progressed);
    connect(&runner_, &ProgramRunner::changed, this, &Marking::changed);
}

std::optional<std::size_t> Marking::selected() const {
    return copy_ && showsCopy() ? copy_->entry : list_.find(shownRun().program);
}

const ClassList::Entry* Marking::missingOnShow() const {
    const auto entry = selected();
    return entry && !list_.entries()[*entry].program ? &list_.entries()[*entry] : nullptr;
}

const ProgramSource* Marking::findSource(const JudgedProgramPtr& shown) const {
    if (copy_ && shown == copy_->source.shown)
        return &copy_->source;
    const auto entry = list_.find(shown);
    return entry ? &list_.entries()[*entry].source : nullptr;
}

QString Marking::titleOf(std::size_t entry) const {
    const ClassList::Entry& one = list_.entries()[entry];
    if (showsNames_)
        return list_.nameOf(entry);
    return (one.program ? tr("Program %1") : tr("Student %1")).arg(one.letters);
}

QString Marking::codeOnShow() const {
    const JudgedProgramPtr& shown = shownRun().program;
    if (const ProgramSource* source = showsNames_ ? findSource(shown) : nullptr)
        return codeTextOf(source->file);
    return shown ? shown->code : QString();
}

void Marking::setShowsNames(bool shown) {
    showsNames_ = shown;
    emit changed();
}

void Marking::setTask(Assignment assignment) {
    if (assignment == assignment_)
        return;
    checkAssignment(assignment);
    assignment_ = std::move(assignment);
    const auto shown = selected();
    list_.forgetResults();
    cancel();
    if (shown)
        select(*shown);
}

void Marking::open(const QStringList& paths) {
    openJob_.start(
        [paths, known = assignment_.command.isEmpty()](const Task& task) {
            try {
                return ClassList(
                    readHandIns(paths, known ? Languages::Known : Languages::Any, task));
            } catch (const Failure&) {
                if (!std::ranges::all_of(paths, holdsPrograms))
                    throw;
                // The teacher may have yet to give the command for another language.
                return ClassList(readHandIns(paths, Languages::Any, task));
            }
        },
        [this](ClassList list) {
            const auto first = std::ranges::find_if(
                list.entries(), [](const auto& entry) { return entry.program.has_value(); });
            if (first == list.entries().end()) {
                emit failed(tr("There is no program in what was opened."));
                return;
            }
            const auto entry = static_cast<std::size_t>(first - list.entries().begin());
            cancel();
            list_ = std::move(list);
            copy_.reset();
            showsNames_ = false;
            select(entry);
        });
}

void Marking::paste(const QString& code) {
    openJob_.cancel();
    list_.add({tr("pasted %1").arg(list_.entries().size() + 1), code.toUtf8()});
    select(list_.entries().size() - 1);
}

void Marking::showPage() {
    if (!shownRun().program && !list_.entries().empty())
        select(chosen_);
    else
        room_.store.edit([](Scene& scene) {
            editRun(scene);
            changePage(scene, Page::Attachment);
        });
}

void Marking::select(std::size_t entry) {
    chosen_ = entry;
    room_.conductor.setPlaying(false);
    room_.store.edit(
        [&](Scene& scene) { showFailure(scene, list_.entries().at(entry).source.shown); });
    tracer_.expectFault();
    emit changed();
}

void Marking::cancel() {
    classJob_.cancel();
    singleJob_.cancel();
    emit changed();
}

void Marking::run(Job& job, std::vector<std::size_t> entries) {
    std::erase_if(entries, [this](std::size_t entry) { return !list_.entries()[entry].program; });
    ProgramRunner::Request request{.assignment = assignment_};
    for (const std::size_t entry : entries)
        request.programs.push_back(list_.entries()[entry].source);
    request.done = [this, asked = request.programs](std::vector<ProgramSource> judged) {
        const auto shown = list_.find(shownRun().program);
        for (std::size_t index = 0; index < asked.size(); ++index) {
            if (const auto entry = list_.find(asked[index].shown))
                list_.setResult(*entry, std::move(judged[index]));
        }
        // An edited copy stays on show, and the teacher may have left the page.
        if (!shown || list_.find(shownRun().program))
            return;
        if (isOnPage())
            select(list_.standInFor(*shown));
        else if (room_.store.scene().view.page == Page::Play)
            room_.store.edit([](Scene& scene) { editRun(scene) = {}; });
    };
    runner_.start(job, request);
}

void Marking::runAll() {
    std::vector<std::size_t> all(list_.entries().size());
    std::iota(all.begin(), all.end(), 0);
    run(classJob_, std::move(all));
}

void Marking::runShown() {
    if (const auto entry = selected())
        run(singleJob_, {*entry});
    else if (shownRun().program)
        runCopy(shownRun().program->code);
}

void Marking::edit(const QString& code) {
    if (shownRun().program && code != codeOnShow())
        runCopy(code);
}

void Marking::runCopy(const QString& code) {
    const JudgedProgramPtr from = shownRun().program;
    const auto entry = selected();
    ProgramSource source = entry ? list_.entries()[*entry].source : ProgramSource();
    source.file.bytes = code.toUtf8() + '\n';
    ProgramRunner::Request request{.programs = {std::move(source)}, .assignment = assignment_};
    if (!entry) {
        // A lesson has no say in how its program is called.
        request.assignment = assignmentOf(*from);
        request.alone = shownRun().tried;
    }
    request.done = [this, from, entry](std::vector<ProgramSource> judged) {
        if (!isOnPage() || (entry ? selected() != entry : shownRun().program != from))
            return;
        const JudgedProgramPtr shown = judged.front().shown;
        copy_ = Copy{std::move(judged.front()), entry,
                     copy_ && showsCopy() ? copy_->original : shownRun()};
        room_.store.edit([&](Scene& scene) { showProgram(scene, shown); });
    };
    runner_.start(singleJob_, request);
}

bool Marking::isEdited() const {
    return copy_ && showsCopy() && copy_->source.shown->code != copy_->original.program->code;
}

void Marking::undoEdits() {
    if (!copy_)
        return;
    // The class may have been run since the edit.
    if (copy_->entry && !list_.find(copy_->original.program))
        return select(*copy_->entry);
    room_.store.edit([original = copy_->original](Scene& scene) {
        editRun(scene) = original;
        scene.view.beat = finalBeat;
    });
}

} // namespace guesswork
