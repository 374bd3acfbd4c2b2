#pragma once

#include "lessons/notes/formatted_text.h"
#include "widgets/look.h"

class QPainter;

namespace guesswork {

/// A formatted text at one size of type and one width, in pixels.
struct FormattedLayout {
    const FormattedText& text;
    const Look& look;
    double size;
    double width;
    QFont::Weight weight = QFont::Medium;

    double height() const { return walk(nullptr, {}, {}); }
    /// With the painter's pen; `lit` is the colour of the program's own emphasis.
    void draw(QPainter& painter, QPointF corner, const QColor& lit = {}) const {
        walk(&painter, corner, lit);
    }

private:
    /// Returns the height. It draws only if there is a painter.
    double walk(QPainter* painter, QPointF corner, const QColor& lit) const;
};

} // namespace guesswork
