#pragma once

#include "feature/feature.h"

namespace guesswork {

/// The program's own subcommands and options, and those of the features, in the current language.
Catalogue catalogueOf(Features features);

} // namespace guesswork
