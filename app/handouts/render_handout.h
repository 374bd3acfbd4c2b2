#pragma once

#include "command/call.h"

namespace guesswork {

/// Carries out a call to `render` if it is for a worksheet, or for anything of a lesson.
/// Throws Failure or Error.
bool renderHandoutAsCalled(const CommandInput& input, OrderedJson& report);

} // namespace guesswork
