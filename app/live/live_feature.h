#pragma once

#include "feature/feature.h"

namespace guesswork {

/// The whole class answers and plays: from its phones, by a show of hands, or in a chat.
Feature liveFeature();

} // namespace guesswork
