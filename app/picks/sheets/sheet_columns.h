#pragma once

#include "picks/sheets/sheet.h"

#include <functional>
#include <span>

// Which columns of a sheet hold what.
namespace guesswork {

enum class Holding { AnyNumber, MostlyNumbers, MostlyWholeNumbers };

/// The first rows, where there are very many.
std::span<const SheetRow> rowsToJudgeBy(const Sheet& sheet);

/// Narrows the columns to those that are wanted, unless none is.
void keepIfAny(std::vector<int>& columns, const std::function<bool(int)>& wanted);

/// Those in which some answer is written.
std::vector<int> filledColumns(const Sheet& sheet);
std::vector<int> columnsHolding(const Sheet& sheet, Holding holding);
/// True of a column that counts 1, 2, 3…
bool numbersTheRows(const Sheet& sheet, int column);

/// Whether more of a column's answers are words than numbers.
bool holdsWords(const Sheet& sheet, int column);
/// Whether some column has numbers, and not just one or two among words.
bool hasNumberColumn(const Sheet& sheet);
/// Those that could hold the picks; at least one. Words are taken only where numbers are lacking.
std::vector<int> pickColumns(const Sheet& sheet, bool takesWords = false);

/// What a worksheet holds. A cover has a few numbers at most, such as a room and a year.
enum class PicksHeld { None, Few, Column };
PicksHeld picksIn(const Sheet& sheet, const SheetOptions& options);

/// The row's first words outside this column: a student's name, or "Total".
QString labelOf(const SheetRow& row, int column);

/// The first of these names, each in quotation marks, for a message.
QString quotedList(QStringList names);
QString quotedColumns(const Sheet& sheet, const std::vector<int>& columns);

} // namespace guesswork
