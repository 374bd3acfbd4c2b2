#pragma once

#include "feature/extension.h"
#include "lessons/editor/lesson_edits.h"

class QTabWidget;

namespace guesswork {

/// Frames the window's content, which is the selected scene: the thumbnails stand under it, and the
/// scene's forms beside it. It holds no state.
class LessonEditor : public QWidget {
    Q_OBJECT

public:
    LessonEditor(const Host& host, LessonEdits& edits);

    /// Takes the edges of the room, and returns what is left for the scene.
    QRect placeIn(const QRect& room);
    void focusNote();
    bool isBusy() const;

signals:
    void saveWanted();
    void closeWanted();

protected:
    bool eventFilter(QObject* shown, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void buildStrip();
    void buildSide();
    QWidget* makePlanForm();

    const Host& host_;
    LessonEdits& edits_;
    LessonPlayer& lessons_;
    QWidget* strip_;
    QWidget* side_;
    QTabWidget* tabs_;
    std::vector<QWidget*> needScene_;
};

} // namespace guesswork
