#pragma once

#include "command/console.h"
#include "game/scene.h"

#include <functional>

namespace guesswork {

/// Runs a subcommand with its line of progress. Where the scene needs a long search, the line tells
/// the best so far, and Ctrl+C ends the search with a Failure that does too.
QByteArray runWatched(const Scene& scene, const Console& console,
                      const std::function<QByteArray(const Task&)>& work);

} // namespace guesswork
