#pragma once

#include "picks/sheets/sheet.h"

namespace guesswork {

/// Reads text that is no table, given as rows of one cell. The sheet has one column, which holds
/// each line's answer, and a row for each number of a line of numbers. Throws Failure.
Sheet sheetOfLines(std::vector<SheetRow> lines, const Task& task);

} // namespace guesswork
