#include "handouts/marks/marks_dialog.h"

#include "base/format.h"
#include "lessons/marks/marks_files.h"
#include "widgets/clipboard.h"
#include "widgets/confirmation.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"
#include "widgets/notice.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

namespace guesswork {

MarksDialog& MarksDialog::offer(Lesson lesson, const Language& language, QWidget& window) {
    markHandIns(lesson, {});
    auto* dialog = new MarksDialog(withPlainNotes(std::move(lesson)), language, window);
    dialog->open();
    return *dialog;
}

MarksDialog::MarksDialog(Lesson lesson, const Language& language, QWidget& window)
    : QDialog(&window), lesson_(std::move(lesson)), language_(language),
      rows_(new MarksRows(language, this)), summary_(new QLabel), key_(new QLabel(outcomeKey())),
      leftOut_(new QPlainTextEdit) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Homework marks: %1").arg(excerpt(language.pick(lesson_.title))));
    setAcceptDrops(true);
    summary_->setObjectName("marksSummary");
    summary_->setWordWrap(true);
    key_->setWordWrap(true);
    leftOut_->setObjectName("marksLeftOut");
    leftOut_->setAccessibleName(tr("Remarks"));
    leftOut_->setReadOnly(true);
    leftOut_->setTabChangesFocus(true);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSourceRow());
    layout->addWidget(summary_);
    layout->addWidget(makeTable(), 3);
    layout->addWidget(key_);
    layout->addWidget(captioned(leftOut_->accessibleName(), leftOut_), 1);
    layout->addLayout(makeButtonRow());

    connect(&job_, &Job::failed, this, [this](const Fault& fault) {
        showNotice(*this, fault.message());
        readNext();
    });
    present();
    resize(std::min(window.width() * 9 / 10, window.height() * 4 / 3), window.height() * 9 / 10);
}

QLayout* MarksDialog::makeSourceRow() {
    view_ = new Choice("marksView", tr("Table"), [this](const QVariant& by) {
        by_ = static_cast<MarksRows::By>(by.toInt());
        present();
    });
    names_ = new Button("showNames", tr("Show names"), [] {});
    names_->setCheckable(true);
    connect(names_, &Button::toggled, this, &MarksDialog::present);
    auto* row = new QHBoxLayout;
    row->addWidget(new Button("openResults", tr("Open a file…"), [this] {
        askToOpen(*this, {tr("Tables (*.xlsx *.csv *.tsv *.txt)")},
                  [this](const NamedBytes& file) { add(file); });
    }));
    row->addWidget(new Button("pasteResults", tr("Paste results"), [this] {
        readClipboard(*this, [this](const QMimeData* pasted) { take(pasted); });
    }));
    row->addStretch();
    row->addWidget(view_);
    row->addWidget(names_);
    return row;
}

QTableView* MarksDialog::makeTable() {
    auto* table = new QTableView;
    table->setObjectName("marksRows");
    table->setAccessibleName(tr("Table"));
    table->setModel(rows_);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->verticalHeader()->hide();
    QHeaderView* header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(50);
    connect(rows_, &MarksRows::modelReset, table, [this, table, header] {
        const int line = table->fontMetrics().height();
        table->verticalHeader()->setDefaultSectionSize(line * 8 / 5);
        header->setStretchLastSection(by_ == MarksRows::By::Question);
        for (int column = 0; column < header->count(); ++column) {
            table->resizeColumnToContents(column);
            header->resizeSection(column, std::min(header->sectionSize(column) + line, 14 * line));
        }
    });
    return table;
}

QLayout* MarksDialog::makeButtonRow() {
    clear_ = new Button("clearResults", tr("Empty the table"),
                        [this] { whenSafe([this] { clear(); }); });
    save_ = new Button("saveMarks", tr("Save marks…"), [this] { save([] {}); });
    save_->setStrong(true);
    auto* row = new QHBoxLayout;
    row->addWidget(clear_);
    row->addStretch();
    row->addWidget(new Button("close", tr("Close"), [this] { close(); }));
    row->addWidget(save_);
    return row;
}

