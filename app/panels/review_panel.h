#pragma once

#include "panels/panel.h"

namespace guesswork {

/// A student's game turn by turn: what was skill, what was luck, and what the AI would have done.
class ReviewPanel : public Panel {
    Q_OBJECT

public:
    ReviewPanel(Classroom& room, const Look& look);

    /// Turn, guess, skill and luck in words, then as many of their figures as are on show.
    QStringList rowOf(std::size_t turn) const;
    QString verdict() const;

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// The columns of figures, which follow those of words.
    std::vector<Review::Column> figures() const;
    QString footnote() const;

    int scrolledBack_ = 0;
    int rowsHidden_ = 0;
};

} // namespace guesswork
