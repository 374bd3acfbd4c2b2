#pragma once

#include "model/frame.h"

namespace guesswork::live {

/// What a class's own games are drawn over. It comes from the rivals that the game opens with.
struct Yardsticks {
    struct Exact {
        std::string strategy;
        double mean = 0;
        std::vector<Outcome> distribution; ///< never empty
    };

    /// The first rival's, where the games begin. Its ratings mark no guess as chosen.
    Frame frame;
    std::vector<Exact> exact;
    /// The top of the first rival's tree, row by row: the turns that lead to each guess, and it.
    std::vector<std::vector<Turn>> tree;
};

/// May be slow. Throws Failure or Error.
Yardsticks yardsticksOf(Scene scene, const Task& task);

} // namespace guesswork::live
