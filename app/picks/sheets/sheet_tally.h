#pragma once

#include "picks/sheets/sheet.h"

#include <map>
#include <optional>

// A sheet's rows as odds. Every row is counted or has a reason why not. Each function throws
// Failure only where the sheet as a whole cannot be used.
namespace guesswork {

struct GameUi;

enum class Fate : quint8 {
    Counted,
    // Left out:
    Heading,
    Speaker,
    Hidden,
    Summary,
    Empty,
    Skipped,
    // Bad, so that it is for the user to mend or skip them:
    NotANumber,
    OtherForm,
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
    std::map<int, QString>
        cells; ///< by column; a row with any is an answer, whatever it was taken for
    bool skipped = false;
};
/// By index into Sheet::rows.
using RowEdits = std::map<std::size_t, RowEdit>;

struct TallyRequest {
    /// Whether numbers alone, or words too, may be what is picked or weighed.
    enum class Items { Numbers, NumbersOrNames, Names };

    Range range;
    bool ofWeights = false;    ///< the sheet has a row to each item, and not to each student
    std::optional<int> column; ///< of the picks or the weights; if empty, the one that could be
    Items items = Items::Numbers;
    QStringList names; ///< the only ones that may be used, if there are any
    RowEdits edits;
};

/// A game with a range of its own takes a table of numbers as the other games do.
TallyRequest::Items itemsTakenBy(const GameUi& game);

struct SheetTally {
    Range range;
    std::vector<int> columns;         ///< those read: the picks, or the items and their weights
    std::vector<RowVerdict> verdicts; ///< one for each of Sheet::rows
    std::vector<double> weights;      ///< of the counted rows, for each number of the range
    QStringList names;                ///< one for each weight, where the items are words
    Count counted = 0;
    Count bad = 0;
    /// The first row whose reading rests on text that does not decode. The tally is then not to be
    /// used.
    std::optional<Count> undecodedRow;
};

SheetTally tallySheet(const Sheet& sheet, const TallyRequest& request, const Task& task = {});

/// A cell as the user has left it.
const QString& cellOf(const Sheet& sheet, const RowEdits& edits, std::size_t row, int column);

} // namespace guesswork
