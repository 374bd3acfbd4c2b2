#pragma once

#include "base/language.h"
#include "lessons/lesson_player.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace guesswork {

/// The open lesson's scenes, to add, annotate, reorder and delete beside the running window.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Classroom& room, LessonPlayer& lessons, const Language& language, QWidget* window);

    void focusNote();

signals:
    void saveWanted();
    void addWanted();
    void addTextWanted();
    void addKeyPressed();

protected:
    bool eventFilter(QObject* shown, QEvent* event) override;

private:
    void refresh();
    /// Makes the box show and edit a text of the current scene, or of the lesson.
    template <class Holder>
    QWidget* bind(QPlainTextEdit* box, LocalText Holder::*text);

    LessonPlayer& lessons_;
    const Language& language_;
    QLineEdit* title_;
    QListWidget* scenes_;
    QPlainTextEdit* note_;
    QSpinBox* minutes_;
    std::vector<std::function<void()>> followers_;
    std::vector<QWidget*> needScene_;
};

} // namespace guesswork
