#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/game_ui.h"
#include "guesswork/play.h"

// The game that --secret, --answers, --adversary and --guesses describe. Each throws Failure or
// Error.
namespace guesswork {

struct PlayedGame {
    GamePtr game;
    std::vector<Value> opening;
    Record record;
    std::vector<Turn> turns;
    std::optional<Value> secret; ///< the hidden one, or else the one that the answers prove
    bool usedSeed = false;
};

/// Refuses answers that contradict each other.
PlayedGame playAsCalled(const CommandInput& input);

/// The position after --answers. A strategy is made only if --guesses runs out before them.
PlayedGame reachPosition(const CommandInput& input);

} // namespace guesswork
