#include "widgets/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace guesswork {

void readClipboard(QWidget& /*window*/, const std::function<void(const QMimeData*)>& use) {
    use(QGuiApplication::clipboard()->mimeData());
}

} // namespace guesswork
