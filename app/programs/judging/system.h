#pragma once

#include <QProcessEnvironment>
#include <QStringList>

// What differs between desktop systems in starting a program. The limits are set in
// resources/tracer/system_*.py.
namespace guesswork {

QStringList pythonNames();

/// The words that start a program with no network, in an empty folder, seeing nothing else but the
/// system's software and these installations. Empty if the system has no tool for it.
QStringList confinementWords(const QStringList& installations);

/// Those without which programs do not work on this system, besides PATH.
QProcessEnvironment systemVariables(bool confined);

} // namespace guesswork
