#include "panels/row_scales.h"

#include "base/format.h"
#include "base/text.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

constexpr Count thinnestShare = 40;

} // namespace

RowScales::RowScales(std::size_t rows, Range whole, const Rule& windowFor)
    : rows_(rows), windows_{{0, whole}} {
    for (std::size_t row = 1; row < rows; ++row) {
        const Range above = windows_.rbegin()->second;
        if (const Range window = windowFor(row, above); window != above)
            windows_[row] = window;
    }
}

RowScales::Slot RowScales::at(std::size_t slot) const {
    std::size_t row = slot;
    for (auto next = std::next(windows_.begin()); next != windows_.end() && next->first <= row;
         ++next, --row)
        if (next->first == row)
            return {row, true};
    return {row, false};
}

void RowScales::paintMagnifier(const Canvas& canvas, const QRectF& strip, std::size_t row) const {
    const Range window = windowOf(row);
    const NumberScale above(windowOf(row - 1), strip.left(), strip.right());
    const QPointF left(above.edge(window.low), strip.top());
    const QPointF right(above.edge(window.high + 1), strip.top());
    canvas.polygon({left, right, strip.bottomRight(), strip.bottomLeft()}, canvas.colors.paleGrey);
    canvas.line(left, strip.bottomLeft(), canvas.colors.grey);
    canvas.line(right, strip.bottomRight(), canvas.colors.grey);

    const double times =
        static_cast<double>(above.numbers().size()) / static_cast<double>(window.size());
    const QString words = Text::tr("magnified ×%1").arg(shortCountText(std::llround(times)));
    const Type type{TextSize::caption, canvas.colors.ink, QFont::DemiBold};
    // At the funnel's foot, where it is widest.
    const double y = strip.bottom() - 0.5 * canvas.em;
    const double down = (y - 0.3 * canvas.em - strip.top()) / strip.height();
    canvas.label({std::lerp((left.x() + right.x()) / 2, strip.center().x(), down), y}, words, type);
}

Range windowAround(Range window, Range left, Count size) {
    const Value low =
        std::clamp(left.low - (size - left.size()) / 2, window.low, window.high - size + 1);
    return {low, low + size - 1};
}

Range windowAfter(Range window, Range before, Range left) {
    if (left.size() * thinnestShare >= window.size())
        return window;
    constexpr Count lucky = 8;
    return left.size() * lucky >= before.size() ? before
                                                : windowAround(window, left, 2 * left.size() + 1);
}

LeftColumn::LeftColumn(const Canvas& canvas, const QRectF& body, const Frame& frame, Count most,
                       Wording wording)
    : canvas_(canvas), wording_(wording), roomy_(body.width() > 24 * canvas.em) {
    if (!frame.shows(Figure::Left))
        return;
    // A smaller count, in all its digits, can be the widest.
    const Type type{TextSize::label, {}, QFont::Bold};
    for (Count nines = 9; nines / 10 < most; nines = 10 * nines + 9)
        width_ = std::max(width_, canvas.width(textOf(std::min(nines, most)), type));
    width_ = std::max(width_, canvas.width(textOf(most - 1), type)) + Spacing::wide * canvas.em;
}

QString LeftColumn::textOf(Count left) const {
    return roomy_ ? wording_(left) : shortCountText(left, 5);
}

void LeftColumn::paint(QPointF right, Count left, bool current) const {
    if (width_ > 0)
        canvas_.label(right, textOf(left),
                      {TextSize::label, canvas_.colors.blue, current ? QFont::Bold : QFont::Medium},
                      Qt::AlignRight);
}

QRectF clearOfBar(const Canvas& canvas, QRectF box, const QRectF& bar, const QRectF& lane,
                  const QColor& pointer) {
    const double reach = 0.55 * canvas.em;
    const bool onRight = lane.right() - bar.right() >= bar.left() - lane.left();
    const double room = onRight ? lane.right() - bar.right() : bar.left() - lane.left();
    if (!box.intersects(bar) || bar.width() > box.width() + 1.6 * canvas.em ||
        room < box.width() + reach)
        return box;
    const double side = onRight ? 1 : -1;
    const QPointF tip((onRight ? bar.right() : bar.left()) + side, box.center().y());
    box.moveCenter(tip + QPointF(side * (reach - 1 + box.width() / 2), 0));
    const QPointF base = tip + QPointF(side * reach, 0);
    const QPointF half(0, box.height() / 4);
    canvas.polygon({tip, base - half, base + half}, pointer);
    return box;
}

} // namespace guesswork
