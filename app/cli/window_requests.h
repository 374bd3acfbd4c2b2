#pragma once

#include "cli/reports.h"
#include "window/launch.h"

namespace guesswork {

/// Throws Failure or Error.
WindowRequest windowRequestOf(const CommandInput& input);
/// Plays the game, so that the scene holds every move.

} // namespace guesswork
