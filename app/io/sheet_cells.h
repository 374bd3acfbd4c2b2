#pragma once

#include "io/sheet.h"

namespace guesswork {

/// As many as a spreadsheet can have.
constexpr Count mostSheetRows = 1'048'576;
constexpr Count mostSheetCells = 5'000'000;

/// Finds the separator and cuts the text into rows of equal width, leaving out the empty ones.
/// Fills in Sheet::rows and Sheet::separator. Throws Failure.
Sheet splitIntoCells(QString text);

/// The columns in which at least half of the filled cells are numbers, or whole numbers.
std::vector<int> columnsOfNumbers(const Sheet& sheet, bool wholeOnly);

} // namespace guesswork
