#pragma once

#include "feature/extension.h"
#include "lessons/lesson_files.h"

namespace guesswork {

/// Joins the open lesson to a window.
class LessonsExtension : public Extension {
    Q_OBJECT

public:
    explicit LessonsExtension(Host& host);

    LessonPlayer& player() { return player_; }
    LessonFiles& files() { return files_; }

    void build(WindowContent& content) override;
    void fillMenu(Menu which, QMenu& menu) override;
    void start(const QString& file) override;
    bool takeDrop(const QStringList& paths) override;
    bool takeClick(bool forward) override;
    QString title() const override;
    bool ownsScene() const override { return player_.isOpen(); }
    bool hasUnsavedWork() const override { return player_.hasUnsavedWork(); }
    void whenSafe(const std::function<void()>& then) override { files_.whenSafe(then); }
    bool isBusy() const override { return player_.isBusy() || files_.isBusy(); }

private:
    Host& host_;
    LessonPlayer player_;
    LessonFiles files_;
    LessonFiles::Keys keys_;
};

} // namespace guesswork
