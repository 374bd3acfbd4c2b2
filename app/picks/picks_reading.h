#pragma once

#include "picks/sheets/sheet_tally.h"

#include <functional>
#include <memory>

// The picks dialog's work off the GUI thread: from a source and the teacher's choices to a tally.
namespace guesswork {

using SheetSource = std::function<Sheet(const SheetOptions&, const Task&)>;

/// One way to read a sheet.
struct ColumnChoice {
    int column = 0;
    bool ofWeights = false;
    QString title;      ///< holds no word that a student may have written
    QString namedTitle; ///< with the column's heading, whatever that is
};

/// A source as it was first read, and the ways to go on from there.
struct OpenSheet {
    Sheet sheet;
    std::vector<ColumnChoice> choices;
    std::optional<std::size_t> likely; ///< among the choices; empty if it is for the teacher to say
};

struct PicksRequest {
    SheetSource source;
    QString encoding;
    QString worksheet;
    std::optional<std::size_t> choice; ///< among OpenSheet::choices
    TallyRequest tally;                ///< its column follows from the choice
};

struct PicksReading {
    std::shared_ptr<const OpenSheet> open;
    std::shared_ptr<const Sheet> sheet; ///< the one that was tallied
    std::optional<std::size_t> choice;
    RowEdits edits;
    SheetTally tally;
    QString failure; ///< why there is no tally

    bool ofWeights() const { return tally.columns.size() == 2; }
    /// Whether the teacher has to choose, mend or skip something.
    bool needsWork() const { return !failure.isEmpty() || tally.bad > 0 || tally.undecodedRow; }
    /// What was read and what is left to do. It quotes nothing, so it can be shown to a class.
    QString summary() const;
};

/// Reads the source only if `open` is null. Throws Failure if it cannot.
PicksReading readPicks(const PicksRequest& request, std::shared_ptr<const OpenSheet> open,
                       const Task& task);

} // namespace guesswork
