#include "window/page/in_page.h"

#include "base/web_page.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QGraphicsView>
#include <QInputMethodEvent>
#include <QMenu>
#include <QTextCharFormat>

namespace guesswork {
namespace {

/// A field for a secret turns input methods off, but still needs the on-screen keyboard.
bool takesText(const QWidget* widget) {
    return widget && (widget->inherits("QLineEdit") || widget->inherits("QPlainTextEdit"));
}

void tellCaret() {
    web::Value caret = web::Value::null();
    if (const QWidget* field = QApplication::focusWidget(); takesText(field)) {
        const QPoint point =
            field->mapToGlobal(field->inputMethodQuery(Qt::ImCursorRectangle).toRect().topLeft());
        caret = web::Value::object();
        caret.set("x", point.x());
        caret.set("y", point.y());
        caret.set("secret", field->inputMethodHints().testFlag(Qt::ImhHiddenText));
    }
    web::page()["keyboard"].call<void>("follow", caret);
}

void type(const web::Value& typed) {
    QWidget* field = QApplication::focusWidget();
    if (!takesText(field))
        return;
    const QString text = web::toText(typed["text"]);
    const bool done = typed["done"].as<bool>();
    QTextCharFormat underlined;
    underlined.setFontUnderline(true);
    const int length = done ? 0 : static_cast<int>(text.size());
    QInputMethodEvent event(text.left(length),
                            {{QInputMethodEvent::TextFormat, 0, length, underlined},
                             {QInputMethodEvent::Cursor, length, 1}});
    if (done)
        event.setCommitString(text);
    QApplication::sendEvent(field, &event);
    if (done)
        tellCaret();
}

web::Value describeAt(const web::Value& point) {
    QWidget* widget = QApplication::widgetAt(point["x"].as<int>(), point["y"].as<int>());
    auto* area = qobject_cast<QAbstractScrollArea*>(widget ? widget->parentWidget() : nullptr);
    web::Value facts = web::Value::object();
    facts.set("takesText", takesText(area ? area : widget));
    facts.set("scrolls", area && area->viewport() == widget && !qobject_cast<QGraphicsView*>(area));
    return facts;
}

/// Paste in a field's context menu would give what Ctrl+V last brought, not what was last copied.
class PasteItemRemover : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        auto* menu = event->type() == QEvent::Polish ? qobject_cast<QMenu*>(watched) : nullptr;
        if (!menu)
            return false;
        for (QAction* action : menu->actions())
            if (action->text().startsWith(QCoreApplication::translate("QLineEdit", pasteText)))
                action->setVisible(false);
        return false;
    }

private:
    /// Qt's own text, with Qt's own translation.
    static constexpr const char* pasteText = "&Paste";
};

} // namespace

void passTyping(QWidget& window) {
    qApp->installEventFilter(new PasteItemRemover(&window));
    QObject::connect(qApp, &QApplication::focusChanged, &window, tellCaret);
    web::Value program = web::page()["program"];
    // At once, so that the text keeps its place among the keys.
    program.set("type", web::function([](const web::Value& typed) {
                    type(typed);
                    return web::Value::undefined();
                }));
    program.set("describeAt", web::function(describeAt));
}

} // namespace guesswork
