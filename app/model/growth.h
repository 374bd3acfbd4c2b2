#pragma once

#include "guesswork/analysis.h"
#include "model/engine.h"

namespace guesswork {

/// Mean and worst against the size of the game, with even odds.
struct Growth {
    struct Point {
        Count secrets = 0;
        Count size = 0;                 ///< as sizeOf()
        std::vector<Analysis> analyses; ///< one per contender; empty figures past its reach
        std::vector<int> bounds;        ///< as shownBounds()
        double meanBound = 0;
    };
    std::vector<Point> points;
    bool estimated = false; ///< the game has no exact figures, so the means are of games played
};
/// The numbers or items to guess among, which is fewer than the secrets where one may be absent.
Count sizeOf(const GameUi& ui, const Game& game);
Growth buildGrowth(const Engine& engine, const Task& task);

} // namespace guesswork
