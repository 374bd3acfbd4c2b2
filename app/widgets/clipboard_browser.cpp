#include "widgets/clipboard.h"

#include "base/web_page.h"
#include "widgets/notice.h"

#include <QWidget>

namespace guesswork {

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
