#pragma once

#include "picks/sheets/sheet.h"

namespace guesswork {

/// For each row, whether it sums up the others in this column, as a total or an average does.
/// The figures may have been worked out with or without the numbers that are not in `usable`.
std::vector<bool> summaryRows(const Sheet& sheet, int column, Range usable, const Task& task);

} // namespace guesswork
