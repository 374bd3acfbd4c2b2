#include "lessons/views/passage.h"

#include "lessons/notes/formatted_layout.h"
#include "widgets/sentence_view.h"

#include <QPainter>
#include <QScrollBar>
#include <QtMath>

namespace guesswork {

/// It is read out as any sentence is, and painted with its format.
class Passage::Sheet : public SentenceView {
public:
    Sheet(const char* name, const Passage& owner, QColor Colors::*usual)
        : SentenceView(name, owner.look_, 1), ink(usual), owner_(owner) {}

    FormattedText lines;
    QColor Colors::*ink;
    QColor Colors::*lit = &Colors::orange;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = owner_.look_;
        FormattedLayout laid{lines, look, std::round(owner_.size_ * look.em()), 1.0 * width()};
        while (laid.size > look.em() && laid.height() > height())
            --laid.size;
        QPainter painter(this);
        painter.setPen(look.colors().*ink);
        laid.draw(painter, {0, std::max(0.0, height() - laid.height()) / 2}, look.colors().*lit);
    }

private:
    const Passage& owner_;
};

Passage::Passage(const char* name, const Look& look, QColor Colors::*ink)
    : look_(look), sheet_(new Sheet(name, *this, ink)) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(sheet_);
    sheet_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(&look, &Look::changed, this, &Passage::fit);
}

void Passage::present(const FormattedText& text, QColor Colors::*lit) {
    if (std::exchange(sheet_->lit, lit) == lit && sheet_->lines == text)
        return;
    sheet_->lines = text;
    sheet_->present(wordsIn(text));
    sheet_->update();
    verticalScrollBar()->setValue(0);
    fit();
}

void Passage::setTypeSize(double size) {
    if (std::exchange(size_, size) != size)
        sheet_->update();
}

int Passage::heightNeeded(const FormattedText& text, int width) const {
    return qCeil(
        FormattedLayout{text, look_, std::round(size_ * look_.em()), 1.0 * width}.height());
}

void Passage::resizeEvent(QResizeEvent* event) {
    fit();
    QScrollArea::resizeEvent(event);
}

void Passage::fit() {
    const auto leastHeight = [this](int across) {
        return qCeil(FormattedLayout{sheet_->lines, look_, look_.em(), 1.0 * across}.height());
    };
    const bool scrolls = leastHeight(width()) > height();
    const int across = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    sheet_->resize(across, scrolls ? leastHeight(across) : height());
}

} // namespace guesswork
