#pragma once

#include "guesswork/game.h"

namespace guesswork {

/// The split of equally likely candidates. Reads each branch's answer and count, drops the empty
/// ones and fills in the rest.
Split evenSplit(std::vector<Branch> branches);

} // namespace guesswork
