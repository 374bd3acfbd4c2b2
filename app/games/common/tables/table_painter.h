#pragma once

#include "games/common/tables/interval_table.h"
#include "model/frame.h"
#include "widgets/canvas.h"

namespace guesswork {

/// The part of a table that is in view.
struct TableView {
    TableOrder order;
    QRectF grid;
    Range first; ///< the cell at the top left
    QSizeF cell; ///< in pixels

    QRectF rectOf(Range interval) const;
    std::optional<Range> cellAt(QPointF point) const;
};

/// A cell whose working is on show, and the x whose two sides are lit; none in a given cell.
struct OpenCell {
    Range cell;
    std::optional<Value> x;
};

/// Of the cell to the left of x, and of that to its right.
std::array<QColor, 2> sideColors(const Colors& colors);

/// The heat map, the cells of the tree's nodes, and the cells that the open one reads.
void paintTable(const Canvas& canvas, const TableView& view, const Frame& frame,
                const IntervalTable& table, const std::optional<OpenCell>& open);

} // namespace guesswork
