#include "window/host.h"

#include "widgets/notice.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QWidget>

namespace guesswork {

bool canQuit() {
    return true;
}

void setFullScreen(QWidget& window, bool on) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, on));
}

void copyImage(QWidget& window, const QImage& image) {
    QGuiApplication::clipboard()->setImage(image);
    showNotice(window, QCoreApplication::translate("Host", "The picture is on the clipboard."),
               Tone::Done);
}

} // namespace guesswork
