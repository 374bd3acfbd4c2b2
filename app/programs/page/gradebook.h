#pragma once

#include "base/job.h"
#include "programs/feedback/feedback_files.h"
#include "programs/page/class_list.h"

#include <map>
#include <set>

namespace guesswork {

/// A marked class with the teacher's notes, and the work of turning it into feedback.
class Gradebook : public QObject {
    Q_OBJECT

public:
    /// The class has been run.
    explicit Gradebook(const ClassList& list);

    const std::vector<StudentMark>& marks() const { return marks_; }

    /// Throws Failure.
    void loadNotes();
    /// It is stored within a moment, or by storeNotes().
    void setNote(std::size_t student, TeacherNote note);
    /// Tells by failed() and by its result if a note could not be stored.
    bool storeNotes();

    /// Runs the student's failing case again for its lines, unless that has been done.
    void trace(std::size_t student);
    /// `write` runs in a job once every failing case has its lines. It returns the path it wrote.
    void save(std::function<QString(const std::vector<StudentMark>&, const Task&)> write);
    const Job& saveJob() const { return saveJob_; }
    bool isBusy() const { return traceJob_.isRunning() || saveJob_.isRunning(); }

signals:
    void traced();
    void saved(const QString& path);
    void failed(const QString& message);

private:
    std::vector<StudentMark> marks_;
    std::vector<QString> keys_;
    std::set<std::size_t> unstored_;
    std::map<QString, std::shared_ptr<const Judge>> judges_; ///< by the program's name
    QTimer storing_;
    Job traceJob_, saveJob_;
};

} // namespace guesswork