void MarksDialog::reject() {
    whenSafe([this] { QDialog::reject(); });
}

void MarksDialog::whenSafe(const std::function<void()>& then) {
    if (!unsaved_)
        return then();
    ask(*this, windowTitle(), tr("These marks have not been saved. Save them first?"),
        {{QMessageBox::Save, [this, then] { save(then); }},
         {QMessageBox::Discard,
          [this, then] {
              setUnsaved(false);
              then();
          }},
         {QMessageBox::Cancel}});
}

void MarksDialog::setUnsaved(bool unsaved) {
    unsaved_ = unsaved;
    emit unsavedChanged();
}

void MarksDialog::save(const std::function<void()>& then) {
    askToSave(
        *this, QStringLiteral("marks"), {tr("Excel workbook (*.xlsx)"), tr("CSV table (*.csv)")},
        [this, then](const QString& name) {
            saveFile(*this, homeworkMarksFile(name, markHandIns(lesson_, handIns_), language_),
                     [this, then, name, saved = handIns_.size()] {
                         // More may have been handed in while the file was written.
                         setUnsaved(handIns_.size() > saved);
                         showNotice(*this, savedText(name), Tone::Done);
                         if (!unsaved_)
                             then();
                     });
        });
}

void MarksDialog::clear() {
    job_.cancel();
    unread_.clear();
    handIns_.clear();
    present();
}

void MarksDialog::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste))
        take(QGuiApplication::clipboard()->mimeData());
    else
        QDialog::keyPressEvent(event);
}

void MarksDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MarksDialog::dropEvent(QDropEvent* event) {
    take(event->mimeData());
}

void MarksDialog::take(const QMimeData* given) {
    if (given && given->urls().value(0).isLocalFile()) {
        for (const QUrl& url : given->urls())
            openFile(*this, url.toLocalFile(), [this](const NamedBytes& file) { add(file); });
    } else if (given && !given->text().trimmed().isEmpty()) {
        add({tr("Pasted text %1").arg(++pastes_), given->text().toUtf8()});
    } else {
        showNotice(*this, tr("There is no text to paste. Copy the students' results first."));
    }
}

void MarksDialog::add(const NamedBytes& file) {
    unread_.push_back({QFileInfo(file.name).fileName(), file.bytes});
    if (!job_.isRunning())
        readNext();
}

void MarksDialog::readNext() {
    if (unread_.empty())
        return;
    job_.start([file = unread_.front()](const Task& task) { return readHandIn(file, {}, task); },
               [this](HandIn handIn) {
                   handIns_.push_back(std::move(handIn));
                   present();
                   setUnsaved(save_->isEnabled());
                   readNext();
               });
    unread_.pop_front();
}

void MarksDialog::present() {
    MarkTable table = markHandIns(lesson_, handIns_);
    const Naming naming = names_->isChecked() ? Naming::Named : Naming::Nameless;
    summary_->setText(
        handIns_.empty()
            ? tr("Open, drop or paste what the students handed in: a form's table, a chat, or any text with their results in it.")
            : countsText(table));
    const QStringList remarks = remarksOn(table, naming);
    leftOut_->setPlainText(remarks.join(u'\n'));
    leftOut_->parentWidget()->setVisible(!remarks.isEmpty());
    key_->setVisible(by_ == MarksRows::By::Student && !table.students.empty());
    view_->present({{tr("By student"), static_cast<int>(MarksRows::By::Student)},
                    {tr("By question"), static_cast<int>(MarksRows::By::Question)}},
                   static_cast<int>(by_));
    enableControl(clear_, !handIns_.empty());
    enableControl(save_, !table.students.empty());
    rows_->present(std::move(table), by_, naming);
}

} // namespace guesswork
