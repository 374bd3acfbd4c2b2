#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "games/list/item_shelf.h"
#include "games/list/list_axis.h"
#include "games/list/list_game.h"
#include "games/list/sorted_list.h"
#include "list/facts.h"
#include "number/facts.h"
#include "panels/cells.h"
#include "panels/row_scales.h"
#include "shared/referee.h"
#include "widgets/crowd.h"

#include <algorithm>

namespace guesswork {
namespace {

/// A row per look. A row of too many items is a bar, at one scale for as long as it can be seen.
class ListRows : BoardPainter {
public:
    using BoardPainter::BoardPainter;

    BoardMap paint() {
        const bool uneven = hasOdds(setup_);
        const double axisHeight = 2.3 * em_;
        const double gutter = std::max(canvas_.width(QString::number(rowCount()), {}) + 0.9 * em_,
                                       (uneven ? 2.7 : 1.4) * em_);
        track_ = body_.adjusted(gutter, 0, -1.4 * em_ - counts_.width(), -axisHeight);
        measureItems();
        // Nobody can point at a handout to learn what its bars hold.
        if (input_.frame.isForHandout && setup_.length > capacity_) {
            body_.adjust(0, paintItemShelf(canvas_, body_, input_, itemWidth_), 0, 0);
            track_.setTop(body_.top());
        }
        const double height = track_.height() * (uneven ? 0.72 : 1);
        scales_ = {rowCount(), {0, setup_.length - 1}, [this](std::size_t row, Range above) {
                       return windowFor(row, above);
                   }};
        const Rows rows = rowsInView(height, 1.4 * em_, scales_.slotCount());
        const std::size_t end = rows.first + rows.shown;
        const std::size_t last = scales_.at(end - 1).row;
        pitch_ = std::min(std::clamp(height / guessBound(setup_.length), 1.8 * em_,
                                     std::clamp(track_.width() / static_cast<double>(setup_.length),
                                                3.2 * em_, 4.6 * em_)),
                          height / static_cast<double>(rows.shown));

        const auto topOf = [&](std::size_t slot) {
            return track_.top() + static_cast<double>(slot - rows.first) * pitch_;
        };
        for (std::size_t slot = rows.first; slot < end; ++slot) {
            const QRectF strip(track_.left(), topOf(slot), track_.width(), cellHeight());
            const double gap = pitch_ - cellHeight();
            if (const auto [row, isMagnifier] = scales_.at(slot); isMagnifier)
                scales_.paintMagnifier(
                    canvas_, strip.adjusted(0, slot == rows.first ? 0 : -gap, 0, gap), row);
            else
                paintRow(row, strip);
        }

        BoardMap map{scaleOf(last),
                     {},
                     paintScrolling({body_.topLeft(), QSizeF(body_.width(), height)}, rows)};
        const std::optional<Count> mid = guessOf(last);
        const bool found = line_.isOver() && end == rows.all;
        // The marks follow the last row down, so that they stand right under its cells.
        const QRectF axis(body_.left(), topOf(end) - Spacing::hair * em_, body_.width(),
                          axisHeight);
        if (!input_.frame.isPlain())
            paintIndices(canvas_, axis, map.scale, leftIn(last),
                         found && isAbsent() ? std::nullopt : mid);
        if (uneven) {
            map.odds = QRectF(QPointF(track_.left(), axis.bottom() + Spacing::hair * em_),
                              QPointF(track_.right(), body_.bottom()));
            paintListOdds(canvas_, map.odds, map.scale, input_);
        }
        if (!scales_.at(end - 1).isMagnifier)
            paintHover(last, topOf(end - 1));
        return map;
    }

private:
    QString textOf(Count index) const { return itemText(*input_.frame.scene, index); }
    double cellHeight() const { return (setup_.length > capacity_ ? 0.8 : 0.86) * pitch_; }
    bool isAbsent() const { return line_.isOver() && gapOfSecret(line_.position()->span().low); }
    NumberScale scaleOf(std::size_t row) const {
        return {scales_.windowOf(row), track_.left(), track_.right()};
    }
    bool hasCells(std::size_t row) const { return scales_.windowOf(row).size() <= capacity_; }

    std::optional<Count> guessOf(std::size_t row) const {
        return row < line_.guessesShown() ? std::optional(line_.turns[row]->move.guess)
                                          : std::nullopt;
    }
    Range leftBefore(std::size_t row) const {
        return itemsAmong((row == 0 ? line_.start : line_.turns[row - 1]->after)->span());
    }
    /// The last row of a search that fails shows `low` and `high` crossed.
    Range leftIn(std::size_t row) const {
        return leftBefore(row + 1 == rowCount() && isAbsent() ? row + 1 : row);
    }

