#pragma once

#include "base/job.h"
#include "model/classroom.h"
#include "programs/judging/judge.h"

namespace guesswork {

/// The class's programs and their marks, behind the Programs page. A program runs only through
/// runAll(), runShown() or edit(); after that, the case that is shown is traced by itself.
class Marking : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Program file;
        JudgedProgramPtr judged;
        std::shared_ptr<const Judge> judge; ///< null until it has been run
    };

    explicit Marking(Classroom& room, QString python = {});

    const std::vector<Entry>& entries() const { return entries_; }
    /// The one that is shown, perhaps edited. Empty for a lesson's program.
    std::optional<std::size_t> selected() const;
    bool isMarked() const;
    /// "Program A", or once names are asked for, the file's.
    QString titleOf(std::size_t index) const;
    bool showsNames() const { return showsNames_; }
    void setShowsNames(bool shown);
    /// Needs isMarked().
    QByteArray marks() const;

    const Assignment& assignment() const { return assignment_; }
    const QString& pythonName() const { return pythonName_; }
    /// Another task drops the marks. Throws Failure for a game that cannot be played.
    void setTask(Assignment assignment, const QString& python);
    /// That there is no Python, or that programs run unconfined; else empty.
    const QString& warning() const { return warning_; }

    /// Reads files and folders in place of the class.
    void open(const QStringList& paths);
    /// Adds a program to the class.
    void paste(const QString& code);
    void showPage();
    void select(std::size_t index);

    void runAll();
    void runShown();
    /// Runs a changed copy of the shown program. Its file and its mark stay as they are.
    void edit(const QString& code);
    bool isEdited() const;
    void undoEdits();

    bool isRunning() const { return runJob_.isRunning(); }
    bool isBusy() const;
    double progress() const { return runJob_.progress(); }
    void cancel();

signals:
    void changed();
    void progressed();
    void failed(const QString& message);
    void pythonNamed(const QString& name);

private:
    const ProgramRun& shownRun() const { return runOf(room_.store.scene()); }
    Entry entryOf(Program file) const;
    void lookForPython();
    void run(std::vector<std::size_t> indexes);
    void runCopy(const QString& code);
    void start(std::vector<Program> files, const Assignment& assignment, std::optional<Case> alone,
               std::function<void(std::vector<Entry>)> done);
    void traceShown();

    Classroom& room_;
    std::vector<Entry> entries_;
    std::size_t chosen_ = 0;
    bool showsNames_ = false;
    Assignment assignment_{.seed = 1};
    GamePtr game_;
    QString pythonName_;
    std::optional<Python> python_;
    QString warning_;

    /// A copy that has been run, and what was shown before it.
    Entry copy_;
    ProgramRun original_;
    std::pair<JudgedProgramPtr, Case> traced_;
    Job openJob_, pythonJob_, runJob_, traceJob_;
};

} // namespace guesswork
