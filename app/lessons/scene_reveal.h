#pragma once

#include "game/scene.h"

namespace guesswork {

/// Puts a scene's answer on show, and plays the game that the answer speaks of to its end.
void revealScene(Scene& scene);
/// Whether revealScene() would play its game on.
bool revealPlaysOn(const Scene& scene);
/// The class was to guess or to answer, and has not begun.
bool classLeftItUnplayed(const Scene& scene);

} // namespace guesswork
