#pragma once

#include "base/job.h"
#include "base/language.h"
#include "lessons/editor/lesson_edits.h"
#include "widgets/controls.h"

class QPlainTextEdit;

namespace guesswork {

/// A box that shows a text of the open lesson, and hands each change of it to `write`.
QPlainTextEdit* textBoxOf(LessonPlayer& lessons, std::function<QString()> read,
                          std::function<void(const QString&)> write);
/// Names a control for tests and screen readers, and puts it under its caption.
QWidget* formRow(const char* name, const QString& caption, QWidget* control);

/// Edits the current scene's texts, its picture, its steps and its question.
class SceneForm : public QWidget {
    Q_OBJECT

public:
    SceneForm(Classroom& room, LessonEdits& edits, const Language& language);

    bool isBusy() const { return importer_.isRunning(); }

private:
    QPlainTextEdit* boxFor(LocalText Teaching::*text);
    void changePicture();
    void takePicture(const QByteArray& picture);
    void refresh();

    Classroom& room_;
    LessonEdits& edits_;
    LessonPlayer& lessons_;
    const Language& language_;
    Button* picture_;
    Choice* steps_;
    Job importer_;
};

} // namespace guesswork
