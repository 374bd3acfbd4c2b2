#pragma once

#include "picks/sheets/sheet_tally.h"

#include <functional>
#include <memory>

// The picks dialog's work off the GUI thread: from a source and the teacher's choices to a tally.
namespace guesswork {

using SheetSource = std::function<Sheet(const SheetOptions&, const Task&)>;

/// What may be chosen in place of a column.
constexpr int asTable = -1;
constexpr int unchosen = -2;

struct PicksRequest {
    SheetSource source;
    QString encoding;
    int column = unchosen;
    Range range;
    RowEdits edits;
};

/// A sheet as it was first read, and the ways to go on from there.
struct OpenSheet {
    Sheet sheet;
    QList<std::pair<QString, int>> columns; ///< those with numbers, by titles that name no student
    std::vector<int> likelyColumns;
    std::vector<int> numberColumns;
    bool mayBeTable = false;
};

struct PicksReading {
    std::shared_ptr<const OpenSheet> open;
    std::shared_ptr<const Sheet> sheet; ///< the one that was tallied
    int column = unchosen;
    RowEdits edits;
    SheetTally tally;
    QString failure; ///< why there is no tally
};

/// Reads the source only if `open` is null. Throws Failure if it cannot.
PicksReading readPicks(const PicksRequest& request, std::shared_ptr<const OpenSheet> open,
                       const Task& task);

} // namespace guesswork
