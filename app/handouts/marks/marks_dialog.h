#pragma once

#include "base/job.h"
#include "handouts/marks/marks.h"
#include "handouts/marks/marks_rows.h"

#include <QDialog>

#include <deque>

class QLabel;
class QLayout;
class QPlainTextEdit;
class QTableView;

namespace guesswork {

class Button;
class Choice;

/// Gathers what a class has handed in, from files and from the clipboard, and shows the marks. What
/// is pasted never reaches the screen, and names do only on request.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws Failure if the lesson has no question.
    static MarksDialog& offer(Lesson lesson, const Language& language, QWidget& window);

    bool isBusy() const { return job_.isRunning(); }
    bool hasUnsavedMarks() const { return unsaved_; }
    /// Esc and the window's close button come here too. Marks that are not saved are asked about.
    void reject() override;
    /// Runs `then` at once if the marks are saved, else after they are saved or discarded.
    void whenSafe(const std::function<void()>& then);

signals:
    void unsavedChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    MarksDialog(Lesson lesson, const Language& language, QWidget& window);

    QLayout* makeSourceRow();
    QTableView* makeTable();
    QLayout* makeButtonRow();

    void setUnsaved(bool unsaved);
    void save(const std::function<void()>& then);
    void clear();

    void take(const QMimeData* given);
    void add(const NamedBytes& file);
    void readNext();
    void present();

    Lesson lesson_;
    const Language& language_;
    std::deque<NamedBytes> unread_;
    std::vector<HandIn> handIns_;
    int pastes_ = 0;
    bool unsaved_ = false;
    MarksRows::By by_ = MarksRows::By::Student;
    MarksRows* rows_;
    QLabel* summary_;
    QLabel* key_;
    QPlainTextEdit* leftOut_;
    Choice* view_ = nullptr;
    Button* names_ = nullptr;
    Button* clear_ = nullptr;
    Button* save_ = nullptr;
    Job job_;
};

} // namespace guesswork
