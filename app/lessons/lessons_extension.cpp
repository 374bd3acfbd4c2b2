#include "lessons/lessons_extension.h"

#include "lessons/links.h"
#include "lessons/views/text_page.h"
#include "widgets/menus.h"

#include <QAction>
#include <QFileInfo>

namespace guesswork {

LessonsExtension::LessonsExtension(Host& host)
    : host_(host), player_(host.room), files_(host, player_) {
    connect(&player_, &LessonPlayer::changed, this, &Extension::changed);
}

void LessonsExtension::build(WindowContent& content) {
    addLessonBars(content, host_.room, player_, host_.look, host_.language);
    keys_ = {.open = addKeys(content, {Qt::CTRL | Qt::Key_O}, tr("Open…"),
                             [this] {
                                 host_.askToOpen(
                                     QStringLiteral(".guesswork"),
                                     [this](const NamedBytes& file) { files_.unpack(file); });
                             }),
             .save =
                 addKeys(content, {Qt::CTRL | Qt::Key_S}, tr("Save"), [this] { files_.save(); }),
             .addScene = addKeys(content, {Qt::CTRL | Qt::Key_D}, tr("Add the screen as a scene"),
                                 [this] { files_.addScene(); }),
             .edit = addKeys(content, {Qt::CTRL | Qt::Key_E}, tr("Edit the lesson…"),
                             [this] { files_.edit(); }),
             .teacherNotes = addKeys(content, {Qt::Key_F8}, tr("Teacher's notes"),
                                     [this] { files_.toggleNotes(host_.look); }),
             .undo = content.findChild<QAction*>("undo")};
    for (QAction* once : {keys_.open, keys_.save, keys_.addScene, keys_.teacherNotes})
        once->setAutoRepeat(false);
}

void LessonsExtension::fillMenu(Menu which, QMenu& menu) {
    if (which == Menu::Lessons)
        files_.fillMenu(menu, keys_);
    else if (which == Menu::Export)
        addLinkCommands(menu, host_, player_);
}

void LessonsExtension::start(const QString& file) {
    if (!file.isEmpty())
        files_.open(file);
    followLinks(host_, player_, files_);
    files_.offerRecovery();
}

bool LessonsExtension::takeDrop(const QStringList& paths) {
    const bool isLesson = paths.front().endsWith(u".guesswork", Qt::CaseInsensitive);
    if (isLesson)
        files_.open(paths.front());
    return isLesson;
}

bool LessonsExtension::takeClick(bool forward) {
    forward ? player_.forward() : player_.backward();
    return true;
}

QString LessonsExtension::title() const {
    const QString name = host_.language.pick(player_.lesson().title).left(80).simplified();
    return name.isEmpty() ? QFileInfo(player_.path()).completeBaseName() : name;
}

} // namespace guesswork
