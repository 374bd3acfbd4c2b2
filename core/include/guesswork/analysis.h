#pragma once

#include "guesswork/strategy.h"

namespace guesswork {

struct Outcome {
    Score score = 0;
    double probability = 0;
};

/// Exact figures. One that is out of reach is empty, never estimated.
struct Analysis {
    std::optional<double> mean;
    std::optional<Score> worst;
    std::optional<std::vector<Outcome>> distribution; ///< ascending, with no zeros
};

/// Throws Error if the strategy makes a guess that is not allowed or that never ends the game.
Analysis analyze(const Game& game, const Strategy& strategy, const Task& task = {});

} // namespace guesswork
