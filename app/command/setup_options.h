#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/complaint.h"

namespace guesswork {

/// The setup, strategies, seed, secret and lies that a call asks for. The setup and any strategy
/// that it names are valid; a default strategy may still be past its limit. Throws Failure.
Scene sceneOf(const Call& call, const Console& console);

/// Throws the core's error as a Failure that names the options to change.
[[noreturn]] void refuseError(const Error& error, const Scene& scene);

} // namespace guesswork
