#include "window/lesson_desk.h"

#include "base/failure.h"
#include "base/format.h"
#include "io/lesson_file.h"
#include "widgets/menus.h"
#include "widgets/notice.h"
#include "window/file_dialogs.h"
#include "window/lessons/lesson_editor.h"
#include "window/lessons/lesson_words.h"
#include "window/lessons/notes_window.h"
#include "window/question.h"

#include <QFileInfo>
#include <QMenu>

#include <map>

namespace guesswork {
namespace {

QString lessonFilter() {
    return LessonDesk::tr("Guesswork lesson (*.guesswork)");
}

/// A menu would read an ampersand as a shortcut.
QString menuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&"));
}

/// Empty after the last lesson of the course, and after any other file.
QString lessonAfter(const QString& path) {
    const QStringList course = shippedLessons();
    return course.contains(path) ? course.value(course.indexOf(path) + 1) : QString();
}

} // namespace

LessonDesk::LessonDesk(QWidget& window, Classroom& room, const Language& language,
                       Settings& settings)
    : window_(window), room_(room), language_(language), settings_(settings) {
    connect(&reader_, &Job::failed, this,
            [this](const Fault& fault) { showNotice(front(), fault.message()); });
    room.lessons.setStops(true);
    connect(&room.lessons, &LessonPlayer::sequelWanted, this, [this] { open(sequel_); });
    connect(&recovery_, &LessonRecovery::failed, this,
            [this](const QString& message) { showNotice(front(), message); });
}

void LessonDesk::fillMenu(QMenu& menu, const Actions& actions) {
    std::map<Audience, QMenu*> groups;
    int number = 0;
    for (const QString& path : shippedLessons()) {
        const Lesson lesson = readLesson(path);
        const Audience audience = lesson.audience.value_or(Audience::School);
        QMenu*& group = groups[audience];
        if (!group)
            group = menu.addMenu(audienceTitle(audience));
        group->setToolTipsVisible(true);
        const QString title =
            QStringLiteral("%1. ").arg(++number) + menuText(language_.pick(lesson.title));
        addCommand(*group, title + u'\t' + tr("%1 min").arg(lesson.minutes), [this, path] {
            open(path);
        })->setToolTip(language_.pick(lesson.aim));
    }
    menu.addSeparator();
    menu.addAction(actions.open);
    QMenu& recent = *menu.addMenu(tr("Open recent"));
    for (const QString& path : settings_.recentFiles)
        addCommand(recent, menuText(QFileInfo(path).fileName()), [this, path] { open(path); });
    recent.setEnabled(!recent.isEmpty());
    recent.menuAction()->setVisible(filesHavePaths());
    if (room_.lessons.isOpen())
        menu.addAction(actions.teacherNotes);
    menu.addActions({actions.addScene, actions.editLesson, actions.undo, actions.save});
    for (QAction* needsLesson : {addCommand(menu, tr("Save as…"), [this] { save(true); }),
                                 addCommand(menu, tr("Close the lesson"), [this] {
                                     whenSafe([this] {
                                         file_ = {};
                                         room_.lessons.open({}, {});
                                     });
                                 })})
        needsLesson->setEnabled(room_.lessons.isOpen());
}

void LessonDesk::open(const QString& path, std::size_t scene) {
    openFile(front(), path, [this, scene](const NamedBytes& file) { unpack(file, scene); });
}

void LessonDesk::askToOpen() {
    guesswork::askToOpen(window_, {lessonFilter()},
                         [this](const NamedBytes& file) { unpack(file); });
}

void LessonDesk::unpack(const NamedBytes& file, std::size_t scene) {
    reader_.start(
        [file](const Task&) {
            const bool shipped = file.name.startsWith(u':');
            const QString name = QFileInfo(file.name).absoluteFilePath();
            return std::pair(unpackLesson(file),
                             shipped ? FileVersion() : versionOf({name, file.bytes}));
        },
        [this, scene, name = file.name](const std::pair<OpenedLesson, FileVersion>& read) {
            whenSafe([this, read, name, scene] {
                file_ = read.second;
                room_.lessons.open(read.first.lesson, file_.name);
                if (scene > 0)
                    room_.lessons.show(scene);
                sequel_ = lessonAfter(name);
                if (!sequel_.isEmpty())
                    room_.lessons.setSequel(readLesson(sequel_).title);
                const QString trouble = file_.name.isEmpty() ? QString() : remember(file_.name);
                if (const QString text = (read.first.warning + u'\n' + trouble).trimmed();
                    !text.isEmpty())
                    showNotice(front(), text);
            });
        });
}

void LessonDesk::offerRecovery() {
    recovery_.offer([this](const RecoveryCopy::Content& content) {
        file_ = content.origin;
        room_.lessons.open(content.lesson, file_.name);
        room_.lessons.markSaved(file_.name, std::nullopt);
    });
}

