#pragma once

#include "command/catalogue.h"

namespace guesswork {

/// Adds `check`, and `render --program`.
void addProgramCommands(Catalogue& catalogue);

} // namespace guesswork
