#pragma once

#include "game/exercise.h"

// The setups that worksheets are made of.
namespace guesswork {

/// The scene's game and strategy alone, with any odds as weights that can be printed in full.
/// Throws Failure, with the way out, if the strategy cannot be followed by hand. Takes no time.
Scene sceneOnPaper(const Scene& scene);

/// Empty if the game is too big for it.
std::optional<Method> methodOf(const Scene& scene);

/// Another like this one from sceneOnPaper(). Empty if the draw passed a limit of the game.
std::optional<Scene> variantOf(Scene scene, Random& random);

} // namespace guesswork
