#pragma once

#include "feature/extension.h"

namespace guesswork {

/// The pictures of the panels on show.
void fillExportMenu(QMenu& menu, WindowContent& content, const Host& host);
/// The data behind them, in formats that few need.
void fillMoreExports(QMenu& menu, const Host& host);

} // namespace guesswork
