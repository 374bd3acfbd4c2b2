#pragma once

#include "base/language.h"
#include "feature/feature.h"

namespace guesswork {

/// Shows the window and runs it until it closes; returns the exit code. Needs a QApplication.
int runWindow(const WindowRequest& request, Language& language, Features features);

} // namespace guesswork
