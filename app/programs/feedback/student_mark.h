#pragma once

#include "programs/hand_ins/hand_ins.h"
#include "programs/judging/judgement.h"

namespace guesswork {

/// What the teacher adds to a student's mark.
struct TeacherNote {
    std::optional<Verdict> verdict; ///< in place of the judge's
    QString comment;
    bool operator==(const TeacherNote&) const = default;
};

struct MarkedProgram {
    Program file;
    Judgement judgement;
    std::optional<Trace> failureTrace = {}; ///< of the smallest failing case, once it is traced
};

/// One student's row of the marks.
struct StudentMark {
    QString name;
    std::vector<MarkedProgram> programs; ///< without the helper files
    std::vector<SkippedFile> skipped;
    TeacherNote note = {};

    /// Unclear where the programs' verdicts differ. Empty for a student with no program.
    std::optional<Verdict> judgedVerdict() const;
    std::optional<Verdict> verdict() const { return note.verdict ? note.verdict : judgedVerdict(); }
    /// Why the judge gave its verdict.
    QString reason() const;
};

std::vector<SkippedFile> skippedOf(const HandIns& handIns, const Student& student);
/// A mark for every student, in the order of the hand-ins. Takes a judgement for each program.
std::vector<StudentMark> marksOf(const HandIns& handIns, const std::vector<Judgement>& judgements);

/// These two take an empty verdict for "missing".
QString markName(std::optional<Verdict> verdict);
QString markTitle(std::optional<Verdict> verdict);

/// The last part of a hand-in's path.
QString fileNameOf(const QString& path);
/// "notes.docx: It is not a program."
QStringList skippedLines(const std::vector<SkippedFile>& skipped);

} // namespace guesswork
