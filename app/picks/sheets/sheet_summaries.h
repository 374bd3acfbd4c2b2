#pragma once

#include "picks/sheets/sheet.h"

namespace guesswork {

/// Whom or what the rows of a sheet stand for. "Total" is no student, but may be an item.
enum class RowsOf { Students, NamedItems };

/// For each row, whether it sums up the others in this column, as a total or an average does.
/// The figures may have been worked out with or without the numbers that are not in `usable`.
std::vector<bool> summaryRows(const Sheet& sheet, int column, Range usable, RowsOf rowsOf,
                              const Task& task);

} // namespace guesswork
