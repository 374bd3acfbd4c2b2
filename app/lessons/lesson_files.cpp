#include "lessons/lesson_files.h"

#include "base/failure.h"
#include "lessons/editor/screen_taking.h"
#include "lessons/file/lesson_file.h"
#include "lessons/views/lesson_words.h"
#include "lessons/views/notes_window.h"
#include "widgets/confirmation.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"
#include "widgets/notice.h"

#include <QFileInfo>
#include <QMenu>

#include <map>

namespace guesswork {
namespace {

QString lessonFilter() {
    return LessonFiles::tr("Guesswork lesson (*.guesswork)");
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

LessonFiles::LessonFiles(const Host& host, LessonPlayer& lessons)
    : window_(host.window), room_(host.room), lessons_(lessons), language_(host.language),
      settings_(host.settings), readAttachment_(host.readAttachment) {
    connect(&reader_, &Job::failed, this,
            [this](const Fault& fault) { showNotice(window_, fault.message()); });
    lessons.setStops(true);
    connect(&lessons, &LessonPlayer::sequelWanted, this, [this] { open(sequel_); });
    connect(&recovery_, &LessonRecovery::failed, this,
            [this](const QString& message) { showNotice(window_, message); });
}

void LessonFiles::fillMenu(QMenu& menu, const Keys& actions) {
    std::map<Audience, QMenu*> groups;
    int number = 0;
    for (const QString& path : shippedLessons()) {
        const Lesson lesson = readLesson(path, readAttachment_);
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
    menu.addActions({actions.create, actions.open});
    QMenu& recent = *menu.addMenu(tr("Open recent"));
    for (const QString& path : settings_.recentFiles)
        addCommand(recent, menuText(QFileInfo(path).fileName()), [this, path] { open(path); });
    recent.setEnabled(!recent.isEmpty());
    recent.menuAction()->setVisible(filesHavePaths());
    if (lessons_.isOpen())
        menu.addAction(actions.teacherNotes);
    menu.addActions({actions.addScene, actions.edit, actions.undo, actions.save});
    for (QAction* needsLesson : {addCommand(menu, tr("Save as…"), [this] { save(true); }),
                                 addCommand(menu, tr("Close the lesson"), [this] {
                                     whenSafe([this] {
                                         file_ = {};
                                         lessons_.open({}, {});
                                         emit closed();
                                     });
                                 })})
        needsLesson->setEnabled(lessons_.isOpen());
}

void LessonFiles::open(const QString& path, std::size_t scene) {
    openFile(window_, path, [this, scene](const NamedBytes& file) { unpack(file, scene); });
}

void LessonFiles::unpack(const NamedBytes& file, std::size_t scene) {
    reader_.start(
        [file, read = readAttachment_](const Task&) {
            const bool shipped = file.name.startsWith(u':');
            const QString name = QFileInfo(file.name).absoluteFilePath();
            return std::pair(unpackLesson(file, read),
                             shipped ? FileVersion() : versionOf({name, file.bytes}));
        },
        [this, scene, name = file.name](const std::pair<OpenedLesson, FileVersion>& read) {
            whenSafe([this, read, name, scene] {
                file_ = read.second;
                lessons_.open(read.first.lesson, file_.name);
                if (scene > 0)
                    lessons_.show(scene);
                sequel_ = lessonAfter(name);
                if (!sequel_.isEmpty())
                    lessons_.setSequel(readLesson(sequel_, readAttachment_).title);
                const QString trouble = file_.name.isEmpty() ? QString() : remember(file_.name);
                if (const QString text = (read.first.warning + u'\n' + trouble).trimmed();
                    !text.isEmpty())
                    showNotice(window_, text);
            });
        });
}

void LessonFiles::offerRecovery() {
    recovery_.offer(readAttachment_, [this](const RecoveryCopy::Content& content) {
        file_ = content.origin;
        lessons_.open(content.lesson, file_.name);
        lessons_.markSaved(file_.name, std::nullopt);
    });
}

void LessonFiles::save(bool rename, const std::function<void()>& then) {
    const QString title = fileNameOf(lessons_.lesson(), language_);
    if (saving_)
        afterSaving_ = [=, this] { save(rename, then); };
    else if (rename || lessons_.path().isEmpty() || !lessons_.isOpen())
        askToSave(window_, title.isEmpty() ? tr("lesson") : title, {lessonFilter()},
                  [this, then](const QString& name) { saveTo(name, true, then); });
    else
        saveTo(lessons_.path(), false, then);
}

void LessonFiles::saveTo(const QString& name, bool replace, const std::function<void()>& then) {
    if (!lessons_.isOpen())
        edits_.addScene();
    saving_ = true;
    clearNotice(window_);
    updateFile(
        window_,
        [name, lesson = lessons_.lesson(), read = readAttachment_] {
            return packLesson(lesson, name, read);
        },
        replace ? std::nullopt : std::optional(file_),
        [this, name, then, revision = lessons_.revision()](const SaveOutcome& outcome) {
            saving_ = false;
            const std::function<void()> next = std::exchange(afterSaving_, {});
            if (!outcome.saved) {
                if (outcome.failure.isEmpty())
                    askAboutChangedFile(name, then);
                else
                    showNotice(window_, outcome.failure);
                return;
            }
            file_ = *outcome.saved;
            lessons_.markSaved(name, revision);
            const QString trouble = remember(name);
            showNotice(window_, (savedText(name) + u'\n' + trouble).trimmed(),
                       trouble.isEmpty() ? Tone::Done : Tone::Mistake);
            // The lesson may have been edited while it was being written.
            if (then)
                whenSafe(then);
            else if (next)
                next();
        });
}

void LessonFiles::askAboutChangedFile(const QString& name, const std::function<void()>& then) {
    ask(window_, tr("Replace the file"),
        tr("Another window or program has changed “%1”. Replacing it loses those changes.")
            .arg(QFileInfo(name).fileName()),
        {{QMessageBox::Save, [this, then] { save(true, then); }, tr("Save as…")},
         {QMessageBox::Discard, [=, this] { saveTo(name, true, then); }, tr("Replace the file")},
         {QMessageBox::Cancel}});
}

QString LessonFiles::remember(const QString& path) {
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

void LessonFiles::create(const std::function<void()>& then) {
    whenSafe([this, then] {
        file_ = {};
        lessons_.open({.scenes = {textSceneOf(room_)}}, {});
        then();
    });
}

void LessonFiles::toggleNotes(const Look& look) {
    if (!lessons_.isOpen()) {
        showNotice(window_, tr("Open a lesson first: the notes belong to its scenes."));
        return;
    }
    if (auto* notes = window_.findChild<NotesWindow*>())
        notes->close();
    else
        (new NotesWindow(room_, lessons_, look, language_, &window_))->showApart();
}

void LessonFiles::whenSafe(const std::function<void()>& then) {
    if (saving_) {
        afterSaving_ = [this, then] { whenSafe(then); };
    } else if (!lessons_.hasUnsavedWork()) {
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
