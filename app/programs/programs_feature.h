#pragma once

#include "feature/feature.h"

namespace guesswork {

/// Running, drawing and marking students' programs.
Feature programsFeature();

} // namespace guesswork
