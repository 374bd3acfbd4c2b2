#pragma once

#include "lessons/editor/lesson_edits.h"
#include "lessons/editor/thumbnails.h"

#include <QListWidget>

namespace guesswork {

/// The lesson's scenes as a row of thumbnails, to select, drag and delete.
class SceneStrip : public QListWidget {
    Q_OBJECT

public:
    SceneStrip(LessonEdits& edits, const Look& look, const Language& language);

    bool isDrawing() const { return thumbnails_.isBusy(); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    // Qt's own dragging would nest an event loop.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    QSize cellSize() const;
    void paintScene(QPainter& painter, int row);

    LessonEdits& edits_;
    const Look& look_;
    const Language& language_;
    Thumbnails thumbnails_;
    std::optional<int> pressedAt_; ///< while the button is held on a scene
    std::optional<int> target_;    ///< where the dragged scene would land
};

} // namespace guesswork
