#pragma once

#include "feature/feature.h"

namespace guesswork {

/// A class's picks, from a spreadsheet or a chat, as the odds of a game.
Feature picksFeature();

} // namespace guesswork
