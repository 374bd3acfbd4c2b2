#include "shared/referee.h"

#include "guesswork/error.h"
#include "shared/random.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

Range numbersOf(const Setup& setup) {
    return setup.game == GameKind::Code ? Range{} : setup.range;
}

// A strategy repeats itself in an unchanged position, so one idle guess means an endless game.
bool makesProgress(const Setup& setup, const Position& position, std::span<const Turn> history,
                   Value guess) {
    if (setup.game == GameKind::Code)
        return std::ranges::find(history, guess, &Turn::guess) == history.end();
    const Range span = position.span();
    return span.contains(guess) && (isIntervalGame(setup.game) || guess < span.high);
}

} // namespace

int liesAgreed(const Setup& setup) {
    return setup.game == GameKind::Liar ? setup.lies : 0;
}

void requireSecret(const Game& game, Value secret) {
    if (!game.isSecret(secret))
        throw Error(Problem::BadSecret, secret, numbersOf(game.setup()));
}

void requireGuess(const Game& game, Value guess) {
    if (!game.isGuess(guess))
        throw Error(Problem::BadGuess, guess, numbersOf(game.setup()));
}

Value checkedGuess(const Game& game, const Strategy& strategy, const Position& position,
                   std::span<const Turn> history, Seed seed, const Task& task) {
    const Value guess = strategy.guess(position, seed, task);
    requireGuess(game, guess);
    if (!makesProgress(game.setup(), position, history, guess))
        throw Error(Problem::NoProgress, guess);
    return guess;
}

bool countsForWorst(const Setup& setup, const Branch& branch) {
    return setup.game == GameKind::Liar || std::isfinite(branch.bits);
}

bool liesByChance(const Setup& setup, Seed seed, std::size_t turn) {
    return Random(seed, Random::firstLieLabel + turn).fraction() < setup.lieChance;
}

} // namespace guesswork
