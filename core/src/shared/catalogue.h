#pragma once

#include "guesswork/error.h"
#include "guesswork/strategy.h"
#include "shared/deceit.h"

#include <algorithm>
#include <limits>
#include <span>

namespace guesswork {

constexpr Count anySize = std::numeric_limits<Count>::max();

/// One row of a game's catalogue of strategies.
struct StrategyRow {
    std::string_view name;
    Count (*mostSecrets)(const Setup&);
    StrategyPtr (*make)(const GamePtr&, const Task&);
    /// Why, besides its size, it cannot play a valid setup.
    std::optional<Error> (*refusal)(const Setup&, std::string_view name) = nullptr;
};

template <Count limit>
Count upTo(const Setup& /*setup*/) {
    return limit;
}

// Rules that several games share.
inline Range wholeRange(const Setup& setup) {
    return setup.range;
}
inline Count rangeSize(const Setup& setup) {
    return setup.range.size();
}
inline bool isInRange(const Setup& setup, Value value) {
    return setup.range.contains(value);
}
inline bool hasUnevenOdds(const Setup& setup) {
    return setup.odds.kind != OddsKind::Even;
}
inline Deceit agreedDeceit(const Setup& setup) {
    return {setup.lies, setup.lieChance};
}
inline bool isNewGuess(const Position& /*position*/, std::span<const Turn> history, Value guess) {
    return std::ranges::find(history, guess, &Turn::guess) == history.end();
}

/// All that the shared code knows of one game. Only `validate` is given a setup that may be bad.
struct GameModule {
    void (*validate)(const Setup&);
    Count (*secretCount)(const Setup&);
    GamePtr (*make)(const Setup&, const Task&);
    std::span<const StrategyRow> strategies; ///< the default first
    bool (*isSecret)(const Setup&, Value);
    bool (*isGuess)(const Setup&, Value);

    /// The secrets and the guesses, where they are neighbouring numbers.
    Range (*secrets)(const Setup&) = [](const Setup&) { return Range{}; };
    Range (*guesses)(const Setup&) = [](const Setup&) { return Range{}; };
    /// Whether some secrets may be likelier than others.
    bool (*hasOdds)(const Setup&) = [](const Setup&) { return false; };
    Deceit (*deceit)(const Setup&) = [](const Setup&) { return Deceit{}; };
    /// False if a strategy that makes this guess might never end the game.
    bool (*makesProgress)(const Position&, std::span<const Turn> history, Value) = isNewGuess;

    bool positionIsSpan = false;  ///< a position is its span and no more
    bool listsCandidates = false; ///< a position holds its candidates, or a sample of them
    bool endsInDoubt = false;     ///< see endsInDoubt()
};

GameModule numberModule();
GameModule payModule();
GameModule liarModule();
GameModule codeModule();
GameModule listModule();
GameModule twentyModule();
GameModule noisyModule();
GameModule wordModule();

const GameModule& moduleOf(GameKind game);

/// The first of the game's strategies that suits a valid setup, whatever its size.
std::string_view defaultStrategy(const Setup& setup);

} // namespace guesswork
