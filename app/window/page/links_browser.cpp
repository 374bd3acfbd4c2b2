#include "window/page/in_page.h"

#include "base/web_page.h"
#include "io/link.h"
#include "widgets/notice.h"
#include "window/main_window.h"

#include <QRandomGenerator>

namespace guesswork {
namespace {

void open(const Link& link, MainWindow& window) {
    if (!link.shippedPath.isEmpty())
        return window.lessonDesk().open(link.shippedPath, link.scene);
    window.lessonDesk().whenSafe([link, &room = window.room()] {
        room.lessons.open(link.isLesson ? link.lesson : Lesson(), {});
        if (link.isLesson)
            room.lessons.show(link.scene);
        else
            room.store.load(link.lesson.scenes.front());
    });
}

} // namespace

void followLinks(MainWindow& window, const Language& language) {
    auto* reader = new Job;
    reader->setParent(&window);
    QObject::connect(reader, &Job::failed, &window,
                     [&window](const Fault& fault) { showNotice(window, fault.message()); });
    const auto take = [&](const Link& link) {
        if (!link.language.isEmpty() && link.language != language.code())
            window.setLanguage(link.language);
        attempt(window, [&] { open(link, window); });
    };
    const auto read = [reader, take](const web::Value& fragment) {
        reader->start([text = web::toText(fragment), seed = QRandomGenerator::global()->generate()](
                          const Task&) { return readLink(text, seed); },
                      take);
    };
    web::page()["program"].set("openLink", web::handler(window, read));
}

} // namespace guesswork
