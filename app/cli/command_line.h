#pragma once

#include "base/language.h"
#include "command/console.h"
#include "feature/feature.h"

#include <QStringList>

namespace guesswork {

/// What the command line is given from above, since it links neither the features nor the window.
struct WholeProgram {
    Features features;
    /// Shows the window and runs it until it closes; returns the exit code. Needs a QApplication.
    int (*runWindow)(const WindowRequest&, Language&, Features);
};

/// The whole program; returns the exit code. The arguments come without the program's name.
/// It makes the kind of Qt application that the call needs, so there must be none yet.
int runCommandLine(const QStringList& arguments, const Console& console,
                   const WholeProgram& program);

} // namespace guesswork
