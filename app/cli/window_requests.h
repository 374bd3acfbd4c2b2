#pragma once

#include "cli/reports.h"
#include "window/launch.h"
#include "window/render.h"

// What a call asks of the window's code. Each throws Failure or Error.
namespace guesswork {

WindowRequest windowRequestOf(const CommandInput& input);
/// Plays the game, so that the scene holds every move.
PictureRequest pictureRequestOf(const CommandInput& input);

} // namespace guesswork
