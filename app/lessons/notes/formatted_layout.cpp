#include "lessons/notes/formatted_layout.h"

#include "widgets/canvas.h"
#include "widgets/wrapped_text.h"

namespace guesswork {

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
        const double tall = words.wrap(font, width - left).height();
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
