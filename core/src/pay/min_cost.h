#pragma once

#include "guesswork/strategy.h"

namespace guesswork {

StrategyPtr makeMinCost(const GamePtr& game, const Task& task);

} // namespace guesswork
