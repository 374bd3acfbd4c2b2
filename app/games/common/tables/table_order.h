#pragma once

#include "guesswork/types.h"

namespace guesswork {

/// The cells of a table of intervals, in the order in which it fills: by length, then from the
/// left. A cell has row `low` and column `high`. With gaps, the empty intervals {i, i − 1} are
/// cells too.
class TableOrder {
public:
    TableOrder(Range items, bool withGaps) : items_(items), gaps_(withGaps ? 1 : 0) {}

    Range items() const { return items_; }
    Range rows() const { return {items_.low, items_.high + gaps_}; }
    Range columns() const { return {items_.low - gaps_, items_.high}; }
    bool has(Range cell) const {
        return rows().contains(cell.low) && columns().contains(cell.high) && diagonalOf(cell) >= 0;
    }

    Count cells() const { return cellsBefore(rows().size()); }
    Count indexOf(Range cell) const {
        return cellsBefore(diagonalOf(cell)) + cell.low - items_.low;
    }
    Range cellAt(Count index) const {
        const Count diagonal = diagonalAt(index);
        const Value low = items_.low + index - cellsBefore(diagonal);
        return {low, low + diagonal - gaps_};
    }
    /// The cells filled once the diagonal with this cell is done.
    Count endOfDiagonal(Count index) const { return cellsBefore(diagonalAt(index) + 1); }

    bool operator==(const TableOrder&) const = default;

private:
    Count diagonalOf(Range cell) const { return cell.high - cell.low + gaps_; }
    Count cellsBefore(Count diagonal) const {
        return diagonal * (2 * rows().size() - diagonal + 1) / 2;
    }
    Count diagonalAt(Count index) const {
        Count diagonal = 0;
        while (diagonal + 1 < rows().size() && cellsBefore(diagonal + 1) <= index)
            ++diagonal;
        return diagonal;
    }

    Range items_;
    Count gaps_;
};

} // namespace guesswork
