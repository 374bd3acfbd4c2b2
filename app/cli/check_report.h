#pragma once

#include "cli/reports.h"

namespace guesswork {

/// True if the call is to check functions that search a list, which takes no setup.
bool checksSearches(const Call& call);
/// The options that say how a program is run.
QStringList programOptions();
/// Runs the program of --program, and makes the scene show it, on a case that fails if there is
/// one.
void watchAsCalled(const CommandInput& input, Scene& scene);

} // namespace guesswork
