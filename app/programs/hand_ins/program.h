#pragma once

#include "base/files.h"

#include <memory>
#include <vector>

namespace guesswork {

/// A student's program. Only this copy is ever run, so pasted or edited code needs no file.
struct Program {
    /// Where it was found: "week3.zip/Anna Lee_101_assignsubmission_file/search.py.txt".
    QString name;
    /// Always UTF-8, whatever the file's encoding was and whatever a comment in it declares.
    QByteArray bytes;
    /// Its place among the student's files, with its language's suffix: "src/search.py". It never
    /// leads out of a folder. Empty for pasted code.
    QString path;
    /// The student's files, this one included, named as in `path`. May be null.
    std::shared_ptr<const std::vector<NamedBytes>> ownFiles;
};

/// Tells the language, in lower case: "py". That of pasted code is told from its text.
QString suffixOf(const Program& program);
bool isNotebook(const Program& program);
/// The text that line numbers refer to: of a notebook, its code cells, each under "# %%".
/// Edited, it can take the place of the bytes.
QByteArray codeOf(const Program& program);

} // namespace guesswork
