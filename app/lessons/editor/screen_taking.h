#pragma once

#include "model/classroom.h"

// How what is on the screen becomes a scene.
namespace guesswork {

/// A new scene with no texts, which Page Down plays on from the step on show. A game that is over
/// is played from its start.
Scene gameSceneOf(const Classroom& room);
/// A new scene of text. It keeps the screen's game, for the next scene to go on with.
Scene textSceneOf(const Classroom& room);

/// The scene with the screen's setup, players and panels and, if `withMoves` is set, the moves that
/// people have made there. Mere steps leave it as it is, so that it can be tried out.
Scene changedAsScreen(Scene scene, const Classroom& room, bool withMoves);

/// What Page Down plays before it reveals or goes on.
enum class Steps { WholeGame, FromHere, UpToHere, Working, Repeats, None };
Steps stepsOf(const Scene& scene);
/// "Here" is the step of the screen.
void setSteps(Scene& scene, Steps steps, const Scene& screen);

/// Whether the game on the screen has been played to its end.
bool screenHasEnded(const Classroom& room);

} // namespace guesswork
