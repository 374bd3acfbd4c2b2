#pragma once

#include "guesswork/strategy.h"

#include <limits>
#include <span>

namespace guesswork {

constexpr Count anySize = std::numeric_limits<Count>::max();

/// One row of a game's catalogue of strategies.
struct StrategyRow {
    std::string_view name;
    Count (*mostSecrets)(const Setup&);
    StrategyPtr (*make)(const GamePtr&, const Task&);
};

template <Count limit>
Count upTo(const Setup& /*setup*/) {
    return limit;
}

/// All that the shared code knows of one game.
struct GameModule {
    void (*validate)(const Setup&);
    Count (*secretCount)(const Setup&); ///< of a valid setup
    GamePtr (*make)(const Setup&, const Task&);
    std::span<const StrategyRow> strategies; ///< the default first
};

GameModule numberModule();
GameModule payModule();
GameModule liarModule();
GameModule codeModule();

GameModule moduleOf(GameKind game);

} // namespace guesswork
