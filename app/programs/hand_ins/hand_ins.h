#pragma once

#include "base/names.h"
#include "guesswork/task.h"
#include "programs/hand_ins/program.h"

#include <QStringList>

#include <vector>

namespace guesswork {

struct Student {
    QString name; ///< no two students of a class have the same
    /// Every file that they handed in, named as in Program::name and SkippedFile::file.
    QStringList files;
    std::vector<std::size_t> programs; ///< indexes into HandIns::programs; none if `missing`
    /// The names and numbers by which the hand-in tells who they are, to be kept off the screen.
    QStringList givenNames;
};

enum class SkipReason {
    NotAProgram,
    OtherLanguage, ///< a program that only --command can run
    Helper,
    Link,
    TooLarge,
    TooDeep,
    Damaged, ///< or locked with a password
    OutsideItsFolder,
};

inline constexpr Names<SkipReason, 8> skipReasonNames{
    {{SkipReason::NotAProgram, "not-a-program"},
     {SkipReason::OtherLanguage, "other-language"},
     {SkipReason::Helper, "helper"},
     {SkipReason::Link, "link"},
     {SkipReason::TooLarge, "too-large"},
     {SkipReason::TooDeep, "too-deep"},
     {SkipReason::Damaged, "damaged"},
     {SkipReason::OutsideItsFolder, "outside-its-folder"}}};

/// A translated sentence.
QString skipText(SkipReason reason);

struct SkippedFile {
    QString file;
    SkipReason reason = SkipReason::NotAProgram;
};

/// What a class handed in.
struct HandIns {
    std::vector<Program> programs; ///< in the order of the paths, and by name within each
    std::vector<Student> students; ///< by name
    std::vector<SkippedFile> skipped;
};

/// `Any` takes the languages that need --command too, and whatever file is named by itself.
enum class Languages { Known, Any };

constexpr qsizetype mostPrograms = 1000;

/// Whether it is a folder or an archive, or named like a program.
bool holdsPrograms(const QString& path);
/// Each path is a file, a folder or a zip archive. Writes nothing. Throws Failure or Cancelled.
HandIns readHandIns(const QStringList& paths, Languages languages, const Task& task = {});

} // namespace guesswork
