#pragma once

#include "guesswork/strategy.h"
#include "word/rating.h"

// Each opens with the setup's first word, if it has one.
namespace guesswork {

StrategyPtr makeRatedWordStrategy(const GamePtr& game, WordMeasure measure);
StrategyPtr makeRandomWordStrategy(const GamePtr& game, const Task& task);
StrategyPtr makeFirstWordStrategy(const GamePtr& game, const Task& task);
/// Solves the whole game here, and reports its progress.
StrategyPtr makeOptimalWordStrategy(const GamePtr& game, const Task& task);

} // namespace guesswork
