#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>

#include <vector>

namespace guesswork {

/// What the canvases of one look have drawn, in the pixels of the picture. They report their text
/// in place of painting it, so that the picture shows what each text lies on.
struct CanvasReport {
    struct Text {
        QString words;
        QRectF place;  ///< as high as a digit
        QRectF widget; ///< all that its painter can reach
        int pixels = 0;
        QColor color;
        bool isCut = false; ///< cut short, or taller than its room
    };
    struct Line {
        QLineF place;
        QColor color;
    };

    std::vector<Text> texts;
    std::vector<Line> lines;
    std::vector<QString> missing; ///< texts that a drawing needs and found no room for
};

} // namespace guesswork
