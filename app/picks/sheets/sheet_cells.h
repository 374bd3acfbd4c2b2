#pragma once

#include "picks/sheets/sheet.h"

// Each function throws Failure.
namespace guesswork {

/// As many as a spreadsheet can have.
constexpr Count mostSheetRows = 1'048'576;
constexpr Count mostSheetCells = 5'000'000;

/// What a cell of white space alone is: a table of symbols may list the space among its items.
enum class LoneSpaces { Empty, Kept };
QString trimmedCell(const QString& cell, LoneSpaces spaces);

/// Finds the separator and cuts the text into rows of equal width, leaving out the blank ones.
/// Fills in Sheet::rows and Sheet::separator.
Sheet splitIntoCells(QString text, LoneSpaces spaces, const Task& task);
/// A row of one cell for each line that is not blank.
std::vector<SheetRow> splitIntoLines(QString text);

/// Gives all rows the width of the widest.
void padRows(std::vector<SheetRow>& rows);
void checkSheetSize(Count rows, Count cells);

} // namespace guesswork
