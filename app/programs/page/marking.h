#pragma once

#include "model/classroom.h"
#include "programs/page/program_runner.h"
#include "programs/page/run_tracer.h"

namespace guesswork {

/// The state behind the Programs page: the class, its task, and which program is on show. A program
/// first runs through runAll(), runShown() or edit(), and never by being opened.
class Marking : public QObject {
    Q_OBJECT

public:
    explicit Marking(Classroom& room, QString python = {});

    const ClassList& list() const { return list_; }
    ProgramRunner& runner() { return runner_; }
    /// The entry that is shown, perhaps edited. Empty for a lesson's program.
    std::optional<std::size_t> selected() const;
    /// The entry on show if it is a student with no program, or else null.
    const ClassList::Entry* missingOnShow() const;
    /// "Program A", or once names are asked for, the student's.
    QString titleOf(std::size_t entry) const;
    /// With its comments and names, once names are asked for.
    QString codeOnShow() const;
    bool showsNames() const { return showsNames_; }
    void setShowsNames(bool shown);

    const Assignment& assignment() const { return assignment_; }
    /// Another task drops the results. Throws Failure for options that do not go together.
    void setTask(Assignment assignment);

    /// Reads files, folders and archives in place of the class.
    void open(const QStringList& paths);
    /// Adds a program to the class.
    void paste(const QString& code);
    void showPage();
    void select(std::size_t entry);

    void runAll();
    /// These two leave a run of the whole class going.
    void runShown();
    /// Runs a changed copy of the shown program. Its file and its mark stay as they are.
    void edit(const QString& code);
    bool isEdited() const;
    void undoEdits();

    bool isRunning() const { return classJob_.isRunning() || singleJob_.isRunning(); }
    bool isBusy() const { return isRunning() || openJob_.isRunning() || tracer_.job().isRunning(); }
    double progress() const { return (classJob_.isRunning() ? classJob_ : singleJob_).progress(); }
    void cancel();

signals:
    void changed();
    void progressed();
    void failed(const QString& message);

private:
    /// An edited program, or a lesson's that has been run again.
    struct Copy {
        ProgramSource source;
        std::optional<std::size_t> entry; ///< the class's program that it was made from
        ProgramRun original;              ///< what was on show before it
    };

    const ProgramRun& shownRun() const { return runOf(room_.store.scene()); }
    bool isOnPage() const { return room_.store.scene().view.page == Page::Attachment; }
    bool showsCopy() const { return copy_ && shownRun().program == copy_->source.shown; }
    const ProgramSource* findSource(const JudgedProgramPtr& shown) const;
    void run(Job& job, std::vector<std::size_t> entries);
    void runCopy(const QString& code);

    Classroom& room_;
    ClassList list_;
    std::size_t chosen_ = 0;
    bool showsNames_ = false;
    Assignment assignment_{.seed = 1};
    std::optional<Copy> copy_;
    ProgramRunner runner_;
    RunTracer tracer_;
    Job openJob_, classJob_, singleJob_;
};

} // namespace guesswork
