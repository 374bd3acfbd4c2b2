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

void showInAddress(const QString& fragment) {
    web::page().call<void>("showInAddress", web::fromText(fragment));
}

void copyLink(QWidget& window, const QString& fragment) {
    const QString address =
        web::toText(web::page().call<web::Value>("addressOf", web::fromText(fragment)));
    copyInPage(window, "text/plain", address.toUtf8(), Text::tr("The link is on the clipboard."),
               [&window, fragment] {
                   showInAddress(fragment);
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

/// Whether the link's lesson is open and unchanged, or its game is set up with no lesson open.
bool isOnShow(const Link& link, const Store& store, const LessonPlayer& lessons) {
    if (!link.isLesson)
        return !lessons.isOpen() &&
               store.scene().play.setup == link.lesson.scenes.front().play.setup;
    return lessons.isOpen() && lessons.path().isEmpty() && !lessons.hasUnsavedWork() &&
           lessons.lesson().title == link.lesson.title;
}

/// Opens the link in the page's address. A reload opens it again, so it stays there only for as
/// long as what it opened is on show.
class LinkFollower : public QObject {
public:
    LinkFollower(const Host& host, LessonPlayer& lessons, LessonFiles& files)
        : QObject(&host.window), host_(host), lessons_(lessons), files_(files) {
        connect(&reader_, &Job::failed, this,
                [this](const Fault& fault) { showNotice(host_.window, fault.message()); });
        connect(&host.room.store, &Store::changed, this, &LinkFollower::updateAddress);
        connect(&lessons, &LessonPlayer::changed, this, &LinkFollower::updateAddress);
    }

    void read(const QString& fragment) {
        reader_.start([fragment, attachments = host_.readAttachment,
                       seed = QRandomGenerator::global()->generate()](
                          const Task&) { return readLink(fragment, seed, attachments); },
                      [this, fragment](const Link& link) { follow(link, fragment); });
    }

private:
    void follow(const Link& link, const QString& fragment) {
        link_ = link;
        fragment_ = fragment;
        if (!link.language.isEmpty() && link.language != host_.language.code())
            host_.useLanguage(link.language);
        attempt(host_.window, [&] { openLink(link, host_.room.store, lessons_, files_); });
    }

    void updateAddress() const {
        const bool stays = link_ && isOnShow(*link_, host_.room.store, lessons_);
        showInAddress(stays ? fragment_ : QString());
    }

    const Host& host_;
    LessonPlayer& lessons_;
    LessonFiles& files_;
    std::optional<Link> link_;
    QString fragment_;
    Job reader_;
};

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
    auto* follower = new LinkFollower(host, lessons, files);
    const auto read = [follower](const web::Value& fragment) {
        follower->read(web::toText(fragment));
    };
    web::page()["program"].set("openLink", web::handler(*follower, read));
}

} // namespace guesswork
