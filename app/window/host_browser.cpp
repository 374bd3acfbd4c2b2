#include "window/host.h"

#include "base/text.h"
#include "base/web_page.h"
#include "widgets/clipboard.h"
#include "widgets/notice.h"

#include <QBuffer>

namespace guesswork {

bool canQuit() {
    return false;
}

// The window always fills the page: otherwise it would get a title bar and a size of its own.
void setFullScreen(QWidget& /*window*/, bool on) {
    web::page().call<void>("setFullScreen", on);
}

void copyImage(QWidget& window, const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    copyInPage(
        window, "image/png", png.data(), Text::tr("The picture is on the clipboard."), [&window] {
            showNotice(
                window,
                Text::tr("The browser keeps the clipboard closed. Save the picture instead."));
        });
}

} // namespace guesswork
