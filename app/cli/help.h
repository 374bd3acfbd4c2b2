#pragma once

#include "command/catalogue.h"

namespace guesswork {

/// For the window, this is the overview of the whole program.
QString helpText(const Catalogue& catalogue, const CommandRow& command);

} // namespace guesswork
