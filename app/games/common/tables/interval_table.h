#pragma once

#include "games/common/tables/table_order.h"

#include <QStringList>

#include <memory>

namespace guesswork {

/// A table of dynamic programming, written out: each cell is the least that any x in its interval
/// makes of the cells on both sides of x.
class IntervalTable {
public:
    virtual ~IntervalTable() = default;

    virtual TableOrder order() const = 0;
    /// The cell of a position's span, and back.
    virtual Range cellOf(Range span) const { return span; }
    virtual Range spanOf(Range cell) const { return cell; }

    /// From 0 to 1 for the whole.
    virtual double heat(Range cell) const = 0;
    virtual QString figure(Range cell) const = 0;
    /// Whether it is known without reading other cells.
    virtual bool isGiven(Range cell) const = 0;
    /// The lowest x that achieves a cell that is not given.
    virtual Value bestOf(Range cell) const = 0;

    /// Five each: x, its left side, its right side, one more term, and what they come to.
    virtual QStringList heads() const = 0;
    virtual QStringList row(Range cell, Value x) const = 0;

    /// The rule for any cell.
    virtual QString formula() const = 0;
    /// The same for one cell, with its figures.
    virtual QString recurrence(Range cell) const = 0;
    /// What the class is told as the cell is filled.
    virtual QString sentence(Range cell) const = 0;
};

using TablePtr = std::shared_ptr<const IntervalTable>;

} // namespace guesswork
