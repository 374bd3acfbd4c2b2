#pragma once

#include "programs/page/gradebook.h"

#include <QDialog>

class QMenu;
class QPlainTextEdit;
class QProgressBar;
class QTextBrowser;
class QTreeWidget;
class QTreeWidgetItem;

namespace guesswork {

class Choice;
class Look;

/// A row for every student, by name, beside the page that the chosen one will get. Here the teacher
/// changes verdicts, writes comments, and saves the marks and the feedback.
class GradebookDialog : public QDialog {
    Q_OBJECT

public:
    /// The class has been run.
    GradebookDialog(const ClassList& list, std::size_t student, const Look& look, QWidget* window);

    const Gradebook& gradebook() const { return gradebook_; }
    /// Asks first if a note cannot be stored or feedback is still being written.
    void done(int result) override;

private:
    void layOut();
    void addRows(const HandIns& handIns);
    void choose(const QTreeWidgetItem* row);
    void changeNote(TeacherNote note);
    void showRow(std::size_t student);
    void showPage();
    void askToSaveMarks();
    void fillFeedbackMenu(QMenu& menu);
    void askForFolder(FeedbackForm form);

    const Look& look_;
    Gradebook gradebook_;
    FeedbackStyle style_;
    std::size_t student_ = 0;
    QTreeWidget* table_;
    QTextBrowser* page_;
    Choice* verdict_;
    QPlainTextEdit* comment_;
    QProgressBar* progress_;
};

} // namespace guesswork
