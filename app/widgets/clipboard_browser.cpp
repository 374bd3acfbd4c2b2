#include "widgets/clipboard.h"

#include "base/text.h"
#include "base/web_page.h"
#include "widgets/notice.h"

#include <QMimeData>
#include <QWidget>

namespace guesswork {

void readClipboard(QWidget& window, const std::function<void(const QMimeData*)>& use) {
    const auto take = [&window, use](const web::Value& text) {
        if (text.isNull())
            return showNotice(
                window, Text::tr("The browser keeps the clipboard closed. Press Ctrl+V instead."));
        QMimeData data;
        data.setText(web::toText(text));
        attempt(window, [&] { use(&data); });
    };
    web::page().call<void>("readClipboard", web::handler(window, take));
}

void copyInPage(QWidget& window, const char* type, const QByteArray& bytes, const QString& success,
                const std::function<void()>& refused) {
    web::page().call<void>("copy", std::string(type), web::fromBytes(bytes),
                           web::handler(window, [=, &window](const web::Value& copied) {
                               if (copied.as<bool>())
                                   showNotice(window, success, Tone::Done);
                               else
                                   refused();
                           }));
}

} // namespace guesswork
