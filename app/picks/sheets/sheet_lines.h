#pragma once

#include "picks/sheets/sheet.h"

// Text that is no table, given as rows of one cell. The picks of one text share one form, the most
// common among its lines, and no line of another form is an answer. Each function throws Failure.
namespace guesswork {

/// The sheet has one column, with each line's last number, and a row for each number of a line of
/// numbers alone.
Sheet sheetOfLines(std::vector<SheetRow> rows, const Task& task);
/// The sheet has one column, with what each line says after the name of whoever says it.
Sheet sheetOfWordLines(std::vector<SheetRow> rows, const Task& task);

} // namespace guesswork
