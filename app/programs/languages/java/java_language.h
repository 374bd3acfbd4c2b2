#pragma once

#include "programs/languages/language.h"

namespace guesswork {

std::unique_ptr<ProgramLanguage> makeJavaLanguage();

} // namespace guesswork
