#include "programs/page/gradebook_dialog.h"

#include "base/format.h"
#include "programs/feedback/marks_sheet.h"
#include "programs/judging/verdict_text.h"
#include "programs/page/program_panel.h"
#include "widgets/confirmation.h"
#include "widgets/file_dialogs.h"
#include "widgets/menus.h"
#include "widgets/notice.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTreeWidget>

namespace guesswork {
namespace {

enum GradebookColumn { NameColumn, VerdictColumn, PassedColumn, ReasonColumn };
constexpr int judgesVerdict = -1;

} // namespace

GradebookDialog::GradebookDialog(const ClassList& list, std::size_t student, const Look& look,
                                 QWidget* window)
    : QDialog(window), look_(look),
      gradebook_(list), style_{look.font(1).families(),
                               look.font(1, QFont::Normal, true).families(),
                               look.options().language},
      table_(new QTreeWidget), page_(new QTextBrowser),
      verdict_(new Choice("verdict", tr("Verdict"),
                          [this](const QVariant& item) {
                              TeacherNote note{.comment = comment_->toPlainText()};
                              if (item.toInt() != judgesVerdict)
                                  note.verdict = static_cast<Verdict>(item.toInt());
                              changeNote(std::move(note));
                          })),
      comment_(new QPlainTextEdit), progress_(new QProgressBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Marks and feedback"));
    layOut();
    resize(window->size() * 0.94);
    attempt(*this, [this] { gradebook_.loadNotes(); });
    addRows(list.handIns());

    connect(table_, &QTreeWidget::currentItemChanged, this, &GradebookDialog::choose);
    connect(comment_, &QPlainTextEdit::textChanged, this, [this] {
        changeNote({gradebook_.marks()[student_].note.verdict, comment_->toPlainText()});
    });
    connect(&gradebook_, &Gradebook::traced, this, &GradebookDialog::showPage);
    connect(&gradebook_.saveJob(), &Job::progressed, this, [this] {
        progress_->setValue(qRound(100 * gradebook_.saveJob().progress()));
        progress_->setVisible(gradebook_.saveJob().isRunning());
    });
    connect(&gradebook_, &Gradebook::saved, this, [this](const QString& path) {
        progress_->hide();
        showNotice(*this, savedText(path), Tone::Done);
    });
    connect(&gradebook_, &Gradebook::failed, this, [this](const QString& message) {
        progress_->hide();
        showNotice(*this, message);
    });
    table_->setCurrentItem(table_->topLevelItem(static_cast<int>(student)));
}

void GradebookDialog::layOut() {
    table_->setObjectName("students");
    table_->setAccessibleName(tr("The class"));
    table_->setHeaderLabels({tr("Student"), tr("Verdict"), tr("Cases passed"), tr("Reason")});
    table_->setRootIsDecorated(false);
    table_->setItemsExpandable(false);
    table_->setIndentation(look_.px(0.8));
    table_->setStyleSheet(QStringLiteral("QTreeView::item { padding: %1px; }").arg(look_.px(0.25)));
    table_->setColumnWidth(NameColumn, look_.px(11));
    for (const int column : {VerdictColumn, PassedColumn})
        table_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    page_->setObjectName("feedbackPage");
    page_->setAccessibleName(tr("The student's page"));
    // It stands for paper, so it is white in every theme.
    page_->setStyleSheet(QStringLiteral("QTextBrowser { background: white; }"));
    page_->document()->setDocumentMargin(look_.px(1));
    comment_->setObjectName("comment");
    comment_->setAccessibleName(tr("Comment"));
    comment_->setPlaceholderText(tr("It goes on the student's page and in the marks."));
    comment_->setTabChangesFocus(true);
    comment_->setFixedHeight(look_.px(4.6));
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Working…"));
    progress_->hide();

    Button* feedback = menuButton("saveFeedback", tr("Save feedback"),
                                  [this](QMenu& menu) { fillFeedbackMenu(menu); });
    feedback->setStrong(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(new Button("saveMarks", tr("Save marks…"), [this] { askToSaveMarks(); }));
    buttons->addWidget(feedback);
    buttons->addWidget(progress_, 1);
    buttons->addStretch(1);
    buttons->addWidget(new Button("close", tr("Close"), [this] { close(); }));
    auto* note = new QHBoxLayout;
    note->addWidget(captioned(tr("Verdict"), verdict_), 0, Qt::AlignTop);
    note->addWidget(captioned(tr("Comment"), comment_), 1);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(look_.px(0.6));
    grid->addWidget(table_, 0, 0, 2, 1);
    grid->addWidget(page_, 0, 1);
    grid->addLayout(note, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
}

void GradebookDialog::addRows(const HandIns& handIns) {
    const auto rowOf = [this](const SkippedFile& skipped) {
        auto* row = new QTreeWidgetItem(
            {fileNameOf(skipped.file), tr("skipped"), {}, skipText(skipped.reason)});
        for (int column = 0; column < row->columnCount(); ++column)
            row->setForeground(column, look_.colors().muted);
        return row;
    };
    for (std::size_t student = 0; student < gradebook_.marks().size(); ++student) {
        auto* row = new QTreeWidgetItem(table_);
        for (const SkippedFile& skipped : gradebook_.marks()[student].skipped)
            row->addChild(rowOf(skipped));
        showRow(student);
    }
    for (const SkippedFile& skipped : handIns.skipped) {
        const auto owns = [&](const Student& one) { return one.files.contains(skipped.file); };
        if (std::ranges::any_of(handIns.students, owns))
            continue;
        QTreeWidgetItem* row = rowOf(skipped);
        table_->addTopLevelItem(row);
        row->setDisabled(true);
    }
    table_->expandAll();
}

void GradebookDialog::showRow(std::size_t student) {
    const StudentMark& mark = gradebook_.marks()[student];
    QTreeWidgetItem* row = table_->topLevelItem(static_cast<int>(student));
    const std::optional<Verdict> verdict = mark.verdict();
    row->setText(NameColumn, mark.name);
    row->setText(VerdictColumn, (verdict ? verdictSign(*verdict) + u' ' : QString()) +
                                    markTitle(verdict) + (mark.note == TeacherNote() ? "" : " ✎"));
    row->setForeground(VerdictColumn,
                       verdictInk(look_.colors(), verdict.value_or(Verdict::Unclear)));
    if (mark.programs.size() == 1 && mark.programs.front().judgement.tried() > 0) {
        const Judgement& judgement = mark.programs.front().judgement;
        row->setText(PassedColumn,
                     countText(judgement.passed()) + " / " + countText(judgement.tried()));
    }
    row->setText(ReasonColumn, mark.reason().replace(u'\n', u' '));
}

void GradebookDialog::choose(const QTreeWidgetItem* row) {
    if (!row || row->isDisabled())
        return;
    student_ = static_cast<std::size_t>(
        table_->indexOfTopLevelItem(row->parent() ? row->parent() : table_->currentItem()));
    const StudentMark& mark = gradebook_.marks()[student_];
    Choice::Items items{{tr("%1 (as judged)").arg(markTitle(mark.judgedVerdict())), judgesVerdict}};
    for (const auto& verdict : verdictNames) {
        if (verdict.value != mark.judgedVerdict() || verdict.value == mark.note.verdict)
            items.emplace_back(verdictTitle(verdict.value), static_cast<int>(verdict.value));
    }
    verdict_->present(items,
                      mark.note.verdict ? static_cast<int>(*mark.note.verdict) : judgesVerdict);
    const QSignalBlocker unheard(comment_);
    comment_->setPlainText(mark.note.comment);
    page_->verticalScrollBar()->setValue(0);
    showPage();
    gradebook_.trace(student_);
}

void GradebookDialog::changeNote(TeacherNote note) {
    gradebook_.setNote(student_, std::move(note));
    showRow(student_);
    showPage();
}

void GradebookDialog::showPage() {
    const int scrolled = page_->verticalScrollBar()->value();
    page_->setHtml(feedbackHtml(gradebook_.marks()[student_], style_));
    page_->verticalScrollBar()->setValue(scrolled);
}

void GradebookDialog::askToSaveMarks() {
    askToSave(*this, tr("marks"), {tr("Excel workbook (*.xlsx)"), tr("CSV table (*.csv)")},
              [this](const QString& name) {
                  saveFile(*this, {name, marksFile(name, gradebook_.marks())});
              });
}

void GradebookDialog::fillFeedbackMenu(QMenu& menu) {
    addCommand(menu, tr("A PDF for each student…"), [this] { askForFolder(FeedbackForm::Pdf); });
    addCommand(menu, tr("A web page for each student…"),
               [this] { askForFolder(FeedbackForm::Html); });
    addCommand(menu, tr("One PDF to print…"), [this] {
        askToSave(*this, tr("feedback"), {tr("PDF document (*.pdf)")}, [this](const QString& name) {
            gradebook_.save([name, style = style_](const auto& marks, const Task&) {
                writeFile(name, feedbackBook(marks, style));
                return name;
            });
        });
    });
}

void GradebookDialog::askForFolder(FeedbackForm form) {
    auto* dialog = new QFileDialog(this, tr("Where to make the folder of feedback"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this, form](const QString& parent) {
        gradebook_.save([parent, form, style = style_](const auto& marks, const Task& task) {
            return writeFeedbackFolder(parent, marks, form, style, task);
        });
    });
    dialog->open();
}

void GradebookDialog::done(int result) {
    const bool stored = gradebook_.storeNotes();
    if (stored && !gradebook_.saveJob().isRunning())
        return QDialog::done(result);
    ask(*this, windowTitle(),
        stored ? tr("The feedback is still being saved. Close all the same?")
               : tr("Your latest changes could not be stored. Close all the same?"),
        {{QMessageBox::No},
         {QMessageBox::Yes, [this, result] { QDialog::done(result); }},
         {QMessageBox::Cancel}});
}

} // namespace guesswork
