#pragma once

#include "guesswork/task.h"

#include <QStringList>

namespace guesswork {

/// A CPython that works.
struct Python {
    QString path;        ///< the real program, behind any launcher, link or virtual environment
    QStringList modules; ///< the folders in which it finds modules for the teacher
};

/// The one that is named, or else the first on the PATH. It starts processes, so it belongs in a
/// job. Throws Failure, which says how to get one.
Python findPython(const QString& named = {}, const Task& task = {});

} // namespace guesswork
