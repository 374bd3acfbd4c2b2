#include "widgets/wrapped_text.h"

#include "base/line_breaks.h"
#include "base/sentence.h"

#include <QFontInfo>
#include <QPainter>
#include <QTextBoundaryFinder>

#include <algorithm>

namespace guesswork {

WrappedText::WrappedText(const QString& text, const QColor& lit) {
    QTextCharFormat emphasis;
    emphasis.setFontWeight(QFont::Bold);
    if (lit.isValid())
        emphasis.setForeground(lit);
    QString plain;
    QList<QTextLayout::FormatRange> formats;
    const QStringList parts = closedUp(text).split(QChar(emphasisMark));
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if (index % 2 == 1)
            formats.push_back(
                {static_cast<int>(plain.size()), static_cast<int>(parts[index].size()), emphasis});
        plain += parts[index];
    }
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout_.setText(plain.replace(u'\n', QChar::LineSeparator));
    layout_.setCacheEnabled(true);
    layout_.setTextOption(wrapping);
    layout_.setFormats(formats);
}

QSizeF WrappedText::wrap(const QFont& font, double width) {
    const double pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    double widest = 0;
    height_ = 0;
    layout_.setFont(font);
    layout_.beginLayout();
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        line.setLineWidth(width);
        endAtAGoodBreak(line);
        if (line.textStart() > 0 && layout_.text().at(line.textStart() - 1) == QChar::LineSeparator)
            height_ += 0.35 * pixels; // between paragraphs
        // Baselines are evenly spaced, whichever fonts a line draws on.
        line.setPosition({0, height_ + 0.96 * pixels - line.ascent()});
        height_ += 1.22 * pixels;
        widest = std::max(widest, line.naturalTextWidth());
    }
    layout_.endLayout();
    return {widest, height_};
}

void WrappedText::endAtAGoodBreak(QTextLine& line) const {
    const QString text = layout_.text();
    const int end = line.textStart() + line.textLength();
    if (isGoodBreak(text, end))
        return;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line,
                               text.sliced(line.textStart(), line.textLength()));
    breaks.toEnd();
    while (breaks.toPreviousBoundary() > 0) {
        const int place = line.textStart() + static_cast<int>(breaks.position());
        if (isGoodBreak(text, place)) {
            // Qt takes no length for a line, only a width, here too small for one more glyph.
            line.setLineWidth(line.cursorToX(place) + 2);
            return;
        }
    }
}

QStringList WrappedText::lines() const {
    QStringList lines;
    for (int index = 0; index < layout_.lineCount(); ++index) {
        const QTextLine line = layout_.lineAt(index);
        lines << layout_.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    return lines;
}

QLineF WrappedText::baseline(int line, const QRectF& room, Qt::Alignment align) const {
    const double across = align & Qt::AlignRight ? 1 : align & Qt::AlignHCenter ? 0.5 : 0;
    const double down = align & Qt::AlignBottom ? 1 : align & Qt::AlignVCenter ? 0.5 : 0;
    const QTextLine laid = layout_.lineAt(line);
    const QPointF start(room.left() + across * (room.width() - laid.naturalTextWidth()),
                        room.top() + down * std::max(0.0, room.height() - height_) + laid.y() +
                            laid.ascent());
    return {start, start + QPointF(laid.naturalTextWidth(), 0)};
}

void WrappedText::draw(QPainter& painter, const QRectF& room, Qt::Alignment align) const {
    for (int index = 0; index < layout_.lineCount(); ++index) {
        const QTextLine line = layout_.lineAt(index);
        line.draw(&painter,
                  baseline(index, room, align).p1() - QPointF(0, line.y() + line.ascent()));
    }
}

} // namespace guesswork
