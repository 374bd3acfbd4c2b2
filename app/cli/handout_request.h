#pragma once

#include "cli/reports.h"
#include "window/render.h"

namespace guesswork {

/// Whether a call to `render` is for a worksheet, or for anything of a lesson.
bool asksForHandout(const Call& call);
/// Throws Failure or Error.
HandoutRequest handoutRequestOf(const CommandInput& input);

} // namespace guesswork
