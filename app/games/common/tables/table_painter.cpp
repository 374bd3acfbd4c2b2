#include "games/common/tables/table_painter.h"

#include "base/format.h"
#include "widgets/ticks.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

QRectF TableView::rectOf(Range interval) const {
    return {grid.topLeft() + QPointF(static_cast<double>(interval.high - first.high) * cell.width(),
                                     static_cast<double>(interval.low - first.low) * cell.height()),
            cell};
}

std::optional<Range> TableView::cellAt(QPointF point) const {
    const Range interval{first.low + static_cast<Value>((point.y() - grid.top()) / cell.height()),
                         first.high + static_cast<Value>((point.x() - grid.left()) / cell.width())};
    return grid.contains(point) && order.has(interval) ? std::optional(interval) : std::nullopt;
}

std::array<QColor, 2> sideColors(const Colors& colors) {
    return {colors.rivals[1], colors.rivals[2]};
}

namespace {

class TablePainter {
public:
    TablePainter(const Canvas& canvas, const TableView& view, const Frame& frame,
                 const IntervalTable& table)
        : canvas_(canvas), colors_(canvas.colors), view_(view), frame_(frame), table_(table),
          order_(view.order), filled_(frame.stepsWorking() ? frame.workingShown() : order_.cells()),
          rows_(inView(view.first.low, order_.rows(), view.grid.height() / view.cell.height())),
          columns_(
              inView(view.first.high, order_.columns(), view.grid.width() / view.cell.width())) {}

    void paint(const std::optional<OpenCell>& open) const {
        if (view_.cell.height() >= 9 && view_.cell.width() >= 9)
            paintCells(open);
        else
            paintHeat();
        paintAxes();
        if (frame_.tree && !frame_.stepsWorking())
            for (const TreeNode& node : frame_.tree->nodes)
                if (node.role == TreeNode::Role::Taken || node.role == TreeNode::Role::Now)
                    outline(table_.cellOf(node.span), colors_.ink, 2);
        if (!open)
            return;
        if (open->x) {
            const auto [low, high] = open->cell;
            const Count given = order_.has({low, low - 1}) ? 0 : 1;
            const auto [left, right] = sideColors(colors_);
            outline({low, low - 1 + given}, {low, high - 1}, left, 1.5);
            outline({low + 1, high}, {high + 1 - given, high}, right, 1.5);
            outline({low, *open->x - 1}, left, 4);
            outline({*open->x + 1, high}, right, 4);
        }
        outline(open->cell, colors_.orange, 4);
    }

private:
    static Range inView(Value first, Range all, double cells) {
        return {first, std::min(all.high,
                                first + std::max<Value>(1, static_cast<Value>(cells + 1e-6)) - 1)};
    }
    bool isFilled(Range cell) const { return order_.indexOf(cell) < filled_; }
    /// The cell of the whole game, while the scene withholds its figure.
    bool isAsked(Range cell) const {
        return cell == order_.items() && !frame_.shows(Figure::Exact);
    }
    /// Light enough throughout for the ink to stay readable on it.
    QColor colorOf(Range cell, double strongest) const {
        return isFilled(cell) && !isAsked(cell)
                   ? blend(colors_.card, colors_.blue, 0.07 + strongest * table_.heat(cell))
                   : colors_.window;
    }

    /// The colour of a cell that the open one reads for its lit x; invalid for any other.
    QColor litColor(Range cell, const std::optional<OpenCell>& open) const {
        if (!open || !open->x)
            return {};
        if (cell == Range{open->cell.low, *open->x - 1})
            return sideColors(colors_)[0];
        return cell == Range{*open->x + 1, open->cell.high} ? sideColors(colors_)[1] : QColor();
    }

