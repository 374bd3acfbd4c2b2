#pragma once

#include "handouts/paper/paper.h"

namespace guesswork {

/// Starts a worksheet or its key on a new page. `variant` may be empty.
void startSheet(Paper& paper, const QString& title, const QString& variant, bool isKey);

/// To write an answer on.
QString blankLine();

} // namespace guesswork
