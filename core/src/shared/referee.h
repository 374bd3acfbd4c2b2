#pragma once

#include "guesswork/strategy.h"

#include <span>

// The rules that play, the tree walk and simulation all apply in the same way.
namespace guesswork {

/// True of the games in which a position is its span and no more.
constexpr bool isIntervalGame(GameKind game) {
    return game == GameKind::Number || game == GameKind::Pay;
}
int liesAgreed(const Setup& setup);

/// Throws BadSecret.
void requireSecret(const Game& game, Value secret);
/// Throws BadGuess.
void requireGuess(const Game& game, Value guess);

/// The strategy's guess. Throws BadGuess, or NoProgress if the game might never end.
Value checkedGuess(const Game& game, const Strategy& strategy, const Position& position,
                   std::span<const Turn> history, Seed seed, const Task& task);

/// Whether the worst case includes this answer. It leaves out secrets of weight 0, but no lie.
bool countsForWorst(const Setup& setup, const Branch& branch);

/// Whether an opponent who still may lie does so at this turn, counted from 0.
bool liesByChance(const Setup& setup, Seed seed, std::size_t turn);

constexpr Answer lieInsteadOf(Answer truth) {
    return truth == Answer::Yes ? Answer::No : Answer::Yes;
}

} // namespace guesswork
