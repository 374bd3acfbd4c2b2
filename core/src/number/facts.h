#pragma once

#include "guesswork/strategy.h"
#include "number/search_tree_table.h"

#include <map>

// What the program shows of higher or lower, and of paying for guesses, beyond the shared idea.
namespace guesswork {

/// The chance that the secret is in `part`, given that it is in `whole`; 0 if `whole` has no
/// weight. Takes O(log n).
double chanceWithin(const Game& game, Range part, Range whole);

/// ⌊log₂n⌋ + 1: the fewest guesses that always find one of n numbers.
int guessBound(Count numbers);
/// ⌈log₂n⌉: the fewest yes/no questions that always single out one of n things.
int yesNoBound(Count numbers);

/// The working of the strategy `optimal`, in a game of up to SearchTreeTable::mostItems numbers.
SearchTreeTable numberSearchTable(const Game& game, const Task& task = {});

/// A tree built by hand: the guess for each interval that was changed.
using TreeEdits = std::map<Range, Value>;
constexpr Count mostNumbersInOwnTree = 1000;
/// What such a tree guesses in an interval that was not changed.
enum class Unedited { Middle, Lowest };
/// Ignores an edit whose guess lies outside its interval.
StrategyPtr makeOwnTree(TreeEdits edits, Unedited unedited = Unedited::Middle);

} // namespace guesswork
