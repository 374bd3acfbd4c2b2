#include "window/page/in_page.h"

#include "base/web_page.h"
#include "window/main_window.h"

#include <QApplication>
#include <QPointer>
#include <QWindow>

#include <algorithm>

namespace guesswork {
namespace {

/// When a blocked window is raised, Qt raises the window that blocks it. Under a dialog that is
/// modal for its parent alone, Qt 6.4 takes the blocked window for its own blocker, and recurses
/// until the stack is full. A page has one main window, so being modal for all comes to the same.
void blockAllOrNothing(const QWidget& widget) {
    if (QWindow* window = widget.windowHandle(); window && window->isModal())
        window->setModality(Qt::ApplicationModal);
}

/// In a page Qt gives the keys to no window that opens, leaves them with one that has closed, and
/// lets a click on the main window bury its dialogs for good.
class WindowManager : public QObject {
public:
    WindowManager(QWidget& window, const Language& language)
        : QObject(&window), window_(window), language_(language) {
        due_.setSingleShot(true);
        connect(&due_, &QTimer::timeout, this, &WindowManager::arrange);
        qApp->installEventFilter(this);
        due_.start();
    }

protected:
    bool eventFilter(QObject* shown, QEvent* event) override {
        auto* widget = shown->isWidgetType() ? static_cast<QWidget*>(shown) : nullptr;
        if (!widget || !widget->isWindow())
            return false;
        switch (event->type()) {
        case QEvent::Show:
            blockAllOrNothing(*widget);
            if (widget->windowType() == Qt::Dialog || widget->windowType() == Qt::Tool) {
                dialogs_.removeAll(widget);
                dialogs_ << widget;
                opened_ = widget;
            }
            [[fallthrough]];
        case QEvent::Hide:
        case QEvent::Resize:
        case QEvent::WindowActivate:
        case QEvent::WindowTitleChange:
        case QEvent::ModifiedChange:
        case QEvent::LanguageChange:
            due_.start();
            break;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonRelease:
            if (!dialogs_.isEmpty())
                due_.start();
            break;
        default:
            break;
        }
        return false;
    }

private:
    void arrange() {
        dialogs_.removeIf([](const QWidget* dialog) { return !dialog || !dialog->isVisible(); });
        tellPage();
        if (QApplication::activePopupWidget())
            return;
        QWidget* front = frontWindow();
        if (QGuiApplication::focusWindow() != front->windowHandle())
            front->activateWindow();
        if (const qsizetype place = dialogs_.indexOf(front); place >= 0)
            dialogs_.move(place, dialogs_.size() - 1);
        for (QWidget* dialog : dialogs_) {
            keepInside(*dialog);
            dialog->raise();
        }
    }

    QWidget* frontWindow() {
        QWidget* opened = std::exchange(opened_, nullptr);
        if (QWidget* modal = QApplication::activeModalWidget())
            return modal;
        for (QWidget* wanted : {opened, QApplication::activeWindow()})
            if (wanted == &window_ || dialogs_.contains(wanted))
                return wanted;
        return dialogs_.isEmpty() ? &window_ : dialogs_.back().data();
    }

    void keepInside(QWidget& dialog) const {
        const QRect room = window_.geometry() - dialog.windowHandle()->frameMargins();
        QRect place(dialog.geometry().topLeft(), dialog.size().boundedTo(room.size()));
        place.moveTo(std::clamp(place.x(), room.x(), room.right() + 1 - place.width()),
                     std::clamp(place.y(), room.y(), room.bottom() + 1 - place.height()));
        if (place != dialog.geometry())
            dialog.setGeometry(place);
    }

    void tellPage() const {
        const bool unsaved = window_.isWindowModified();
        web::Value state = web::Value::object();
        state.set("title", web::fromText(window_.windowTitle().replace("[*]", unsaved ? "*" : "")));
        state.set("language", web::fromText(QString(language_.code()).replace(u'_', u'-')));
        // What was typed or pasted into a dialog is kept nowhere else.
        state.set("unsaved", unsaved || QApplication::activeModalWidget());
        state.set("hasDialog", !dialogs_.isEmpty());
        web::page().call<void>("show", state);
    }

    QWidget& window_;
    const Language& language_;
    QList<QPointer<QWidget>> dialogs_; ///< the one in front last
    QPointer<QWidget> opened_;
    QTimer due_;
};

} // namespace

void manageWindows(MainWindow& window, const Language& language) {
    new WindowManager(window, language);
    web::page()["program"].set("followFullScreen",
                               web::handler(window, [&window](const web::Value& on) {
                                   if (!on.as<bool>())
                                       window.setPresenting(false);
                               }));
}

} // namespace guesswork
