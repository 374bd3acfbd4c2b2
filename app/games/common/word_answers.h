#pragma once

#include "game/answers.h"

// Answers that are a few words, each with its button and its keys.
namespace guesswork {

/// Lower, correct and higher, also on the arrow keys.
const Answers& higherOrLowerAnswers();
/// No on the left of the tree, and yes on its right.
const Answers& noOrYesAnswers();
/// The same with yes on the left.
const Answers& yesOrNoAnswers();

} // namespace guesswork
