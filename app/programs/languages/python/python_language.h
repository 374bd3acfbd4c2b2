#pragma once

#include "programs/languages/language.h"

namespace guesswork {

/// Python and notebooks. Their driver is resources/tracer. `named` is as for findPython().
std::unique_ptr<ProgramLanguage> makePythonLanguage(const QString& named);

} // namespace guesswork
