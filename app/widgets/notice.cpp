#include "widgets/notice.h"

#include "base/failure.h"
#include "widgets/spoken.h"
#include "widgets/wrapped_text.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPointer>
#include <QTimer>
#include <QtMath>

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

constexpr int gap = 6;

QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// The whole panel or bar that holds a control, since a notice may speak of its neighbours too.
const QWidget& subjectOf(const QWidget& control) {
    const QWidget* subject = &control;
    for (const QWidget* part = subject; !part->isWindow(); part = part->parentWidget())
        if (roleOf(*part) != QAccessible::NoRole)
            subject = part;
    return *subject;
}

int belowTopBars(const QWidget& window) {
    int bottom = 0;
    for (const QWidget* part : window.findChildren<QWidget*>())
        if (roleOf(*part) == QAccessible::ToolBar && part->isVisible() &&
            placeOf(*part).top() <= bottom + gap)
            bottom = std::max(bottom, placeOf(*part).bottom());
    return bottom;
}

class Notice : public QLabel {
public:
    Notice(QWidget& near, const QString& text, Tone tone) : QLabel(near.window()), anchor_(&near) {
        setRole(*this, QAccessible::Notification);
        setObjectName("notice");
        setProperty("good", tone == Tone::Done);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setTextFormat(Qt::PlainText);
        setText(text);
        setAccessibleName(text);
        ensurePolished();
        place();
        window()->installEventFilter(this);
        // What the notice speaks of may just have made its bar grow.
        placeLater();
    }

    int heightForWidth(int width) const override { return sizeWithin(width).height(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawFrame(&painter);
        WrappedText wrapped(text());
        wrapped.wrap(font(), contentsRect().width());
        wrapped.draw(painter, contentsRect(), Qt::AlignLeft | Qt::AlignVCenter);
    }
    bool eventFilter(QObject* /*shown*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            placeLater();
        return false;
    }
    void changeEvent(QEvent* event) override {
        QLabel::changeEvent(event);
        if (event->type() == QEvent::FontChange)
            placeLater();
    }

private:
    /// Once the window has its new style and layout.
    void placeLater() { QTimer::singleShot(0, this, &Notice::place); }

    QSize sizeWithin(int most) const {
        const QMargins rim = contentsMargins();
        const QSizeF lines = WrappedText(text()).wrap(font(), most - rim.left() - rim.right());
        return QSize(qCeil(lines.width()), qCeil(lines.height())).grownBy(rim);
    }

    void fitWithin(int most) {
        const int wanted = std::min(sizeWithin(2 * most).width() + 4, most);
        resize(wanted, heightForWidth(wanted));
    }

    void place() {
        const QRect room = window()->rect().adjusted(gap, gap, -gap, -gap);
        if (window()->layout()) {
            // All of a dialog is the subject, so its content makes way.
            resize(room.width(), heightForWidth(room.width()));
            window()->setContentsMargins(0, 0, 0, height() + gap);
            move(gap, room.bottom() + 1 - height());
            return;
        }
        fitWithin(window()->width() * 3 / 5);
        // The anchor may have left the window since.
        if (anchor_ == window() || !window()->isAncestorOf(anchor_)) {
            move((window()->width() - width()) / 2, belowTopBars(*window()) + 2 * gap);
        } else if (!standBeside(room)) {
            fitWithin(room.width());
            standBeside(room);
        }
    }

    /// Takes the side that covers least of the subject; true if that is nothing.
    bool standBeside(const QRect& room) {
        const QRect anchor = placeOf(*anchor_);
        const QRect subject = placeOf(subjectOf(*anchor_));
        std::array sides{QRect({anchor.left(), subject.bottom() + 1 + gap}, size()),
                         QRect({anchor.left(), subject.top() - gap - height()}, size()),
                         QRect({subject.right() + 1 + gap, anchor.top()}, size()),
                         QRect({subject.left() - gap - width(), anchor.top()}, size())};
        if (subject.center().y() > room.center().y())
            std::swap(sides[0], sides[1]);
        for (QRect& side : sides)
            side.moveTo(std::max(room.left(), std::min(side.left(), room.right() + 1 - width())),
                        std::max(room.top(), std::min(side.top(), room.bottom() + 1 - height())));
        setGeometry(std::ranges::min(sides, {}, [&](const QRect& side) {
            return (side & subject).width() * (side & subject).height();
        }));
        return !geometry().intersects(subject);
    }

    QPointer<QWidget> anchor_;
};

QLabel* noticeOf(const QWidget& window) {
    return window.findChild<QLabel*>(QStringLiteral("notice"), Qt::FindDirectChildrenOnly);
}

} // namespace

bool hasNotice(const QWidget& near) {
    return noticeOf(*near.window()) != nullptr;
}

void clearNotice(QWidget& near) {
    QWidget& window = *near.window();
    if (QLabel* notice = noticeOf(window)) {
        delete notice;
        window.setContentsMargins({});
    }
}

void showNotice(QWidget& near, const QString& text, Tone tone) {
    clearNotice(near);
    auto* notice = new Notice(near, text, tone);
    // Showing it is what AT-SPI passes on; other systems listen for the alert.
    notice->show();
    QAccessibleEvent alert(notice, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    QTimer::singleShot(tone == Tone::Done ? 4'000 : 12'000, notice, [notice] {
        notice->window()->setContentsMargins({});
        notice->deleteLater();
    });
}

bool attempt(QWidget& near, const std::function<void()>& action) {
    // The action may rebuild the window's contents, `near` among them.
    const QPointer<QWidget> anchor = &near;
    QWidget* window = near.window();
    clearNotice(near);
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        showNotice(anchor ? *anchor : *window, failure.message());
        return false;
    }
}

} // namespace guesswork
