#pragma once

#include "code/facts.h"
#include "shared/random.h"
#include "shared_support.h"

#include <algorithm>

// Boards and positions for the tests of code breaking.
namespace guesswork::testing {

inline Setup codeSetup(int pegs, int colors, bool distinct = false) {
    Setup setup;
    setup.game = GameKind::Code;
    setup.pegs = pegs;
    setup.colors = colors;
    setup.distinct = distinct;
    return setup;
}

inline GamePtr codeGame(int pegs, int colors, bool distinct = false) {
    return makeGame(codeSetup(pegs, colors, distinct));
}

inline Value typedCode(const GamePtr& game, std::string_view text) {
    return parseCode(game->setup(), text).value();
}

/// Guesses drawn at random, answered truly for the secret that the seed draws.
inline std::vector<Turn> randomTurns(const GamePtr& game, Seed seed, Count count) {
    const Value secret = game->drawSecret(seed);
    std::vector<Turn> turns;
    for (Count index = 0; index < count; ++index) {
        const Value guess = game->drawSecret(seedOfGame(seed, index));
        turns.push_back({guess, game->truthfulAnswer(secret, guess)});
    }
    return turns;
}

inline std::vector<Value> fittingByBruteForce(const GamePtr& game, const std::vector<Turn>& turns) {
    std::vector<Value> codes;
    for (Count index = 0; index < game->secretCount(); ++index) {
        const Value code = game->secretAt(index);
        if (std::ranges::all_of(turns, [&](Turn turn) {
                return game->truthfulAnswer(code, turn.guess) == turn.answer;
            }))
            codes.push_back(code);
    }
    return codes;
}

} // namespace guesswork::testing
