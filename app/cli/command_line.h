#pragma once

#include "cli/console.h"

#include <QStringList>

namespace guesswork {

/// The whole program; returns the exit code. The arguments come without the program's name.
/// It makes the kind of Qt application that the call needs, so there must be none yet.
int runCommandLine(const QStringList& arguments, const Console& console);

} // namespace guesswork
