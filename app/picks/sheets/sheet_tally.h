#pragma once

#include "picks/sheets/sheet.h"

#include <map>
#include <optional>

// A sheet's rows as odds. Every row is counted or has a reason why not. Each function throws
// Failure only where the sheet as a whole cannot be used.
namespace guesswork {

enum class Fate : quint8 {
    Counted,
    // Left out:
    Heading,
    Summary,
    Empty,
    Skipped,
    // Bad, so that it is for the user to mend or skip them:
    NotANumber,
    NotWhole,
    OutOfRange,
    UnclearMark,
    BadWeight,
    MixedWeights,
    Repeated,
    NoName,
    NotAnItem,
};

constexpr bool isBad(Fate fate) {
    return fate >= Fate::NotANumber;
}

struct RowVerdict {
    Fate fate = Fate::Counted;
    int column = 0; ///< of the cell that it rests on
};

/// What the user has made of a row.
struct RowEdit {
    std::map<int, QString> cells; ///< by column; a row with any is no heading or summary
    bool skipped = false;
};
/// By index into Sheet::rows.
using RowEdits = std::map<std::size_t, RowEdit>;

struct SheetTally {
    Range range;
    std::vector<int> columns;         ///< those read: the picks, or the numbers and their weights
    std::vector<RowVerdict> verdicts; ///< one for each of Sheet::rows
    std::vector<double> weights;      ///< of the counted rows, for each number of the range
    QStringList names;                ///< one for each weight, in a table of names
    Count counted = 0;
    Count bad = 0;
};

/// How often each number was picked. Without a column, the only one that could hold picks is read.
SheetTally tallyPicks(const Sheet& sheet, std::optional<int> column, Range range,
                      const RowEdits& edits = {}, const Task& task = {});
/// From two columns: number, weight.
SheetTally tallyTable(const Sheet& sheet, Range range, const RowEdits& edits = {},
                      const Task& task = {});

/// Whether a table's weights stand beside words rather than numbers.
bool holdsNames(const Sheet& sheet);
/// From two columns: name, weight. Where there are `items`, only those may be named.
SheetTally tallyNames(const Sheet& sheet, const QStringList& items);

/// A cell as the user has left it.
const QString& cellOf(const Sheet& sheet, const RowEdits& edits, std::size_t row, int column);

} // namespace guesswork
