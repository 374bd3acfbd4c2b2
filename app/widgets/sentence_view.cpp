#include "widgets/sentence_view.h"

#include "base/sentence.h"
#include "widgets/canvas.h"
#include "widgets/spoken.h"
#include "widgets/wrapped_text.h"

#include <QPainter>
#include <QtMath>

namespace guesswork {
namespace {

constexpr qsizetype mostSigns = 20'000;
constexpr QFont::Weight weight = QFont::Medium;

} // namespace

SentenceView::SentenceView(const char* name, const Look& look, double size, QColor Colors::*ink)
    : look_(look), size_(size), ink_(ink) {
    setRole(*this, QAccessible::Notification);
    setObjectName(name);
    // A game that plays fast, or a held key, would otherwise queue up more than can be said.
    pause_.setInterval(250);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (!isVisible() || text_.isEmpty())
            return;
        announce(*this);
        emit announced(accessibleName());
    });
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void SentenceView::present(const QString& text) {
    if (std::exchange(text_, text) == text)
        return;
    setAccessibleName(QString(text).remove(QChar(emphasisMark)));
    pause_.start();
    update();
}

void SentenceView::setLit(QColor Colors::*lit) {
    if (std::exchange(lit_, lit) != lit)
        update();
}

int SentenceView::heightNeeded(const QString& text, int width, std::optional<double> size) const {
    const QFont& type = look_.font(look_.px(size.value_or(size_)), weight);
    return qCeil(WrappedText(text.left(mostSigns)).wrap(type, width).height());
}

// Qt itself tells screen readers that it shows.
void SentenceView::showEvent(QShowEvent* /*event*/) {
    pause_.stop();
}

void SentenceView::paintEvent(QPaintEvent* /*event*/) {
    WrappedText wrapped(text_.left(mostSigns), look_.colors().*lit_);
    for (int pixels = look_.px(size_); pixels >= look_.px(0.7); --pixels)
        if (wrapped.wrap(look_.font(pixels, weight), width()).height() <= height())
            break;
    QPainter painter(this);
    Canvas(painter, look_, look_.em())
        .paragraph(rect(), wrapped, look_.colors().*ink_, Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace guesswork
