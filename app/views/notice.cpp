#include "views/notice.h"

#include "text/failure.h"

#include <QAccessible>
#include <QLabel>
#include <QPointer>
#include <QTimer>

#include <algorithm>

namespace guesswork {

void clearNotice(QWidget& near) {
    delete near.window()->findChild<QLabel*>(QStringLiteral("notice"), Qt::FindDirectChildrenOnly);
}

void showNotice(QWidget& near, const QString& text, Tone tone) {
    clearNotice(near);
    QWidget* window = near.window();
    auto* notice = new QLabel(window);
    notice->setObjectName("notice");
    notice->setProperty("good", tone == Tone::Done);
    notice->setAttribute(Qt::WA_TransparentForMouseEvents);
    notice->setTextFormat(Qt::PlainText);
    notice->setText(text);
    notice->ensurePolished();
    const int width = std::min(notice->sizeHint().width() + 4, window->width() * 3 / 5);
    notice->setWordWrap(true);
    notice->resize(width, notice->heightForWidth(width));

    constexpr int gap = 6;
    QPoint corner((window->width() - width) / 2, window->height() / 8);
    if (near.height() < window->height() / 8) {
        corner = near.mapTo(window, QPoint(0, near.height() + gap));
        if (corner.y() > window->height() / 2)
            corner.ry() -= near.height() + notice->height() + 2 * gap;
    }
    notice->move(std::min(corner.x(), window->width() - width - gap), corner.y());
    notice->show();
    QAccessibleEvent alert(notice, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    QTimer::singleShot(tone == Tone::Done ? 4'000 : 12'000, notice, &QObject::deleteLater);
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
