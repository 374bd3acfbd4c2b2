#pragma once

#include "guesswork/setup.h"
#include "guesswork/task.h"
#include "number/odds/wide_real.h"

namespace guesswork {

constexpr Count mostNumbersWithOdds = 1'000'000;

/// Throws Error for odds that cannot be laid over the range.
void validateOdds(const Odds& odds, Range range);

/// The weight of each number of the range under valid odds, up to a common factor.
std::vector<WideReal> weightsOf(const Odds& odds, Range range, const Task& task);

} // namespace guesswork
