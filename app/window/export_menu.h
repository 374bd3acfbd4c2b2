#pragma once

#include "feature/extension.h"

namespace guesswork {

/// The pictures of the panels on show, and the data behind them.
void fillExportMenu(QMenu& menu, WindowContent& content, const Host& host);

} // namespace guesswork
