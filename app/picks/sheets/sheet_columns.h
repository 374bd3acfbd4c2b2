#pragma once

#include "picks/sheets/sheet.h"

#include <span>

// Which columns of a sheet hold what.
namespace guesswork {

enum class Holding { AnyNumber, MostlyNumbers, MostlyWholeNumbers };

/// The first rows, where there are very many.
std::span<const SheetRow> rowsToJudgeBy(const Sheet& sheet);

std::vector<int> columnsHolding(const Sheet& sheet, Holding holding);
/// True of a column that counts 1, 2, 3…
bool numbersTheRows(const Sheet& sheet, int column);
/// Those that could hold the picks; at least one.
std::vector<int> pickColumns(const Sheet& sheet);

/// The row's first words outside this column: a student's name, or "Total".
QString labelOf(const SheetRow& row, int column);

} // namespace guesswork
