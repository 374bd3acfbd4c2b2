#include "window/host.h"

#include "base/web_page.h"
#include "io/link.h"
#include "model/scene_edits.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "window/main_window.h"

#include <QBuffer>
#include <QMenu>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Host)
};

/// Qt's clipboard does not tell whether the browser has agreed.
void copy(QWidget& window, const char* type, const QByteArray& bytes, const QString& success,
          const std::function<void()>& refused) {
    web::page().call<void>("copy", std::string(type), web::fromBytes(bytes),
                           web::handler(window, [=, &window](const web::Value& copied) {
                               if (copied.as<bool>())
                                   showNotice(window, success, Tone::Done);
                               else
                                   refused();
                           }));
}

void copyLink(QWidget& window, const QString& fragment) {
    const QString address =
        web::toText(web::page().call<web::Value>("addressOf", web::fromText(fragment)));
    copy(window, "text/plain", address.toUtf8(), Text::tr("The link is on the clipboard."),
         [&window, address] {
             web::page().call<void>("showAddress", web::fromText(address));
             showNotice(window, Text::tr("The browser keeps the clipboard closed. Copy the link "
                                         "from its address bar."));
         });
}

} // namespace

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
    copy(window, "image/png", png.data(), Text::tr("The picture is on the clipboard."), [&window] {
        showNotice(window,
                   Text::tr("The browser keeps the clipboard closed. Save the picture instead."));
    });
}

void addLinkCommands(QMenu& menu, MainWindow& window) {
    const Classroom& room = window.room();
    const auto copyScene = [&] {
        Scene scene = room.store.scene();
        dropFuture(scene);
        // The lesson stays behind, with its question and answer.
        scene.note = scene.reveal = scene.teacherNotes = {};
        scene.quiz.reset();
        scene.staging = {};
        copyLink(window, linkToScene(scene));
    };
    menu.addSeparator();
    if (!room.lessons.isOpen()) {
        addCommand(menu, Text::tr("Copy link"), copyScene);
        return;
    }
    addCommand(menu, Text::tr("Copy link"), [&] {
        copyLink(window, linkToLesson(room.lessons.lesson(), room.lessons.index()));
    });
    addCommand(menu, Text::tr("Copy link to this game alone"), copyScene);
}

} // namespace guesswork
