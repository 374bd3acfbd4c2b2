#pragma once

#include "game/exercise.h"

namespace guesswork {

/// Null for a game that cannot be worked by hand.
const Exercise* exerciseOf(const Setup& setup);

// Each is in its game's folder.
const Exercise& numberExercise();
const Exercise& liarExercise();
const Exercise& codeExercise();
const Exercise& listExercise();
const Exercise& twentyExercise();

} // namespace guesswork
