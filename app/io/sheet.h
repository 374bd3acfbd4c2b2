#pragma once

#include "guesswork/types.h"

#include <QStringList>

#include <optional>
#include <vector>

// A class's picks or a table of odds, as a spreadsheet saves it or a teacher pastes it.
// Each function throws Failure, naming the row or column at fault.
namespace guesswork {

struct SheetRow {
    Count number = 0;  ///< as the spreadsheet shows it, from 1
    QStringList cells; ///< in Sheet::rows, one for each column
};

struct Sheet {
    QStringList columns;             ///< the header's names, or "1", "2"… where it has none
    std::vector<SheetRow> rows;      ///< without the title, the header and empty rows
    std::vector<int> numericColumns; ///< those that could hold the picks
    /// For the user to be told of: titles, totals, and a header that might be a mistyped pick.
    std::vector<SheetRow> leftOut;
    char separator = 0; ///< between its cells; 0 for a single column
};

Sheet readSheetFile(const QString& path);
/// Also takes picks typed on one line: "7 7 3" or "7, 7, 3".
Sheet readSheetText(const QString& text);

/// A sentence for each row that is left out.
QStringList leftOutLines(const Sheet& sheet);

/// How often each number of the range was picked. Without a column, the only numeric one is read.
std::vector<double> weightsFromPicks(const Sheet& sheet, std::optional<int> column, Range range);
/// From two columns: number, weight.
std::vector<double> weightsFromTable(const Sheet& sheet, Range range);

} // namespace guesswork
