#pragma once

#include "programs/confinement/confinement.h"

#include <QStringList>

namespace guesswork {

/// A CPython that works, and how it is confined.
struct Python {
    QString path;
    /// The words that start a program confined; empty where that does not work.
    QStringList confinement;

    bool isConfined() const { return !confinement.isEmpty(); }
};

/// The one that is named, or else the first on the PATH. It starts processes, so it belongs in a
/// job. Throws Failure, which says how to get one.
Python findPython(const QString& named = {}, const Task& task = {});

} // namespace guesswork
