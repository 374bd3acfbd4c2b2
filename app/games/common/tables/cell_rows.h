#pragma once

#include "games/common/tables/table_painter.h"

namespace guesswork {

/// A cell opened: a row for each x, between the heads and the minimum.
class CellRows {
public:
    /// Where not all rows fit, the best is in the middle until the list is `scrolled` by some rows.
    CellRows(TablePtr table, Range cell, const QRectF& room, double em, Count scrolled);

    Range inView() const { return inView_; }
    /// What is left of `scrolled` within the list's ends.
    Count scrolled() const { return scrolled_; }
    QRectF rectOf(Value x) const;
    std::optional<Value> rowAt(QPointF point) const;
    void paint(const Canvas& canvas, Value lit) const;

private:
    void paintRow(const Canvas& canvas, const QRectF& rect, const QStringList& texts,
                  Type type) const;

    TablePtr table_;
    Range cell_;
    Value best_;
    QRectF room_;
    double pitch_;
    Range inView_;
    Count scrolled_ = 0;
};

} // namespace guesswork
