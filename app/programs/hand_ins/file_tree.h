#pragma once

#include "programs/hand_ins/hand_ins.h"

#include <optional>

namespace guesswork {

/// A file, or a folder or an archive with what it holds.
struct FileTree {
    QString name;     ///< one part of a path, and never ".."
    QString fullName; ///< as in Program::name
    bool holdsFiles = false;
    std::vector<FileTree> children; ///< by name
    /// Empty for a file that was not read: a large one that is no program, or one with a `fault`.
    std::optional<QByteArray> bytes;
    std::optional<SkipReason> fault;
};

constexpr int mostNestedArchives = 4;
/// Of one call, and a fifth of each for an archive that is not named in the call.
constexpr qint64 mostHandInBytes = 500'000'000;
constexpr qint64 mostHandInFiles = 50'000;

/// One tree for each path, without what systems and compilers leave behind. Archives are unpacked
/// in memory. Throws Failure for a path that cannot be read or a limit that is passed.
std::vector<FileTree> readFileTrees(const QStringList& paths, const Task& task);

} // namespace guesswork