void LessonDesk::save(bool rename, const std::function<void()>& then) {
    const LessonPlayer& lessons = room_.lessons;
    const QString title = fileNameOf(lessons.lesson(), language_);
    if (saving_)
        afterSaving_ = [=, this] { save(rename, then); };
    else if (rename || lessons.path().isEmpty() || !lessons.isOpen())
        askToSave(window_, title.isEmpty() ? tr("lesson") : title, {lessonFilter()},
                  [this, then](const QString& name) { saveTo(name, true, then); });
    else
        saveTo(lessons.path(), false, then);
}

void LessonDesk::saveTo(const QString& name, bool replace, const std::function<void()>& then) {
    LessonPlayer& lessons = room_.lessons;
    if (!lessons.isOpen())
        lessons.addScene();
    saving_ = true;
    clearNotice(front());
    updateFile(
        window_, [name, lesson = lessons.lesson()] { return packLesson(lesson, name); },
        replace ? std::nullopt : std::optional(file_),
        [this, name, then, revision = lessons.revision()](const SaveOutcome& outcome) {
            saving_ = false;
            const std::function<void()> next = std::exchange(afterSaving_, {});
            if (!outcome.saved) {
                if (outcome.failure.isEmpty())
                    askAboutChangedFile(name, then);
                else
                    showNotice(front(), outcome.failure);
                return;
            }
            file_ = *outcome.saved;
            room_.lessons.markSaved(name, revision);
            const QString trouble = remember(name);
            showNotice(front(), (savedText(name) + u'\n' + trouble).trimmed(),
                       trouble.isEmpty() ? Tone::Done : Tone::Mistake);
            // The lesson may have been edited while it was being written.
            if (then)
                whenSafe(then);
            else if (next)
                next();
        });
}

void LessonDesk::askAboutChangedFile(const QString& name, const std::function<void()>& then) {
    ask(window_, tr("Replace the file"),
        tr("Another window or program has changed “%1”. Replacing it loses those changes.")
            .arg(QFileInfo(name).fileName()),
        {{QMessageBox::Save, [this, then] { save(true, then); }, tr("Save as…")},
         {QMessageBox::Discard, [=, this] { saveTo(name, true, then); }, tr("Replace the file")},
         {QMessageBox::Cancel}});
}

QString LessonDesk::remember(const QString& path) {
    if (!filesHavePaths())
        return {};
    const QString full = QFileInfo(path).absoluteFilePath();
    settings_.recentFiles.removeAll(full);
    settings_.recentFiles.prepend(full);
    settings_.recentFiles = settings_.recentFiles.mid(0, Settings::mostRecentFiles);
    try {
        settings_.save();
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

LessonEditor* LessonDesk::editor() const {
    for (LessonEditor* one : window_.findChildren<LessonEditor*>(Qt::FindDirectChildrenOnly))
        if (one->isVisible())
            return one;
    return nullptr;
}

QWidget& LessonDesk::front() const {
    QWidget* shown = editor();
    return shown ? *shown : window_;
}

void LessonDesk::edit() {
    LessonEditor* shown = editor();
    if (!shown) {
        shown = new LessonEditor(room_, language_, &window_);
        connect(shown, &LessonEditor::saveWanted, this, [this] { save(); });
        connect(shown, &LessonEditor::addWanted, this,
                [this] { addAnyScene(&LessonPlayer::addScene); });
        connect(shown, &LessonEditor::addTextWanted, this,
                [this] { addAnyScene(&LessonPlayer::addTextScene); });
        connect(shown, &LessonEditor::addKeyPressed, this, &LessonDesk::addScene);
        shown->show();
    }
    shown->activateWindow();
}

void LessonDesk::toggleNotes(const Look& look) {
    if (!room_.lessons.isOpen()) {
        showNotice(window_, tr("Open a lesson first: the notes belong to its scenes."));
        return;
    }
    auto* notes = window_.findChild<NotesWindow*>();
    if (notes && notes->isVisible())
        notes->close();
    else
        (new NotesWindow(room_, look, language_, &window_))->show();
}

void LessonDesk::addScene() {
    if (room_.lessons.wouldAddATwin()) {
        edit();
        editor()->focusNote();
    } else {
        addAnyScene(&LessonPlayer::addScene);
    }
}

void LessonDesk::addAnyScene(void (LessonPlayer::*add)()) {
    if (std::ssize(room_.lessons.lesson().scenes) >= mostScenes) {
        showNotice(front(),
                   tr("A lesson holds at most %1 scenes. Delete one, or start another lesson.")
                       .arg(countText(mostScenes)));
        return;
    }
    (room_.lessons.*add)();
    edit();
    editor()->focusNote();
}

void LessonDesk::whenSafe(const std::function<void()>& then) {
    if (saving_) {
        afterSaving_ = [this, then] { whenSafe(then); };
    } else if (!room_.lessons.hasUnsavedWork()) {
        then();
    } else {
        const auto discard = [this, then] {
            recovery_.discard();
            then();
        };
        ask(window_, tr("Unsaved lesson"),
            tr("The lesson has changes that are not saved. Save them?"),
            {{QMessageBox::Save, [this, then] { save(false, then); }},
             {QMessageBox::Discard, discard},
             {QMessageBox::Cancel}});
    }
}

} // namespace guesswork
