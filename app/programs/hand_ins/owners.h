#pragma once

#include "programs/hand_ins/file_tree.h"

namespace guesswork {

struct OwnedFile {
    const FileTree* file = nullptr;
    QString path; ///< among its owner's files
};

/// One student's part of what was handed in.
struct Owner {
    QString name;       ///< empty for files that are nobody's, such as the teacher's list
    QString id;         ///< as a platform gives it
    QString uniqueName; ///< a longer one, for when another has the same name
    std::vector<OwnedFile> files;
};

/// Tells whose each file is. The result points into the trees.
std::vector<Owner> findOwners(const std::vector<FileTree>& trees);

} // namespace guesswork
