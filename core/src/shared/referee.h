#pragma once

#include "guesswork/strategy.h"
#include "shared/deceit.h"

#include <span>

// The rules that play, the tree walk and simulation all apply in the same way.
namespace guesswork {

// What can be asked of a valid setup at once, with no game made.
Count secretCount(const Setup& setup);
bool isSecret(const Setup& setup, Value value);
bool isGuess(const Setup& setup, Value value);
/// Whether some secrets may be likelier than others.
bool hasOdds(const Setup& setup);
Deceit deceitOf(const Setup& setup);
/// anyLies where there is no limit.
int liesAgreed(const Setup& setup);
/// Whether a game ends when a secret is merely likely enough. It may then name the wrong one, and
/// its tree has no end, so it has no exact analysis and no adversary.
bool endsInDoubt(GameKind game);

/// Throws BadSecret.
void requireSecret(const Game& game, Value secret);
/// Throws BadGuess.
void requireGuess(const Game& game, Value guess);

/// The strategy's guess. Throws BadGuess, or NoProgress if the game might never end.
Value checkedGuess(const Game& game, const Strategy& strategy, const Position& position,
                   std::span<const Turn> history, Seed seed, const Task& task);

/// Whether the worst case includes this answer. It leaves out secrets of weight 0, but no lie.
bool countsForWorst(const Setup& setup, const Branch& branch);

/// The indices of the turns whose answers are false for this secret.
std::vector<std::size_t> liesTold(const Game& game, std::span<const Turn> turns, Value secret);

} // namespace guesswork
