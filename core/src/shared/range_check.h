#pragma once

#include "guesswork/error.h"
#include "shared/limits.h"

namespace guesswork {

/// Throws Error for a range that is reversed or passes the bounds.
inline void validateRange(Range range, Range bounds) {
    for (const Value end : {range.low, range.high})
        if (!bounds.contains(end))
            throw Error(Problem::NumberOutOfBounds, end, bounds);
    if (range.empty())
        throw Error(Problem::ReversedRange, 0, range);
}

} // namespace guesswork
