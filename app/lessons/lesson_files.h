#pragma once

#include "base/language.h"
#include "feature/extension.h"
#include "lessons/editor/lesson_edits.h"
#include "lessons/recovery/lesson_recovery.h"

class QAction;
class QMenu;

namespace guesswork {

class Look;

/// Opens, saves and closes lessons, and never lets unsaved work go without asking.
class LessonFiles : public QObject {
    Q_OBJECT

public:
    /// The commands of its menu that have keys.
    struct Keys {
        QAction *create = nullptr, *open = nullptr, *save = nullptr, *addScene = nullptr,
                *edit = nullptr, *teacherNotes = nullptr, *undo = nullptr;
    };

    LessonFiles(const Host& host, LessonPlayer& lessons);

    LessonEdits& edits() { return edits_; }
    void fillMenu(QMenu& menu, const Keys& actions);

    /// Reads in the background. A bad file is reported, and leaves the open lesson as it is.
    void open(const QString& path, std::size_t scene = 0);
    /// The same for a file that has been read.
    void unpack(const NamedBytes& file, std::size_t scene = 0);
    /// Asks for a name if the lesson has none or `rename` is set; `then` runs once it is saved.
    void save(bool rename = false, const std::function<void()>& then = {});
    /// Starts a lesson with one scene of text; `then` runs unless the user keeps the open one.
    void create(const std::function<void()>& then);
    /// Opens the teacher's notes, or closes them.
    void toggleNotes(const Look& look);
    /// Runs `then` at once if all is saved, else after the user has saved or discarded.
    void whenSafe(const std::function<void()>& then);
    /// Offers the unsaved work of a window that never closed, if there is any.
    void offerRecovery();
    bool isBusy() const { return reader_.isRunning() || recovery_.isBusy(); }

signals:
    void closed();

private:
    /// Unless `replace` is set, it asks first if another has changed the file.
    void saveTo(const QString& name, bool replace, const std::function<void()>& then);
    void askAboutChangedFile(const QString& name, const std::function<void()>& then);
    /// Returns why it could not, or nothing.
    QString remember(const QString& path);

    QWidget& window_;
    Classroom& room_;
    LessonPlayer& lessons_;
    LessonEdits edits_{room_, lessons_};
    const Language& language_;
    Settings& settings_;
    AttachmentReader readAttachment_;
    FileVersion file_;
    QString sequel_; ///< the lesson that follows the open one
    bool saving_ = false;
    std::function<void()> afterSaving_;
    Job reader_;
    LessonRecovery recovery_{window_, lessons_, file_, language_};
};

} // namespace guesswork
