#pragma once

#include "model/line.h"

namespace guesswork {

/// The line of a scene at a beat, with the AI's guesses wherever nobody has made any.
Line lineAt(const Engine& engine, Scene scene, Count beat, const Task& task);
/// The strategy's guess at the line's position, or the guess that is on show there.
Value nextGuess(const Engine& engine, const Line& line, const Task& task);
/// The most candidates that an answer other than "correct" leaves.
Count mostLeft(const Split& split);
/// Throws Failure where the core has no exact figure.
double workOut(Quantity quantity, const Scene& scene, const Subject& subject, const Task& task);

} // namespace guesswork
