#pragma once

#include "code/optimal/answer_table.h"
#include "shared/subset_memo.h"

// Lower bounds on the cost of a set of codes: the guesses that it takes to find each, added up.
namespace guesswork {

using TreeCost = int;
using CostBound = LowerBound<TreeCost>;

/// The cost of a full tree: one code is found at the first guess, `branches` at the second, their
/// square at the third…
TreeCost fullTreeCost(std::size_t codes, std::size_t branches);

/// From trying only the codes themselves as guesses, which settles most small sets.
CostBound boundByOwnCodes(const AnswerTable& table, CodeSet codes);

struct BoundedGuess {
    TreeCost least = 0;
    CodeId guess = 0;
};

/// Looks one guess ahead, and supposes a full tree for each part.
struct Outlook {
    /// The most parts, besides the win, of any guess. No subset can be split into more.
    std::size_t branches = 0;
    TreeCost least = 0;
    std::vector<BoundedGuess> guesses; ///< those whose bound is below the limit, by code
};
Outlook lookAhead(const AnswerTable& table, CodeSet codes, TreeCost limit, ScoringPath path);

} // namespace guesswork
