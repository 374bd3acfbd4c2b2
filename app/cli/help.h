#pragma once

#include "cli/catalogue.h"

namespace guesswork {

/// For the window, this is the overview of the whole program.
QString helpText(const CommandRow& command);

} // namespace guesswork
