#pragma once

#include "panels/board.h"

#include <functional>
#include <map>

namespace guesswork {

/// The part of a line that each row of a board shows. Rows share one scale, so that halving looks
/// like halving. Where a new one starts, a magnifier stands before the row, in a slot of its own.
class RowScales {
public:
    /// What a row shows, given what the row above shows.
    using Rule = std::function<Range(std::size_t row, Range above)>;

    RowScales(std::size_t rows, Range whole, const Rule& windowFor);

    struct Slot {
        std::size_t row;
        bool isMagnifier;
    };
    std::size_t slotCount() const { return rows_ + windows_.size() - 1; }
    Slot at(std::size_t slot) const;
    Range windowOf(std::size_t row) const { return std::prev(windows_.upper_bound(row))->second; }

    /// A funnel from the part of the row above that `row` shows, out to the width of the strip.
    void paintMagnifier(const Canvas& canvas, const QRectF& strip, std::size_t row) const;

private:
    std::size_t rows_;
    std::map<std::size_t, Range> windows_; ///< by the first row that shows it
};

/// Keeps the window until `left` is too thin to see in it. The next is `before`, what was left a
/// row earlier, so that the first bar at the new scale is still seen as a part of the last.
Range windowAfter(Range window, Range before, Range left);
/// `size` numbers of the window, with `left` as near their middle as can be.
Range windowAround(Range window, Range left, Count size);

/// A column at the right of a board, with how many candidates each row has.
class LeftColumn {
public:
    /// "25 left"; a narrow board has the count alone.
    using Wording = QString (*)(Count);

    /// It takes no room where the counts are withheld.
    LeftColumn(const Canvas& canvas, const QRectF& body, const Frame& frame, Count most,
               Wording wording);

    double width() const { return width_; }
    void paint(QPointF right, Count left, bool current) const;

private:
    QString textOf(Count left) const;

    const Canvas& canvas_;
    Wording wording_;
    bool roomy_;
    double width_ = 0;
};

/// Where a guess's box would hide a thin bar, moves it to the side of the bar that has more room,
/// and draws a pointer to the bar. Otherwise returns the box as it is.
QRectF clearOfBar(const Canvas& canvas, QRectF box, const QRectF& bar, const QRectF& lane,
                  const QColor& pointer);

} // namespace guesswork
