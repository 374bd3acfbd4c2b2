#pragma once

#include "game/exercise.h"
#include "model/frame.h"

// What a game's worksheet asks, and the answers, all from the core.
namespace guesswork {

constexpr Count mostVariants = 60;

/// One game, to be played in a table.
struct PaperGame {
    bool givesSecret = true; ///< else its answers are given, and the secret is to be found
    Value secret = 0;
    Count lieAt = 0; ///< from 1; 0 for none
    std::vector<PaperTurn> turns;
    Score score = 0;
};

struct SheetTasks {
    Frame frame; ///< with the variant's scene, and its tree if that is asked for
    Method method;
    std::vector<PaperGame> games;
    /// Of the tree that is asked for; empty for all of it, with its worst and mean score.
    std::optional<int> levels;
    Analysis analysis;
};

/// The first is the scene's own game. The others are drawn from its seed; no two have the same
/// answers, and none shares a game with the one before. Throws Failure.
std::vector<SheetTasks> sheetTasks(const Scene& scene, Count variants, const Task& task);

} // namespace guesswork
