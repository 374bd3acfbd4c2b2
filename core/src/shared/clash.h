#pragma once

#include "guesswork/game.h"

#include <span>

namespace guesswork {

/// The indices, ascending, of some turns that cannot all be true and of which none can be spared.
/// The turns as a whole must be impossible, and all but the last possible.
std::vector<std::size_t> findClash(const Game& game, std::span<const Turn> turns,
                                   const Task& task = {});

} // namespace guesswork
