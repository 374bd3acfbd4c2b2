#pragma once

#include "guesswork/strategy.h"

namespace guesswork {

/// cost(i, j), the least money that is sure to be enough, for every part of a range.
class CostTable {
public:
    static constexpr Count mostNumbers = 10'000;

    CostTable(Range range, const Task& task);

    Range range() const { return range_; }
    /// 0 for fewer than two numbers.
    Score cost(Range part) const;
    /// guess + the dearer of the two sides.
    Score costOfGuess(Range part, Value guess) const;
    /// The lowest guess that achieves cost(part). Takes O(part.size()).
    Value bestGuess(Range part) const;

private:
    Range range_;
    std::vector<std::int32_t> cells_;
};

/// The table behind the min-cost strategy; null for any other.
std::shared_ptr<const CostTable> costTableOf(const Strategy& strategy);

} // namespace guesswork