    /// A few long items do not decide the width of all: they alone are shrunk or cut short.
    void measureItems() {
        constexpr double leastSize = 0.75;
        constexpr Count mostMeasured = 40;
        const Count count = std::min(setup_.length, mostMeasured);
        std::vector<double> widths;
        for (Count sample = 1; sample <= count; ++sample)
            widths.push_back(
                canvas_.width(textOf(sample * setup_.length / count - 1), {1, {}, QFont::Medium}));
        std::ranges::sort(widths);
        itemWidth_ = std::clamp(widths[widths.size() * 3 / 4], 0.5 * em_, 8 * em_);
        const auto cellsIn = [&](double width) {
            return static_cast<Count>(width / (leastSize * itemWidth_ + Spacing::gap * em_));
        };
        // The items matter more than their counts.
        showsCounts_ = cellsIn(track_.width()) >= setup_.length ||
                       cellsIn(track_.width() + counts_.width()) < setup_.length;
        if (!showsCounts_)
            track_.adjust(0, 0, counts_.width(), 0);
        capacity_ = std::max<Count>(3, cellsIn(track_.width()));
    }

    Range windowFor(std::size_t row, Range above) const {
        if (above.size() <= capacity_)
            return above;
        // Items are worth a new scale a little sooner than a bar is.
        constexpr Count thin = 12;
        const Range left = leftBefore(row);
        const Range before = leftBefore(row - 1);
        if (left.size() > capacity_ || (left.size() > 1 && left.size() * thin >= above.size()))
            return windowAfter(above, before, left);
        return before.size() <= capacity_
                   ? before
                   : windowAround(above, left, std::min(capacity_, 2 * left.size() + 1));
    }

    CellLook lookOfGuess(std::size_t row) const {
        if (clashes(line_, row))
            return CellLook::Wrong;
        return row + 1 == rowCount() && !isAbsent() ? CellLook::Now : CellLook::Looked;
    }

    /// As wide as its text needs, where the row has no cells.
    QRectF cellOf(std::size_t row, Count index, double top) const {
        const NumberScale scale = scaleOf(row);
        const double pitch = scale.edge(scale.numbers().low + 1) - track_.left();
        const double wanted = std::clamp(canvas_.width(textOf(index), {}), itemWidth_, 10 * em_);
        QRectF cell(0, top,
                    hasCells(row) ? pitch - std::min(Spacing::hair * em_, 0.08 * pitch)
                                  : std::max(pitch, 1.15 * wanted + Spacing::wide * em_),
                    cellHeight());
        cell.moveCenter({scale.middle(index), cell.center().y()});
        return keptWithin(cell, track_);
    }

    /// All the cells of a row have one size of text.
    Canvas canvasFor(const QRectF& cell) const {
        const double fitting = (cell.width() - Spacing::hair * em_) / (1.15 * itemWidth_);
        return canvas_.scaled(std::min(fitting, std::max(1.0, pitch_ / (2.2 * em_))));
    }

    void paintRow(std::size_t row, const QRectF& strip) const {
        const bool current = row + 1 == rowCount();
        const Type side{TextSize::label, current ? colors_.ink : colors_.muted,
                        current ? QFont::Bold : QFont::Normal};
        canvas_.label({body_.left(), strip.center().y()}, QString::number(row + 1), side,
                      Qt::AlignLeft);
        if (showsCounts_)
            counts_.paint({body_.right(), strip.center().y()}, leftBefore(row).size(), current);
        const std::optional<Count> guess = guessOf(row);
        QRectF cell = guess ? cellOf(row, *guess, strip.top()) : QRectF();
        if (hasCells(row))
            paintCells(row, strip);
        else
            cell = paintBar(row, strip, cell);
        if (guess)
            paintCell(canvasFor(cell), cell, textOf(*guess), lookOfGuess(row));
        if (current && isAbsent())
            paintGap(row, strip);
        if (row >= line_.answersShown())
            return;
        const Answer answer = line_.turns[row]->turn().answer;
        canvas_.label({track_.right() + 0.75 * em_, strip.center().y()},
                      answer == Answer::Correct
                          ? QStringLiteral("✓")
                          : (answer == Answer::Higher ? QStringLiteral("→") : QStringLiteral("←")),
                      {TextSize::body, clashes(line_, row) ? colors_.red : colors_.ink});
    }

