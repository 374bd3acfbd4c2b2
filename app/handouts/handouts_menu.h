#pragma once

#include "feature/feature.h"

namespace guesswork {

/// Adds the handouts of the game, and of the open lesson, to a window's Export menu.
std::unique_ptr<Extension> joinHandoutsMenu(Host& host);

} // namespace guesswork
