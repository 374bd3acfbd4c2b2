#pragma once

#include "feature/feature.h"

namespace guesswork {

Features allFeatures();

} // namespace guesswork
