#include "widgets/canvas.h"

#include "base/line_breaks.h"
#include "widgets/canvas_report.h"
#include "widgets/wrapped_text.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace guesswork {

Canvas::Canvas(QPainter& target, const Look& look, double emPixels)
    : painter(target), colors(look.colors()), em(emPixels), look_(look) {
    painter.setRenderHint(QPainter::Antialiasing);
}

const QFont& Canvas::font(const Type& type) const {
    return look_.font(type.size * em, type.weight, type.mono);
}

double Canvas::width(const QString& text, const Type& type) const {
    return look_.shape(closedUp(text), font(type)).width;
}

void Canvas::text(const QRectF& room, const QString& words, Type type, Qt::Alignment align) const {
    QString shown = words;
    if (const double wanted = width(words, type); wanted > room.width()) {
        const double scale = std::max(0.72, (room.width() + 0.5) / wanted);
        type.size = std::floor(font(type).pixelSize() * scale) / em;
        if (width(words, type) > room.width() + 1)
            shown = QFontMetricsF(font(type)).elidedText(words, Qt::ElideRight, room.width() + 1);
    }
    const double x = align & Qt::AlignRight     ? room.right()
                     : align & Qt::AlignHCenter ? room.center().x()
                                                : room.left();
    label({x, room.center().y()}, shown, type, align);
    if (CanvasReport* made = look_.report(); made && shown != words)
        made->texts.back().isCut = true;
}

void Canvas::figures(const QRectF& room, QString words, const Type& type,
                     Qt::Alignment align) const {
    const Type least{leastSize(), {}, type.weight, type.mono};
    while (width(words, least) > room.width() && words.contains(u" · "))
        words.truncate(words.lastIndexOf(u" · "));
    text(room, words, type, align);
}

void Canvas::paragraph(const QRectF& room, const QString& words, Type type,
                       Qt::Alignment align) const {
    WrappedText wrapped(words, colors.orange);
    while (wrapped.wrap(font(type), room.width()).height() > room.height() + 0.5 && type.size > 0.6)
        type.size *= 0.92;
    paragraph(room, wrapped, type.color, align);
}

void Canvas::paragraph(const QRectF& room, const WrappedText& lines, const QColor& color,
                       Qt::Alignment align) const {
    if (!look_.report()) {
        painter.setPen(color);
        lines.draw(painter, room, align);
        return;
    }
    const QStringList words = lines.lines();
    for (int index = 0; index < words.size(); ++index) {
        const QLineF baseline = lines.baseline(index, room, align);
        report(words[index], baseline, lines.font().pixelSize(), color,
               baseline.y1() > room.bottom());
    }
}

double Canvas::paragraphHeight(double width, const QString& words, const Type& type) const {
    return WrappedText(words).wrap(font(type), width).height();
}

QRectF Canvas::place(QPointF anchor, const QString& words, const Type& type,
                     Qt::Alignment align) const {
    const QSizeF size(width(words, type), type.size * em * 1.1);
    const double left = align & Qt::AlignRight     ? anchor.x() - size.width()
                        : align & Qt::AlignHCenter ? anchor.x() - size.width() / 2
                                                   : anchor.x();
    return {QPointF(left, anchor.y() - size.height() / 2), size};
}

QRectF Canvas::label(QPointF anchor, const QString& words, const Type& type,
                     Qt::Alignment align) const {
    const QRectF rect = place(anchor, words, type, align);
    painter.setPen(type.color);
    // Centred on the height of digits, so that a fallback font cannot shift the line.
    const QPointF baseline(rect.left(), std::round(anchor.y() + 0.36 * type.size * em));
    if (look_.report()) {
        report(words, {baseline, {rect.right(), baseline.y()}}, font(type).pixelSize(), type.color,
               false);
    } else if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        // Kept glyphs are quicker, but only text stays text in SVG and PDF.
        const Look::ShapedText& shaped = look_.shape(closedUp(words), font(type));
        for (const QGlyphRun& run : shaped.runs)
            painter.drawGlyphRun(baseline - QPointF(0, shaped.ascent), run);
    } else {
        painter.setFont(font(type));
        painter.drawText(baseline, closedUp(words));
    }
    return rect;
}

void Canvas::leaveOut(const QString& words) const {
    if (CanvasReport* made = look_.report())
        made->missing.push_back(words);
}

void Canvas::report(const QString& words, const QLineF& baseline, int pixels, const QColor& color,
                    bool isCut) const {
    const QRectF place(baseline.p1() - QPointF(0, 0.73 * pixels), baseline.p2());
    const QTransform& toPicture = painter.deviceTransform();
    const QTransform fromWidget = painter.worldTransform().inverted() * toPicture;
    look_.report()->texts.push_back({words, toPicture.mapRect(place),
                                     fromWidget.mapRect(QRectF(painter.window())), pixels, color,
                                     isCut});
}

