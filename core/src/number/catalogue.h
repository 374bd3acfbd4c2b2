#pragma once

#include "shared/catalogue.h"

#include <array>

namespace guesswork {

StrategyPtr makeBinary(const GamePtr& game, const Task& task);
StrategyPtr makeIntervalEntropy(const GamePtr& game, const Task& task);
StrategyPtr makeIntervalRandom(const GamePtr& game, const Task& task);
StrategyPtr makeLinear(const GamePtr& game, const Task& task);
StrategyPtr makeLeastInformative(const GamePtr& game, const Task& task);
StrategyPtr makeMedian(const GamePtr& game, const Task& task);
StrategyPtr makeOptimalTree(const GamePtr& game, const Task& task);

/// The strategies of higher or lower. The pay game has them too.
inline constexpr std::array intervalStrategies{
    StrategyRow{"binary", upTo<anySize>, makeBinary},
    StrategyRow{"entropy", upTo<anySize>, makeIntervalEntropy},
    StrategyRow{"random", upTo<anySize>, makeIntervalRandom},
    StrategyRow{"linear", upTo<100'000>, makeLinear},
    StrategyRow{"least-informative", upTo<100'000>, makeLeastInformative},
    StrategyRow{"median", upTo<anySize>, makeMedian},
    StrategyRow{"optimal", upTo<10'000>, makeOptimalTree},
};

} // namespace guesswork
