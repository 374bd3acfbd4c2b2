#pragma once

#include "base/files.h"
#include "programs/runs/program_run.h"

#include <QStringList>

#include <vector>

namespace guesswork {

/// A student's program. Only this copy is ever run, so pasted or edited code needs no file.
using Program = NamedBytes;

/// By its name's suffix.
bool isNotebook(const Program& program);
/// The text that line numbers refer to: of a notebook, its code cells, each under "# %%".
/// Edited, it can take the place of the bytes.
QByteArray codeOf(const Program& program);

enum class Languages { Python, Any };

constexpr qsizetype mostPrograms = 1000;

/// Whether it is a folder, or named like a program.
bool holdsPrograms(const QString& path);
/// Each file, and for each folder the programs in it at any depth, by name. Throws Failure.
std::vector<Program> findPrograms(const QStringList& paths, Languages languages);

} // namespace guesswork