void Canvas::setInk(const QColor& fill, const QColor& edge, double edgeWidth) const {
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.setPen(edge.isValid() ? QPen(edge, edgeWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin)
                                  : QPen(Qt::NoPen));
}

void Canvas::box(const QRectF& rect, const QColor& fill, double radius, const QColor& edge,
                 double edgeWidth) const {
    // Two fills take much less time than a fill and a stroke.
    if (fill.isValid() && edge.isValid() && std::min(rect.width(), rect.height()) > edgeWidth) {
        const QMarginsF half = QMarginsF(1, 1, 1, 1) * edgeWidth / 2;
        box(rect + half, edge, radius + edgeWidth / 2);
        if (fill != edge)
            box(rect - half, fill, std::max(0.0, radius - edgeWidth / 2));
        return;
    }
    setInk(fill, edge, edgeWidth);
    radius = std::min({radius, rect.width() / 2, rect.height() / 2});
    painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::cover(const QRect& rect, const QColor& fill) const {
    const int spill = std::fmod(painter.device()->devicePixelRatio(), 1) > 0 ? 1 : 0;
    painter.fillRect(rect.adjusted(-spill, -spill, spill, spill), fill);
}

void Canvas::card(const QRect& rect, double radius, const QColor& edge, int edgeWidth,
                  const QColor& around) const {
    cover(rect, colors.card);
    for (const QRect& side :
         {QRect(rect.left(), rect.top(), rect.width(), edgeWidth),
          QRect(rect.left(), rect.bottom() + 1 - edgeWidth, rect.width(), edgeWidth),
          QRect(rect.left(), rect.top(), edgeWidth, rect.height()),
          QRect(rect.right() + 1 - edgeWidth, rect.top(), edgeWidth, rect.height())})
        painter.fillRect(side, edge);
    // What lies outside a quarter circle, in the square from its centre to `far`.
    const auto outside = [](double arc, double far) {
        QPainterPath path({far, 0});
        path.arcTo(-arc, -arc, 2 * arc, 2 * arc, 0, -90);
        path.lineTo(0, far);
        path.lineTo(far, far);
        return path;
    };
    const QPainterPath rim = outside(radius - edgeWidth, radius);
    const QPainterPath beyond = outside(radius, radius + 1);
    const QRectF centres = QRectF(rect) - QMarginsF(1, 1, 1, 1) * radius;
    for (const double across : {-1, 1})
        for (const double down : {-1, 1}) {
            const QTransform toCorner(across, 0, 0, down,
                                      across < 0 ? centres.left() : centres.right(),
                                      down < 0 ? centres.top() : centres.bottom());
            painter.fillPath(toCorner.map(rim), edge);
            painter.fillPath(toCorner.map(beyond), around);
        }
}

void Canvas::line(QPointF from, QPointF to, const QColor& color, double thickness,
                  Qt::PenStyle style) const {
    if (CanvasReport* made = look_.report())
        made->lines.push_back({painter.deviceTransform().map(QLineF(from, to)), color});
    if (thickness == 1 && style == Qt::SolidLine && from.y() == to.y()) {
        painter.fillRect(QRect(QPoint(qRound(from.x()), qFloor(from.y())),
                               QPoint(qRound(to.x()) - 1, qFloor(to.y()))),
                         color);
        return;
    }
    painter.setPen(QPen(color, thickness, style, Qt::FlatCap));
    painter.drawLine(from, to);
}

void Canvas::polygon(const QPolygonF& points, const QColor& fill) const {
    setInk(fill, {}, 0);
    painter.drawPolygon(points);
}

// As in box(), two fills stand in for a stroke. Scaling about the incentre moves all sides alike.
void Canvas::triangle(const QRectF& bounds, const QColor& fill, const QColor& edge) const {
    const double half = bounds.width() / 2;
    const double inradius = half * bounds.height() / (half + std::hypot(half, bounds.height()));
    const QPointF incentre(bounds.center().x(), bounds.bottom() - inradius);
    const auto grownBy = [&](double pixels) {
        QPolygonF corners{QPointF(incentre.x(), bounds.top()), bounds.bottomRight(),
                          bounds.bottomLeft()};
        for (QPointF& corner : corners)
            corner += (corner - incentre) * pixels / inradius;
        return corners;
    };
    polygon(grownBy(0.5), edge);
    polygon(grownBy(-0.5), fill);
}

void Canvas::scrollMark(const QRectF& list, double first, double shown, double total) const {
    if (shown >= total)
        return;
    const QRectF track(list.right() + 0.3 * em, list.top(), 0.25 * em, list.height());
    const double length = std::max(em, track.height() * shown / total);
    box(track, colors.paleGrey, em);
    box({track.left(), track.top() + (track.height() - length) * first / (total - shown),
         track.width(), length},
        colors.grey, em);
}

} // namespace guesswork
