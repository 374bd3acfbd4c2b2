#pragma once

#include "feature/extension.h"
#include "lessons/lesson_files.h"

#include <QPointer>

namespace guesswork {

class LessonEditor;

/// Joins the open lesson to a window.
class LessonsExtension : public Extension {
    Q_OBJECT

public:
    explicit LessonsExtension(Host& host);

    LessonPlayer& player() { return player_; }
    LessonFiles& files() { return files_; }

    void build(WindowContent& content) override;
    void fillMenu(Menu which, QMenu& menu) override;
    QRect place(const QRect& room, bool presenting) override;
    void start(const QString& file) override;
    bool takeDrop(const QStringList& paths) override;
    bool takeClick(bool forward) override;
    QString title() const override;
    bool ownsScene() const override { return player_.isOpen(); }
    bool hasUnsavedWork() const override { return player_.hasUnsavedWork(); }
    void whenSafe(const std::function<void()>& then) override { files_.whenSafe(then); }
    bool isBusy() const override;

private:
    void edit();
    void createLesson();
    /// Adds no twin of a scene that has no texts yet, so a key that is held adds one scene. Qt does
    /// not mark every repeat of a key as one.
    void addScene();
    void refuseWhilePresenting() const;
    void buildEditor();
    void closeEditor();

    Host& host_;
    LessonPlayer player_;
    LessonFiles files_;
    LessonFiles::Keys keys_;
    QPointer<LessonEditor> editor_; ///< null while it is closed
    bool presenting_ = false;
};

} // namespace guesswork
