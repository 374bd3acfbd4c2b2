#include "lessons/lessons_extension.h"

#include "base/failure.h"
#include "lessons/editor/lesson_editor.h"
#include "lessons/links.h"
#include "lessons/views/text_page.h"
#include "widgets/menus.h"

#include <QAction>
#include <QFileInfo>

namespace guesswork {

LessonsExtension::LessonsExtension(Host& host)
    : host_(host), player_(host.room), files_(host, player_) {
    connect(&player_, &LessonPlayer::changed, this, &Extension::changed);
    connect(&files_, &LessonFiles::closed, this, &LessonsExtension::closeEditor);
}

void LessonsExtension::build(WindowContent& content) {
    addLessonBars(content, host_.room, player_, host_.look, host_.language);
    keys_ = {
        .create =
            addKeys(content, {Qt::CTRL | Qt::Key_N}, tr("New lesson"), [this] { createLesson(); }),
        .open =
            addKeys(content, {Qt::CTRL | Qt::Key_O}, tr("Open…"),
                    [this] {
                        host_.askToOpen(QStringLiteral(".guesswork"),
                                        [this](const NamedBytes& file) { files_.unpack(file); });
                    }),
        .save = addKeys(content, {Qt::CTRL | Qt::Key_S}, tr("Save"), [this] { files_.save(); }),
        .addScene = addKeys(content, {Qt::CTRL | Qt::Key_D}, tr("Add the screen as a scene"),
                            [this] { addScene(); }),
        .edit = addKeys(content, {Qt::CTRL | Qt::Key_E}, tr("Edit the lesson"), [this] { edit(); }),
        .teacherNotes = addKeys(content, {Qt::Key_F8}, tr("Teacher's notes"),
                                [this] { files_.toggleNotes(host_.look); }),
        .undo = content.findChild<QAction*>("undo")};
    for (QAction* once : {keys_.create, keys_.open, keys_.save, keys_.addScene, keys_.teacherNotes})
        once->setAutoRepeat(false);
    if (editor_) {
        delete editor_;
        buildEditor();
    }
}

void LessonsExtension::buildEditor() {
    editor_ = new LessonEditor(host_, files_.edits());
    connect(editor_, &LessonEditor::saveWanted, this, [this] { files_.save(); });
    connect(editor_, &LessonEditor::closeWanted, this, &LessonsExtension::closeEditor);
    editor_->show();
}

void LessonsExtension::refuseWhilePresenting() const {
    if (presenting_)
        refuseCall(tr("Press Esc to stop presenting first."));
}

void LessonsExtension::createLesson() {
    refuseWhilePresenting();
    files_.create([this] { edit(); });
}

void LessonsExtension::addScene() {
    refuseWhilePresenting();
    if (!files_.edits().wouldAddATwin())
        files_.edits().addScene();
    edit();
}

void LessonsExtension::edit() {
    refuseWhilePresenting();
    if (!player_.isOpen())
        return createLesson();
    if (!editor_) {
        files_.edits().setFollowsScreen(true);
        buildEditor();
        emit changed();
    }
    editor_->focusNote();
}

void LessonsExtension::closeEditor() {
    LessonEditor* editor = std::exchange(editor_, nullptr);
    if (!editor)
        return;
    showControl(editor, false);
    editor->deleteLater();
    files_.edits().setFollowsScreen(false);
    emit changed();
}

QRect LessonsExtension::place(const QRect& room, bool presenting) {
    presenting_ = presenting;
    // It shows the answers, so it does not come back by itself in front of a class.
    if (presenting && editor_) {
        closeEditor();
        player_.show(player_.index());
    }
    return editor_ ? editor_->placeIn(room) : room;
}

bool LessonsExtension::isBusy() const {
    return player_.isBusy() || files_.isBusy() || (editor_ && editor_->isBusy());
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
