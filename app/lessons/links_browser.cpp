#include "lessons/links.h"

#include "base/text.h"
#include "base/web_page.h"
#include "lessons/file/link.h"
#include "model/scene_edits.h"
#include "widgets/clipboard.h"
#include "widgets/menus.h"
#include "widgets/notice.h"

#include <QMenu>
#include <QRandomGenerator>

namespace guesswork {
namespace {

void copyLink(QWidget& window, const QString& fragment) {
    const QString address =
        web::toText(web::page().call<web::Value>("addressOf", web::fromText(fragment)));
    copyInPage(window, "text/plain", address.toUtf8(), Text::tr("The link is on the clipboard."),
               [&window, address] {
                   web::page().call<void>("showAddress", web::fromText(address));
                   showNotice(window,
                              Text::tr("The browser keeps the clipboard closed. Copy the link "
                                       "from its address bar."));
               });
}

void openLink(const Link& link, Store& store, LessonPlayer& lessons, LessonFiles& files) {
    if (!link.shippedPath.isEmpty())
        return files.open(link.shippedPath, link.scene);
    files.whenSafe([link, &store, &lessons] {
        lessons.open(link.isLesson ? link.lesson : Lesson(), {});
        if (link.isLesson)
            lessons.show(link.scene);
        else
            store.load(link.lesson.scenes.front());
    });
}

} // namespace

void addLinkCommands(QMenu& menu, const Host& host, const LessonPlayer& lessons) {
    const auto copyScene = [&] {
        Scene scene = host.room.store.scene();
        dropFuture(scene);
        // The lesson stays behind, with its question and answer.
        scene.teaching = {};
        copyLink(host.window, linkToScene(scene));
    };
    menu.addSeparator();
    if (!lessons.isOpen()) {
        addCommand(menu, Text::tr("Copy link"), copyScene);
        return;
    }
    addCommand(menu, Text::tr("Copy link"), [&] {
        copyLink(host.window, linkToLesson(lessons.lesson(), lessons.index(), host.readAttachment));
    });
    addCommand(menu, Text::tr("Copy link to this game alone"), copyScene);
}

void followLinks(const Host& host, LessonPlayer& lessons, LessonFiles& files) {
    auto* reader = new Job;
    reader->setParent(&host.window);
    QObject::connect(reader, &Job::failed, &host.window,
                     [&host](const Fault& fault) { showNotice(host.window, fault.message()); });
    const auto take = [&](const Link& link) {
        if (!link.language.isEmpty() && link.language != host.language.code())
            host.setLanguage(link.language);
        attempt(host.window, [&] { openLink(link, host.room.store, lessons, files); });
    };
    const auto read = [reader, take,
                       attachments = host.readAttachment](const web::Value& fragment) {
        reader->start([attachments, text = web::toText(fragment),
                       seed = QRandomGenerator::global()->generate()](
                          const Task&) { return readLink(text, seed, attachments); },
                      take);
    };
    web::page()["program"].set("openLink", web::handler(host.window, read));
}

} // namespace guesswork
