#include "lessons/notes/formatted_layout.h"

#include "widgets/canvas.h"
#include "widgets/wrapped_text.h"

namespace guesswork {
namespace {

/// Leaves no short word alone on the last line, where narrower lines are no more. Returns the
/// height.
double wrapEvenly(WrappedText& words, const QFont& font, double width) {
    const double height = words.wrap(font, width).height();
    const auto endsShort = [&] {
        const QStringList lines = words.lines();
        return lines.size() > 1 && lines.back().size() < 12 && !lines.back().contains(u' ');
    };
    for (int tenths = 9; tenths >= 7 && endsShort(); --tenths) {
        if (words.wrap(font, width * tenths / 10).height() > height) {
            words.wrap(font, width * (tenths + 1) / 10);
            break;
        }
    }
    return height;
}

} // namespace

double FormattedLayout::walk(QPainter* painter, QPointF corner, const QColor& lit) const {
    // Nobody reads more on a screen, and laying it out would stall the window.
    qsizetype signsLeft = 20'000;
    double down = 0;
    for (const TextLine& line : text) {
        if (signsLeft <= 0)
            break;
        const double scale = line.heading == 0 ? 1 : line.heading == 1 ? 1.4 : 1.15;
        const QFont& font = look.font(size * scale, line.heading > 0 ? QFont::Bold : weight);
        const double markerAt = 1.3 * size * line.depth;
        const double markerWidth = (0.5 + 0.5 * static_cast<double>(line.marker.size())) * size;
        const double left = line.marker.isEmpty() ? 0 : markerAt + markerWidth;
        if (&line != &text.front())
            down += (line.heading > 0 ? 0.6 : 0.35) * size;

        WrappedText words(line.text.left(signsLeft), line.lit ? lit : QColor());
        signsLeft -= line.text.size() + 1;
        const double tall = wrapEvenly(words, font, width - left);
        if (painter) {
            const Canvas canvas(*painter, look, look.em());
            const QColor ink = painter->pen().color();
            const QRectF room(corner.x(), corner.y() + down, width, tall);
            if (!line.marker.isEmpty()) {
                WrappedText marker(line.marker);
                marker.wrap(font, width);
                canvas.paragraph(room.adjusted(markerAt, 0, 0, 0), marker, ink, Qt::AlignLeft);
            }
            canvas.paragraph(room.adjusted(left, 0, 0, 0), words, ink, Qt::AlignLeft);
        }
        down += tall;
    }
    return down;
}

} // namespace guesswork
