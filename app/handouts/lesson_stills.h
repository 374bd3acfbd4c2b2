#pragma once

#include "model/frame.h"
#include "model/played.h"

namespace guesswork {

/// What the class sees of a scene at one press of the clicker.
struct LessonStill {
    Frame frame;
    Played played = {}; ///< the repeated games
    bool opensScene = false;
    bool endsScene = false;
};

/// As `mostSteps`: nothing that follows the opening is wanted, not even the reveal.
constexpr Count openingAlone = 0;

/// A scene as it opens, after each step, and with its answer if it has one. A run of more than
/// `mostSteps` is thinned, and keeps its last. `before` is as in workOut(). Throws Failure or
/// Error.
std::vector<LessonStill> stillsOf(Scene scene, Count mostSteps, const Frame& before,
                                  const Task& task);

} // namespace guesswork
