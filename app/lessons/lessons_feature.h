#pragma once

#include "feature/feature.h"

namespace guesswork {

/// Lessons: their files, playing them by clicker, their questions and their editor.
Feature lessonsFeature();

} // namespace guesswork
