#pragma once

#include "guesswork/analysis.h"
#include "model/engine.h"

namespace guesswork {

/// Mean and worst against the size of the game, with even odds.
struct Growth {
    struct Point {
        Count secrets = 0;
        Count size = 0;                       ///< as GameMaths::sizeOf()
        std::vector<Analysis> analyses;       ///< one per contender; empty figures past its reach
        std::vector<int> bounds;              ///< as shownBounds()
        std::optional<double> meanBound = {}; ///< as GameMaths::growthFloor()
    };
    std::vector<Point> points;
};

Growth buildGrowth(const Engine& engine, const Task& task);

} // namespace guesswork
