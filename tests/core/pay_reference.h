#pragma once

#include "guesswork/types.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace guesswork::testing {

/// cost(i, j) by its recurrence as written, which tries every guess of every part.
class CubicCosts {
public:
    explicit CubicCosts(Range range)
        : range_(range), stride_(range.size() + 2), cells_(stride_ * stride_) {
        for (Value low = range.high - 1; low >= range.low; --low) {
            for (Value high = low + 1; high <= range.high; ++high) {
                Score least = std::numeric_limits<Score>::max();
                for (Value guess = low; guess <= high; ++guess)
                    least = std::min(least, costOfGuess({low, high}, guess));
                cells_[indexOf({low, high})] = static_cast<std::int32_t>(least);
            }
        }
    }

    Score cost(Range part) const { return cells_[indexOf(part)]; }
    Score costOfGuess(Range part, Value guess) const {
        return guess + std::max(cost({part.low, guess - 1}), cost({guess + 1, part.high}));
    }

private:
    Count indexOf(Range part) const {
        return (part.low - range_.low) * stride_ + part.high - range_.low + 1;
    }

    Range range_;
    Count stride_;
    std::vector<std::int32_t> cells_;
};

} // namespace guesswork::testing
