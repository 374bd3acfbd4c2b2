#include "widgets/passage.h"

#include "widgets/sentence_view.h"
#include "widgets/sizes.h"

#include <QScrollBar>

namespace guesswork {

Passage::Passage(const char* name, const Look& look, double size, QColor Colors::*ink)
    : view_(new SentenceView(name, look, size, ink)) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(view_);
    view_->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(&look, &Look::changed, this, &Passage::fit);
}

void Passage::present(const QString& text, QColor Colors::*lit) {
    view_->setLit(lit);
    if (std::exchange(text_, text) == text)
        return;
    view_->present(text);
    verticalScrollBar()->setValue(0);
    fit();
}

int Passage::heightNeeded(const QString& text, int width) const {
    return text.isEmpty() ? 0 : view_->heightNeeded(text, width);
}

void Passage::resizeEvent(QResizeEvent* event) {
    fit();
    QScrollArea::resizeEvent(event);
}

void Passage::fit() {
    const bool scrolls = view_->heightNeeded(text_, width(), TextSize::body) > height();
    const int across = width() - (scrolls ? verticalScrollBar()->sizeHint().width() : 0);
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    view_->resize(across, scrolls ? view_->heightNeeded(text_, across, TextSize::body) : height());
}

} // namespace guesswork
