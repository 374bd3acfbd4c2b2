#include "code/rating.h"

#include <cmath>

namespace guesswork {
namespace {

/// Added up, these give the number of candidates less the number of parts.
std::vector<SplitCost> sizeLessOne(Count largest) {
    std::vector<SplitCost> costs(largest + 1);
    for (Count size = 2; size <= largest; ++size)
        costs[size] = size - 1;
    return costs;
}

/// Added up, these give the sum of squares less the number of candidates.
std::vector<SplitCost> orderedPairs(Count largest) {
    std::vector<SplitCost> costs(largest + 1);
    for (Count size = 2; size <= largest; ++size)
        costs[size] = size * (size - 1);
    return costs;
}

/// n·log₂n in fixed point. Only the logarithms of primes are rounded, so splits of equal entropy
/// cost exactly the same, whatever their parts and in whatever order these are added.
std::vector<SplitCost> sizeTimesLog(Count largest) {
    std::vector<SplitCost> costs(largest + 1);
    for (Count prime = 2; prime <= largest; ++prime) {
        if (costs[prime] != 0)
            continue;
        const SplitCost log =
            std::llround(std::log2(static_cast<double>(prime)) * entropyCostOfBit);
        for (Count power = prime; power <= largest; power *= prime)
            for (Count size = power; size <= largest; size += power)
                costs[size] += size * log;
    }
    return costs;
}

} // namespace

const SplitRating minimaxRating{sizeLessOne, true};
const SplitRating entropyRating{sizeTimesLog, false};
const SplitRating mostPartsRating{sizeLessOne, false};
const SplitRating expectedSizeRating{orderedPairs, false};

} // namespace guesswork
