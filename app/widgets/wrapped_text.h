#pragma once

#include <QColor>
#include <QLineF>
#include <QStringList>
#include <QTextLayout>

namespace guesswork {

/// Plain text in lines that strand no mark or character. Nothing is put into the text to that end,
/// so it can be searched for in a PDF or an SVG.
class WrappedText {
public:
    /// Words between emphasis marks are bold, and take the colour `lit` if there is one.
    explicit WrappedText(const QString& text, const QColor& lit = {});

    /// Returns the size that the lines take.
    QSizeF wrap(const QFont& font, double width);
    QStringList lines() const;
    QFont font() const { return layout_.font(); }
    /// Where draw() puts one of the lines.
    QLineF baseline(int line, const QRectF& room, Qt::Alignment align) const;
    /// With the painter's pen. Text that is too tall starts at the top of the room.
    void draw(QPainter& painter, const QRectF& room, Qt::Alignment align) const;

private:
    void endAtAGoodBreak(QTextLine& line) const;

    QTextLayout layout_;
    double height_ = 0;
};

} // namespace guesswork
