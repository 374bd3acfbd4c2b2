#pragma once

#include "programs/feedback/student_mark.h"
#include "programs/judging/judge.h"
#include "programs/runs/name_mask.h"
#include "programs/runs/program_run.h"

namespace guesswork {

/// A program as it was handed in, beside the anonymous form that scenes get.
struct ProgramSource {
    Program file;
    NameMask mask;
    JudgedProgramPtr shown;
    /// Both are null until it has been run.
    std::shared_ptr<const Judgement> judgement = nullptr;
    std::shared_ptr<const Judge> judge = nullptr;
};

/// Not run yet.
ProgramSource sourceOf(Program file, NameMask mask);

/// A class's programs, in an order that tells nothing about who wrote them.
class ClassList {
public:
    /// A program, or a student who handed in none.
    struct Entry {
        std::size_t student = 0;
        std::optional<std::size_t> program; ///< among those of the hand-ins
        QString letters;
        ProgramSource source;
        bool isHelper = false; ///< known once the class has been run
    };

    ClassList() = default;
    explicit ClassList(HandIns handIns);

    const HandIns& handIns() const { return handIns_; }
    const std::vector<Entry>& entries() const { return entries_; }
    std::optional<std::size_t> find(const JudgedProgramPtr& shown) const;
    /// The entry itself, or for a helper file the program that it serves.
    std::size_t standInFor(std::size_t entry) const;
    /// The student's name, and the file's where they have several programs.
    QString nameOf(std::size_t entry) const;

    /// As the work of one more student.
    void add(Program program);
    void setResult(std::size_t entry, ProgramSource judged);
    void forgetResults();

    bool isMarked() const;
    /// Without the teacher's notes. Needs isMarked().
    std::vector<StudentMark> marks() const;

private:
    void addEntries(std::size_t student, std::size_t place);
    std::vector<const Judgement*> judgements() const;

    HandIns handIns_;
    std::vector<Entry> entries_;
};

} // namespace guesswork
