#pragma once

#include "guesswork/types.h"

#include <vector>

namespace guesswork {

using SplitCost = std::int64_t;

/// Rates a guess by the sizes of the parts into which it splits the candidates; lower is better.
struct SplitRating {
    /// The cost of a part of each size up to `largest`: 0 for sizes 0 and 1, then rising.
    std::vector<SplitCost> (*partCosts)(Count largest);
    bool worstPartOnly; ///< else the costs add up
};

/// Knuth, "The computer as Master Mind" (1977).
extern const SplitRating minimaxRating;
/// Neuwirth, "Some strategies for Mastermind" (1982).
extern const SplitRating entropyRating;
/// Kooi, "Yet another Mastermind strategy" (2005).
extern const SplitRating mostPartsRating;
/// Irving, "Towards an optimum Mastermind strategy" (1978).
extern const SplitRating expectedSizeRating;

/// The cost of one bit of one candidate under entropyRating.
constexpr double entropyCostOfBit = 0x1p40;

} // namespace guesswork
