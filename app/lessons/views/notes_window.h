#pragma once

#include "base/language.h"
#include "lessons/lesson_player.h"
#include "widgets/look.h"

#include <QDialog>

class QLabel;
class QTextBrowser;

namespace guesswork {

/// What the teacher sees of the scene on show.
class NotesWindow : public QDialog {
    Q_OBJECT

public:
    NotesWindow(Classroom& room, LessonPlayer& lessons, const Look& look, const Language& language,
                QWidget* window);

    /// Away from the class's picture: on another screen if there is one, and in a browser in a
    /// window of the browser's.
    void showApart();

signals:
    void refreshed();

private:
    void refresh();
    QString nextText() const;

    Classroom& room_;
    const Look& look_;
    LessonPlayer& lessons_;
    const Language& language_;
    QLabel* next_;
    QTextBrowser* page_;
    QString shown_;
};

} // namespace guesswork
