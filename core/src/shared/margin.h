#pragma once

#include "guesswork/types.h"

#include <optional>

namespace guesswork {

/// Half the width of a mean's 95% interval, from the summed squared distances to that mean.
/// Empty for fewer than two games.
std::optional<double> meanMargin(Count games, double squares);

} // namespace guesswork
