#pragma once

#include "programs/languages/language.h"

namespace guesswork {

/// C and C++.
std::unique_ptr<ProgramLanguage> makeCLanguage();

} // namespace guesswork
