#pragma once

#include "widgets/look.h"

#include <QPainter>

namespace guesswork {

class WrappedText;

struct Type {
    double size = 1; ///< in em
    QColor color;
    QFont::Weight weight = QFont::Normal;
    bool mono = false;
};

/// A painter that knows the look. Nothing here relies on clipping, which SVG export drops.
class Canvas {
public:
    Canvas(QPainter& target, const Look& look, double emPixels);

    /// The same painter with larger or smaller type.
    Canvas scaled(double factor) const { return {painter, look_, em * factor}; }

    /// The smallest size of type that can be read, however this canvas is scaled.
    double leastSize() const { return TextSize::least * look_.em() / em; }
    double width(const QString& text, const Type& type) const;
    /// One line, shrunk a little and then cut short if it must be.
    void text(const QRectF& room, const QString& words, Type type,
              Qt::Alignment align = Qt::AlignLeft) const;
    /// As text(), for parts with " · " between them. The last are left out before it gets too
    /// small.
    void figures(const QRectF& room, QString words, const Type& type,
                 Qt::Alignment align = Qt::AlignLeft) const;
    /// Wrapped, and shrunk until it fits. Words between emphasis marks are lit.
    void paragraph(const QRectF& room, const QString& words, Type type,
                   Qt::Alignment align = Qt::AlignCenter) const;
    /// Lines that are already wrapped to the room.
    void paragraph(const QRectF& room, const WrappedText& lines, const QColor& color,
                   Qt::Alignment align) const;
    /// The height that a paragraph needs if it is not to shrink.
    double paragraphHeight(double width, const QString& words, const Type& type) const;
    /// Where a line would stand with its left, centre or right at a point.
    QRectF place(QPointF anchor, const QString& words, const Type& type,
                 Qt::Alignment align = Qt::AlignHCenter) const;
    QRectF label(QPointF anchor, const QString& words, const Type& type,
                 Qt::Alignment align = Qt::AlignHCenter) const;
    /// Reports a text that the drawing needs, and has no room for.
    void leaveOut(const QString& words) const;

    void box(const QRectF& rect, const QColor& fill, double radius = 0, const QColor& edge = {},
             double edgeWidth = 1) const;
    /// Fills a widget to its last device pixel, which at 150% can lie past its rectangle.
    void cover(const QRect& rect, const QColor& fill) const;
    /// As box(), for a large one: only the corners are smoothed, and they are filled with `around`.
    void card(const QRect& rect, double radius, const QColor& edge, int edgeWidth,
              const QColor& around) const;
    void line(QPointF from, QPointF to, const QColor& color, double thickness = 1,
              Qt::PenStyle style = Qt::SolidLine) const;
    void polygon(const QPolygonF& points, const QColor& fill) const;
    /// Stands on the bottom of its bounds.
    void triangle(const QRectF& bounds, const QColor& fill, const QColor& edge) const;
    /// A thin mark beside a list that shows which part of it is in view.
    void scrollMark(const QRectF& list, double first, double shown, double total) const;

    QPainter& painter;
    const Colors& colors;
    double em;

private:
    const QFont& font(const Type& type) const;
    void report(const QString& words, const QLineF& baseline, int pixels, const QColor& color,
                bool isCut) const;
    void setInk(const QColor& fill, const QColor& edge, double edgeWidth) const;

    const Look& look_;
};

} // namespace guesswork
