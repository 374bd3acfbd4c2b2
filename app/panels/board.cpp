#include "panels/board.h"

#include "game/scores.h"
#include "widgets/crowd.h"
#include "widgets/ticks.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

double NumberScale::edge(Value number) const {
    for (const Piece& piece : pieces_)
        if (number <= piece.numbers.high)
            return std::lerp(piece.left, piece.right,
                             static_cast<double>(std::max<Value>(number - piece.numbers.low, 0)) /
                                 static_cast<double>(piece.numbers.size()));
    return pieces_.back().right;
}

Value NumberScale::numberAt(double x) const {
    for (const Piece& piece : pieces_) {
        if (x >= piece.right)
            continue;
        const double along = std::max(0.0, (x - piece.left) / (piece.right - piece.left));
        return std::min(piece.numbers.high,
                        piece.numbers.low +
                            static_cast<Value>(along * static_cast<double>(piece.numbers.size())));
    }
    return numbers().high;
}

BoardPainter::Rows BoardPainter::rowsInView(double height, double leastPitch,
                                            std::size_t all) const {
    const std::size_t shown =
        std::min(all, static_cast<std::size_t>(std::max(1.0, height / leastPitch)));
    return {all, all - shown - std::min<std::size_t>(input_.scrolledBack, all - shown), shown};
}

int BoardPainter::paintScrolling(const QRectF& list, const Rows& rows) const {
    canvas_.scrollMark(list, static_cast<double>(rows.first), static_cast<double>(rows.shown),
                       static_cast<double>(rows.all));
    return static_cast<int>(rows.all - rows.shown);
}

void paintAxis(const Canvas& canvas, const QRectF& strip, const NumberScale& scale,
               std::initializer_list<QRectF> taken) {
    const Range numbers = scale.numbers();
    const Type type{TextSize::tick, canvas.colors.muted};
    canvas.line({scale.edge(numbers.low), strip.top()}, {scale.edge(numbers.high + 1), strip.top()},
                canvas.colors.grey);
    const double widest = std::max(canvas.width(briefNumberText(numbers.low, numbers), type),
                                   canvas.width(briefNumberText(numbers.high, numbers), type));
    std::vector<Value> ticks = roundTicks(numbers, strip.width() / (widest + 1.2 * canvas.em));
    // An end is named unless it is a neighbour of an evenly spaced tick.
    const bool sparse = ticks.size() < 2 || ticks[1] - ticks[0] > 2;
    if (sparse)
        ticks.insert(ticks.begin(), {numbers.low, numbers.high});
    Crowd crowd(strip);
    for (const QRectF& place : taken)
        crowd.reserve(place);
    for (const Value tick : ticks) {
        const double x = scale.middle(tick);
        if (crowd.label(canvas, {x, strip.top() + 0.9 * canvas.em}, briefNumberText(tick, numbers),
                        type))
            canvas.line({x, strip.top()}, {x, strip.top() + Spacing::tight * canvas.em},
                        canvas.colors.grey);
    }
}

Canvas grownFor(const Canvas& canvas, const QRectF& body, QSizeF needed) {
    const double spare = std::min(body.width() / needed.width(), body.height() / needed.height());
    return canvas.scaled(std::clamp(spare / canvas.em, 1.0, 1.5));
}

QSizeF chipSize(const Canvas& canvas, const QString& text) {
    const double width = canvas.width(text, {TextSize::body, {}, QFont::Bold});
    return {std::max(1.7 * canvas.em, width + Spacing::wide * canvas.em), 1.55 * canvas.em};
}

void paintChip(const Canvas& canvas, const QRectF& chip, const QString& text, ChipLook look) {
    const Colors& colors = canvas.colors;
    const bool taken = look == ChipLook::Taken;
    canvas.box(chip, taken ? colors.card : (look == ChipLook::Now ? colors.orange : colors.red),
               Spacing::corner * canvas.em, taken ? colors.blue : colors.card, canvas.em / 10);
    canvas.label(chip.center(), text,
                 {TextSize::body, taken ? colors.ink : colors.onStrong, QFont::Bold});
}

QRectF paintChip(const Canvas& canvas, QPointF centre, const QString& text, ChipLook look,
                 const QRectF& bounds) {
    QRectF chip({}, chipSize(canvas, text));
    chip.moveCenter(centre);
    chip = keptWithin(chip, bounds);
    paintChip(canvas, chip, text, look);
    return chip;
}

bool clashes(const Line& line, std::size_t turn) {
    return std::ranges::count(line.clash, turn) > 0;
}

} // namespace guesswork
