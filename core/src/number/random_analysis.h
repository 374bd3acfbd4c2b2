#pragma once

#include "guesswork/analysis.h"
#include "number/interval_game.h"

namespace guesswork {

/// The exact figures of guessing evenly among what is left. The mean and the worst are always in
/// reach. The distribution leaves out scores whose chance is below 10^−250.
Analysis analyzeRandomGuessing(const IntervalGame& game, const Task& task);

} // namespace guesswork
