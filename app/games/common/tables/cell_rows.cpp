#include "games/common/tables/cell_rows.h"

#include <QCoreApplication>

#include <algorithm>

namespace guesswork {

CellRows::CellRows(TablePtr table, Range cell, const QRectF& room, double em, Count scrolled)
    : table_(std::move(table)), cell_(cell), best_(table_->bestOf(cell)), room_(room),
      pitch_(std::clamp(room.height() / static_cast<double>(cell.size() + 2), 1.1 * em,
                        Spacing::row * em)) {
    const Count rows =
        std::clamp<Count>(static_cast<Count>(room.height() / pitch_ + 1e-6) - 2, 1, cell.size());
    const auto within = [&](Value x) { return std::clamp(x, cell.low, cell.high - rows + 1); };
    const Value usual = within(best_ - rows / 2);
    const Value first = within(usual + scrolled);
    inView_ = {first, first + rows - 1};
    scrolled_ = first - usual;
}

QRectF CellRows::rectOf(Value x) const {
    return {room_.left(), room_.top() + static_cast<double>(x - inView_.low + 1) * pitch_,
            room_.width(), pitch_};
}

std::optional<Value> CellRows::rowAt(QPointF point) const {
    for (Value x = inView_.low; x <= inView_.high; ++x)
        if (rectOf(x).contains(point))
            return x;
    return {};
}

void CellRows::paintRow(const Canvas& canvas, const QRectF& rect, const QStringList& texts,
                        Type type) const {
    constexpr std::array edges{0.0, 0.14, 0.34, 0.54, 0.73, 0.98};
    const auto [left, right] = sideColors(canvas.colors);
    const std::array inks{type.color, left, right, type.color, type.color};
    for (int column = 0; column < std::ssize(inks); ++column) {
        type.color = inks[column];
        canvas.text({rect.left() + edges[column] * rect.width(), rect.top(),
                     (edges[column + 1] - edges[column]) * rect.width(), rect.height()},
                    texts[column], type, Qt::AlignRight);
    }
}

void CellRows::paint(const Canvas& canvas, Value lit) const {
    const Colors& colors = canvas.colors;
    const double size =
        std::min({TextSize::body, 0.78 * pitch_ / canvas.em, room_.width() / (16 * canvas.em)});
    paintRow(canvas, rectOf(inView_.low - 1), table_->heads(),
             {std::min(size, std::max(0.92 * size, canvas.leastSize())), colors.muted});
    for (Value x = inView_.low; x <= inView_.high; ++x) {
        if (x == best_ || x == lit)
            canvas.box(rectOf(x), x == best_ ? colors.paleOrange : colors.paleGrey,
                       Spacing::tight * canvas.em);
        paintRow(canvas, rectOf(x), table_->row(cell_, x),
                 {size, colors.ink, x == best_ ? QFont::Bold : QFont::Normal});
    }
    const QRectF list = rectOf(inView_.low) | rectOf(inView_.high);
    canvas.line(list.topLeft(), list.topRight(), colors.border);
    canvas.line(list.bottomLeft(), list.bottomRight(), colors.border);
    canvas.scrollMark(list, static_cast<double>(inView_.low - cell_.low),
                      static_cast<double>(inView_.size()), static_cast<double>(cell_.size()));
    const QStringList best = table_->row(cell_, best_);
    canvas.text(rectOf(inView_.high + 1).adjusted(0, 0, -0.02 * room_.width(), 0),
                QCoreApplication::translate("CellRows", "at %1 = %2: min = %3")
                    .arg(table_->heads().front(), best.front(), best.back()),
                {size, colors.orange, QFont::Bold}, Qt::AlignRight);
}

} // namespace guesswork