    void paintCells(const std::optional<OpenCell>& open) const {
        const QString widest = table_.figure(order_.items());
        const double height = view_.cell.height() / canvas_.em;
        Type type{std::clamp(1.25, 0.4 * height, 0.72 * height), colors_.ink, QFont::Medium};
        type.size *= std::min(1.0, (0.9 * view_.cell.width() - 3) / canvas_.width(widest, type));
        const bool numbered =
            qRound(type.size * canvas_.em) >= qRound(canvas_.leastSize() * canvas_.em);
        for (Value low = rows_.low; low <= rows_.high; ++low)
            for (Value high = columns_.low; high <= columns_.high; ++high) {
                const Range cell{low, high};
                if (!order_.has(cell))
                    continue;
                const QRectF rect = view_.rectOf(cell);
                const QColor lit = litColor(cell, open);
                canvas_.painter.fillRect(rect.adjusted(0.5, 0.5, -0.5, -0.5).toRect(),
                                         lit.isValid() ? lit
                                                       : colorOf(cell, numbered ? 0.42 : 0.9));
                type.color = lit.isValid() ? colors_.onStrong : colors_.ink;
                if (numbered && isFilled(cell))
                    canvas_.label(rect.center(),
                                  isAsked(cell) ? QStringLiteral("?") : table_.figure(cell), type);
            }
    }

    void paintHeat() const {
        constexpr Count mostSamples = 256;
        const auto across = static_cast<int>(std::min(columns_.size(), mostSamples));
        const auto down = static_cast<int>(std::min(rows_.size(), mostSamples));
        QImage heat(across, down, QImage::Format_RGB32);
        for (int y = 0; y < down; ++y)
            for (int x = 0; x < across; ++x) {
                const Range cell{rows_.low + y * rows_.size() / down,
                                 columns_.low + x * columns_.size() / across};
                heat.setPixel(x, y, (order_.has(cell) ? colorOf(cell, 0.9) : colors_.card).rgb());
            }
        canvas_.painter.drawImage(view_.rectOf({rows_.low, columns_.low}) |
                                      view_.rectOf({rows_.high, columns_.high}),
                                  heat);
    }

    void paintAxes() const {
        const Type type{TextSize::caption, colors_.muted};
        const double widest = std::max(canvas_.width(numberText(order_.columns().low), type),
                                       canvas_.width(numberText(order_.columns().high), type)) +
                              0.25 * canvas_.em;
        for (const Value high : roundTicks(columns_, static_cast<double>(columns_.size()) *
                                                         view_.cell.width() / widest))
            canvas_.label({view_.rectOf({high, high}).center().x(),
                           view_.grid.top() - Spacing::gap * canvas_.em},
                          numberText(high), type);
        for (const Value low : roundTicks(rows_, static_cast<double>(rows_.size()) *
                                                     view_.cell.height() / (0.85 * canvas_.em)))
            canvas_.label({view_.grid.left() - Spacing::tight * canvas_.em,
                           view_.rectOf({low, low}).center().y()},
                          numberText(low), type, Qt::AlignRight);
    }

    void outline(Range cell, const QColor& color, double thickness) const {
        outline(cell, cell, color, thickness);
    }
    void outline(Range from, Range to, const QColor& color, double thickness) const {
        if (!order_.has(from) || !order_.has(to))
            return;
        const QRectF all =
            view_.rectOf({rows_.low, columns_.low}) | view_.rectOf({rows_.high, columns_.high});
        const QRectF rect = (view_.rectOf(from) | view_.rectOf(to)) & all;
        if (!rect.isEmpty())
            canvas_.box(rect, {}, 2, color, std::min(thickness, 1.5 + view_.cell.height() / 14));
    }

    const Canvas& canvas_;
    const Colors& colors_;
    const TableView& view_;
    const Frame& frame_;
    const IntervalTable& table_;
    TableOrder order_;
    Count filled_;
    Range rows_;
    Range columns_;
};

} // namespace

void paintTable(const Canvas& canvas, const TableView& view, const Frame& frame,
                const IntervalTable& table, const std::optional<OpenCell>& open) {
    TablePainter(canvas, view, frame, table).paint(open);
}

} // namespace guesswork
