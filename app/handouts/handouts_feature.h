#pragma once

#include "feature/feature.h"

namespace guesswork {

/// Slides, notes, worksheets, and homework with its marks.
Feature handoutsFeature();

} // namespace guesswork