    void paintCells(std::size_t row, const QRectF& strip) const {
        const Range window = scales_.windowOf(row);
        const bool fading = row > 0 && row == line_.answersShown() && input_.motion < 1;
        for (Count index = window.low; index <= window.high; ++index) {
            if (index == guessOf(row))
                continue;
            const QRectF cell = cellOf(row, index, strip.top());
            const bool left = leftIn(row).contains(index);
            paintCell(canvasFor(cell), cell, textOf(index),
                      left ? CellLook::Possible : CellLook::RuledOut);
            if (fading && !left && leftBefore(row - 1).contains(index)) {
                canvas_.painter.setOpacity(1 - input_.motion);
                paintCell(canvasFor(cell), cell, textOf(index), CellLook::Possible);
                canvas_.painter.setOpacity(1);
            }
        }
    }

    /// Returns where the cell of the row's guess, if it has one, leaves the bar in view.
    QRectF paintBar(std::size_t row, const QRectF& strip, QRectF cell) const {
        const Range left = leftIn(row);
        const NumberScale scale = scaleOf(row);
        paintCell(canvas_, strip, {}, CellLook::RuledOut);
        if (left.empty())
            return cell;
        const QRectF bar(QPointF(scale.edge(left.low), strip.top()),
                         QPointF(scale.edge(left.high + 1), strip.bottom()));
        canvas_.box(bar, blend(colors_.paleBlue, colors_.blue, 0.15),
                    std::min(Spacing::tight * em_, bar.width() / 3));
        Crowd crowd(bar.adjusted(0, -em_, 0, em_));
        const double inset = Spacing::beside * em_;
        if (guessOf(row)) {
            cell = clearOfBar(canvas_, cell, bar, strip,
                              lookOfGuess(row) == CellLook::Now ? colors_.orange : colors_.blue);
            crowd.reserve(cell.adjusted(-em_ / 4, 0, em_ / 4, 0));
        }
        const Scene& scene = *input_.frame.scene;
        const Type type{TextSize::label, colors_.ink};
        crowd.label(canvas_, {bar.left() + inset, bar.center().y()},
                    guessLabel(scene, left.low) + " …", type, Qt::AlignLeft);
        crowd.label(canvas_, {bar.right() - inset, bar.center().y()},
                    "… " + guessLabel(scene, left.high), type, Qt::AlignRight);
        return cell;
    }

    /// Beside the item that was looked at last, which ruled out the rest.
    void paintGap(std::size_t row, const QRectF& strip) const {
        const Count gap = leftIn(row).low;
        const Count last = line_.turns[row]->move.guess;
        const QRectF cell = cellOf(row, last, strip.top());
        const double x = gap > last ? cell.right() + 0.1 * em_ : cell.left() - 0.1 * em_;
        canvas_.box(
            {x - 0.17 * em_, strip.top() - 0.1 * em_, 0.34 * em_, strip.height() + 0.2 * em_},
            colors_.orange, 0.17 * em_);
    }

    void paintHover(std::size_t row, double top) const {
        const auto index = input_.hover.value;
        if (!index || !scales_.windowOf(row).contains(*index))
            return;
        const QRectF cell = cellOf(row, *index, top);
        if (!hasCells(row))
            paintCell(canvasFor(cell), cell, textOf(*index), CellLook::Looked);
        canvas_.box(cell, {}, Spacing::tight * em_, colors_.ink, 2);
    }

    QRectF track_;
    double pitch_ = 0;
    double itemWidth_ = 0;
    Count capacity_ = 0; ///< the most cells in a row
    bool showsCounts_ = true;
    RowScales scales_{0, {}, {}};
    LeftColumn counts_{canvas_, body_, input_.frame, setup_.length, [](Count left) {
                           return Text::tr("%1 item(s)", "", pluralOf(left)).arg(countText(left));
                       }};
};

} // namespace

BoardMap ListBoard::paint(const Canvas& canvas, const QRectF& body, const BoardInput& input) const {
    if (input.frame.setup().length > 0)
        return ListRows(canvas, body, input).paint();
    canvas.paragraph(body, Text::tr("An empty list: low = 0, high = −1"),
                     {TextSize::title, canvas.colors.muted});
    return {};
}

QStringList ListBoard::figures(const Frame& frame) const {
    if (!frame.shows(Figure::Left))
        return {};
    const Range left = frame.line().position()->span();
    const Count items = itemsAmong(left).size();
    const Count gaps = left.size() - items;
    QStringList parts{Text::tr("%1 of %2 item(s) left", "", pluralOf(frame.setup().length))
                          .arg(countText(items), countText(frame.setup().length))};
    if (!frame.isPlain())
        parts << Text::tr("%1 gap(s)", "", pluralOf(gaps)).arg(countText(gaps));
    return parts;
}

bool ListBoard::isTall(const Setup& setup) const {
    return hasOdds(setup) || setup.length >= 16;
}

} // namespace guesswork
