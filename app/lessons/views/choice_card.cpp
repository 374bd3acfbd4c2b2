#include "lessons/views/choice_card.h"

#include "game/scores.h"
#include "widgets/canvas.h"
#include "widgets/sizes.h"
#include "widgets/wrapped_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace guesswork {

ChoiceCard::ChoiceCard(std::size_t index, const Look& look, QWidget* parent)
    : QAbstractButton(parent), look_(look), letter_(rivalLetter(index)) {
    setObjectName("choice" + letter_);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
}

void ChoiceCard::present(const QString& words, State state) {
    words_ = words;
    state_ = state;
    setAccessibleName(letter_ + QStringLiteral(": ") + words);
    update();
}

QRect ChoiceCard::wordsIn(const QRect& card) const {
    const int edge = look_.px(Spacing::tight);
    return card.adjusted(look_.px(1.7 * size_), edge, -look_.px(Spacing::beside), -edge);
}

int ChoiceCard::heightNeeded(int width) const {
    const QSizeF words =
        WrappedText(words_).wrap(look_.font(look_.px(size_)), wordsIn({0, 0, width, 0}).width());
    return qCeil(words.height()) + 2 * look_.px(Spacing::tight) + 2;
}

bool ChoiceCard::event(QEvent* event) {
    // Space would otherwise step the game.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    }
    return QAbstractButton::event(event);
}

void ChoiceCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, look_.em());
    const Colors& colors = canvas.colors;
    const bool wrong = state_ == State::Wrong;
    const bool right = state_ == State::Right;
    const QColor accent = wrong ? colors.red : colors.blue;
    const QColor edge = hasFocus() ? colors.orange : wrong || right ? accent : colors.grey;
    canvas.box(QRectF(rect()).adjusted(1, 1, -1, -1),
               wrong   ? colors.paleRed
               : right ? colors.paleBlue
                       : colors.card,
               Spacing::corner * canvas.em, edge, hasFocus() || wrong || right ? 2 : 1);
    const QRect words = wordsIn(rect());
    canvas.text(QRectF(0, 0, words.left(), height()), letter_, {size_, accent, QFont::Bold},
                Qt::AlignHCenter);
    canvas.paragraph(words, words_, {size_, colors.ink}, Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace guesswork
