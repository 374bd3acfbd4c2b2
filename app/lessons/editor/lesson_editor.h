#pragma once

#include "base/language.h"
#include "lessons/editor/lesson_edits.h"

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace guesswork {

/// The open lesson's scenes, to add, annotate, reorder and delete beside the running window.
/// While it is open, the selected scene is set up as the screen is.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Classroom& room, LessonEdits& edits, const Language& language, QWidget* window);

    void focusNote();
    void done(int result) override;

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

    LessonEdits& edits_;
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
