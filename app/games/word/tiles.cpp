#include "games/word/tiles.h"

#include "games/word/symbols.h"

#include <algorithm>

namespace guesswork {
namespace {

bool isDarkCard(const Canvas& canvas) {
    return canvas.colors.card.lightnessF() < 0.5F;
}

void paintColouredShape(const Canvas& canvas, const QRectF& place, Mark mark) {
    const double side = std::min(place.width(), place.height());
    if (mark == Mark::Placed)
        canvas.box(place, isDarkCard(canvas) ? 0x5FC77EU : 0x1B7340U, 0.1 * side);
    else
        canvas.box(place, 0xF6CE4BU, side, isDarkCard(canvas) ? QColor() : QColor(0x8A6D00U),
                   std::clamp(side / 24, 0.6, 2.0));
}

} // namespace

double wordWidth(const WordList& words) {
    // Chinese signs take a whole em.
    return words.length() * (words.word(0).front() >= 0x2e80 ? 1 : 0.62);
}

void paintTile(const Canvas& canvas, const QRectF& place, char32_t symbol, std::optional<Mark> mark,
               const QColor& edge) {
    const Colors& colors = canvas.colors;
    const double side = std::min(place.width(), place.height());
    QColor ink = colors.ink;
    if (!mark) {
        canvas.box(place, colors.card, 0.1 * side, edge, std::clamp(side / 20, 1.0, 2.5));
    } else if (mark == Mark::Absent) {
        canvas.box(place, colors.paleGrey, 0.1 * side);
        // The dash is the tile's whole foot, or it would make 二 of 一.
        canvas.box({place.left(), place.bottom() - 0.09 * side, place.width(), 0.09 * side},
                   colors.grey, side);
        ink = colors.muted;
    } else {
        paintColouredShape(canvas, place, *mark);
        ink = mark == Mark::Placed ? colors.onStrong : QColor(Qt::black);
    }
    if (symbol != 0)
        canvas.label(place.center(), shownWord({&symbol, 1}),
                     {std::max(canvas.leastSize(), 0.6 * side / canvas.em), ink, QFont::Bold});
}

void paintPattern(const Canvas& canvas, const QRectF& place, Answer answer, int length) {
    const bool down = place.height() > place.width();
    const double pitch = down ? std::min(place.width(), place.height() / length)
                              : std::min(place.height(), place.width() / length);
    const QPointF step = down ? QPointF(0, pitch) : QPointF(pitch, 0);
    QRectF cell(0, 0, 0.82 * pitch, 0.82 * pitch);
    cell.moveCenter(place.center() - step * (length - 1) / 2);
    for (const Mark mark : marksOfAnswer(answer, length)) {
        if (mark == Mark::Absent)
            canvas.box(cell.adjusted(0.05 * pitch, 0.3 * pitch, -0.05 * pitch, -0.3 * pitch),
                       canvas.colors.grey);
        else
            paintColouredShape(canvas, cell, mark);
        cell.translate(step);
    }
}

} // namespace guesswork
