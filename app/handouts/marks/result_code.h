#pragma once

#include "handouts/marks/result.h"

namespace guesswork {

enum class CodeLayout { Gw1, Gw2 };

/// Reads the symbols that follow a code's mark, from `at` on and whatever spaces and punctuation
/// stand between them. Empty unless they pass the check; `at` is then left as it was.
std::optional<HomeworkResult> readResultCode(QStringView text, qsizetype& at, CodeLayout layout);

} // namespace guesswork
