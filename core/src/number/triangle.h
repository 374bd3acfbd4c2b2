#pragma once

#include "guesswork/types.h"

// A table with a cell for each run first..last of n items, stored one value of `last` after
// another.
namespace guesswork {

constexpr Count triangleCells(Count items) {
    return items * (items + 1) / 2;
}

constexpr Count triangleIndex(Count first, Count last) {
    return triangleCells(last) + first;
}

} // namespace guesswork
