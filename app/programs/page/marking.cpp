// The class, and which of it is on show.
#include "programs/page/marking.h"

#include "game/complaint.h"
#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "programs/hand_ins/hand_ins.h"
#include "programs/judging/verdict_text.h"
#include "programs/runs/run_edits.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace guesswork {
namespace {

/// A to Z, then AA.
QString lettersOf(std::size_t index) {
    constexpr std::size_t alphabet = 26;
    return (index < alphabet ? QString() : lettersOf(index / alphabet - 1)) +
           QChar(u'A' + static_cast<int>(index % alphabet));
}

} // namespace

Marking::Marking(Classroom& room, QString python) : room_(room), pythonName_(std::move(python)) {
    for (const Job* job : {&openJob_, &runJob_, &traceJob_})
        connect(job, &Job::failed, this, [this](const Fault& fault) {
            emit changed();
            emit failed(describe(fault, game_ ? openingScene(game_->setup()) : openingScene()));
        });
    connect(&pythonJob_, &Job::failed, this, [this](const Fault& fault) {
        warning_ = fault.message();
        emit changed();
    });
    connect(&runJob_, &Job::progressed, this, &Marking::progressed);
    connect(&room.store, &Store::changed, this, &Marking::traceShown);
}

std::optional<std::size_t> Marking::selected() const {
    const JudgedProgramPtr& program = shownRun().program && shownRun().program == copy_.judged
                                          ? original_.program
                                          : shownRun().program;
    const auto found = std::ranges::find(entries_, program, &Entry::judged);
    if (found == entries_.end())
        return {};
    return static_cast<std::size_t>(found - entries_.begin());
}

bool Marking::isMarked() const {
    return !entries_.empty() && std::ranges::all_of(entries_, [](const Entry& entry) {
        return entry.judged->judgement.has_value();
    });
}

QString Marking::titleOf(std::size_t index) const {
    if (!showsNames_)
        return tr("Program %1").arg(lettersOf(index));
    const QFileInfo file(entries_[index].file.name);
    // Where each student has a folder, the files are all called the same.
    const auto namesake = [&](const Entry& other) {
        return other.file.name.endsWith(u'/' + file.fileName());
    };
    return std::ranges::count_if(entries_, namesake) > 1
               ? file.dir().dirName() + u'/' + file.fileName()
               : file.fileName();
}

void Marking::setShowsNames(bool shown) {
    showsNames_ = shown;
    emit changed();
}

QByteArray Marking::marks() const {
    std::vector<Program> files;
    std::vector<Judgement> judgements;
    for (const Entry& entry : entries_) {
        files.push_back(entry.file);
        judgements.push_back(entry.judged->judgement.value_or(Judgement()));
    }
    return marksCsv(files, judgements, assignment_);
}

Marking::Entry Marking::entryOf(Program file) const {
    JudgedProgramPtr judged = judgedProgramOf(file, game_, {});
    return {std::move(file), std::move(judged), nullptr};
}

void Marking::setTask(Assignment assignment, const QString& python) {
    if (assignment != assignment_) {
        checkAssignment(assignment);
        game_ = assignment.game ? makeGame(*assignment.game) : nullptr;
        assignment_ = std::move(assignment);
        runJob_.cancel();
        const bool onShow = selected().has_value();
        for (Entry& entry : entries_)
            entry = entryOf(std::move(entry.file));
        if (onShow)
            select(chosen_);
    }
    if (std::exchange(pythonName_, python) != python) {
        python_.reset();
        lookForPython();
        emit pythonNamed(python);
    }
    emit changed();
}

void Marking::open(const QStringList& paths) {
    openJob_.start(
        [paths, inPython = assignment_.command.isEmpty()](const Task&) {
            try {
                return readHandIns(paths, inPython ? Languages::Known : Languages::Any).programs;
            } catch (const Failure&) {
                // The teacher has yet to give the command for another language.
                return readHandIns(paths, Languages::Any).programs;
            }
        },
        [this](std::vector<Program> files) {
            if (files.empty())
                return;
            runJob_.cancel();
            entries_.clear();
            for (Program& file : files)
                entries_.push_back(entryOf(std::move(file)));
            showsNames_ = false;
            lookForPython();
            select(0);
        });
}

void Marking::paste(const QString& code) {
    openJob_.cancel();
    entries_.push_back(entryOf({tr("pasted %1").arg(entries_.size() + 1) + ".py", code.toUtf8()}));
    select(entries_.size() - 1);
}

void Marking::showPage() {
    if (!shownRun().program && !entries_.empty())
        select(chosen_);
    else
        room_.store.edit([](Scene& scene) {
            editRun(scene);
            changePage(scene, Page::Attachment);
        });
}

void Marking::select(std::size_t index) {
    chosen_ = index;
    room_.conductor.setPlaying(false);
    room_.store.edit([&](Scene& scene) { showFailure(scene, entries_.at(index).judged); });
    emit changed();
}

bool Marking::isEdited() const {
    return copy_.judged && shownRun().program == copy_.judged &&
           copy_.judged->code != original_.program->code;
}

void Marking::undoEdits() {
    room_.store.edit([this](Scene& scene) {
        editRun(scene) = original_;
        scene.view.beat = finalBeat;
    });
}

} // namespace guesswork
