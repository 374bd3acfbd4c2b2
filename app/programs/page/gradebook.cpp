#include "programs/page/gradebook.h"

#include "programs/feedback/note_store.h"

namespace guesswork {
namespace {

StudentMark withFailuresTraced(StudentMark mark,
                               const std::map<QString, std::shared_ptr<const Judge>>& judges,
                               const Task& task) {
    for (MarkedProgram& program : mark.programs) {
        const CaseResult* failure = program.judgement.failure();
        if (!failure || program.failureTrace)
            continue;
        for (Trace& trace : judges.at(program.file.name)
                                ->trace(program.file, program.judgement, {failure->tried}, task))
            program.failureTrace = std::move(trace);
    }
    return mark;
}

} // namespace

Gradebook::Gradebook(const ClassList& list) : marks_(list.marks()) {
    for (const Student& student : list.handIns().students)
        keys_.push_back(noteKey(list.handIns(), student));
    for (const ClassList::Entry& entry : list.entries())
        judges_[entry.source.file.name] = entry.source.judge;
    storing_.setSingleShot(true);
    storing_.setInterval(500);
    connect(&storing_, &QTimer::timeout, this, &Gradebook::storeNotes);
    for (const Job* job : {&traceJob_, &saveJob_})
        connect(job, &Job::failed, this,
                [this](const Fault& fault) { emit failed(fault.message()); });
}

void Gradebook::loadNotes() {
    for (std::size_t student = 0; student < marks_.size(); ++student)
        marks_[student].note = loadNote(keys_[student]);
}

void Gradebook::setNote(std::size_t student, TeacherNote note) {
    if (note == marks_[student].note)
        return;
    marks_[student].note = std::move(note);
    unstored_.insert(student);
    storing_.start();
}

bool Gradebook::storeNotes() {
    try {
        for (const std::size_t student : unstored_)
            storeNote(keys_[student], marks_[student].note);
        unstored_.clear();
    } catch (const Failure& failure) {
        emit failed(failure.message());
    }
    return unstored_.empty();
}

void Gradebook::trace(std::size_t student) {
    traceJob_.start([mark = marks_[student], judges = judges_](
                        const Task& task) { return withFailuresTraced(mark, judges, task); },
                    [this, student](StudentMark mark) {
                        marks_[student].programs = std::move(mark.programs);
                        emit traced();
                    });
}

void Gradebook::save(std::function<QString(const std::vector<StudentMark>&, const Task&)> write) {
    saveJob_.start(
        [marks = marks_, judges = judges_, write = std::move(write)](const Task& task) {
            std::vector<StudentMark> traced;
            for (const StudentMark& mark : marks) {
                traced.push_back(withFailuresTraced(mark, judges, task.silent()));
                task.report(static_cast<double>(traced.size()) / static_cast<double>(marks.size()));
            }
            return write(traced, task);
        },
        [this](const QString& path) { emit saved(path); });
}

} // namespace guesswork
