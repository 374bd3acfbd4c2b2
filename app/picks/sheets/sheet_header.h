#pragma once

#include "picks/sheets/sheet.h"

// Where a table's answers begin. The first two functions mark the rows above them as headings, and
// fill in Sheet::columns.
namespace guesswork {

/// False, with the sheet left as it was, if no column holds a number.
bool takeHeaderOfNumbers(Sheet& sheet);
/// For a table, of at least one row, whose answers are words.
void takeHeaderOfWords(Sheet& sheet);

/// Marks the header where it comes again, and rows such as "Period, 4" among the students.
void markLaterHeadings(Sheet& sheet);

} // namespace guesswork
