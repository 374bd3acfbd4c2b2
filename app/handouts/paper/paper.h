#pragma once

#include "lessons/notes/formatted_text.h"
#include "widgets/canvas.h"
#include "widgets/picture_file.h"

namespace guesswork {

/// A PDF of upright A4 pages, filled from the top. What does not fit goes on to the next page.
class Paper {
public:
    static constexpr int em = 14;
    static constexpr double width = 686; ///< between the margins

    struct Cell {
        QString text;
        double width = 0;
        bool boxed = true;
        QFont::Weight weight = QFont::Normal;
        Qt::Alignment align = Qt::AlignCenter;
    };

    Paper(const QString& title, const QString& language);

    /// The foot of this page and of those that follow from it has these words, and counts from 1.
    void startPart(const QString& foot);
    /// Turns the page unless this much room is left on it.
    void need(double height);
    double roomLeft() const;
    void space(double ems);

    void text(const QString& words, double size = 1, QFont::Weight weight = QFont::Normal);
    void text(const FormattedText& lines, QFont::Weight weight = QFont::Normal);
    /// It stays with the first lines of what follows.
    void heading(const QString& words);
    void rule();
    /// As tall as its tallest cell needs.
    void row(const std::vector<Cell>& cells, double leastHeight = 0);
    /// Room of the full width, to draw in with canvas().
    QRectF take(double height);
    Canvas canvas() { return {*painter_, look_, em}; }

    /// At the left, in a frame. Text runs beside it until clear().
    void picture(const Drawing& drawing, QSize size, double shownWidth);
    void clear();

    QByteArray finish() { return book_.finish(); }

private:
    void turnPage();
    /// Where text starts.
    double left() const;

    Look look_;
    PdfBook book_;
    QPainter* painter_ = nullptr;
    QString foot_;
    int page_ = 0;
    double y_ = 0;
    QRectF picture_;
};

} // namespace guesswork
