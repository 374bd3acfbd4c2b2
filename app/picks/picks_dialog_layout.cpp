// The part of the picks dialog that makes its controls.
#include "picks/picks_box.h"
#include "picks/picks_dialog.h"
#include "picks/picks_rows.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace guesswork {

QLayout* PicksDialog::makeSourceRow() {
    box_ = new PicksBox;
    const auto sourceOf = [](const QString& text) -> SheetSource {
        return [text](const SheetOptions& options, const Task& task) {
            return readSheetText(text, options.inColumns, task);
        };
    };
    connect(box_, &PicksBox::textChanged, this, [this, sourceOf] {
        const QString text = box_->toPlainText();
        read(text.trimmed().isEmpty() ? held_ : sourceOf(text));
    });
    connect(box_, &PicksBox::pastedUnseen, this, [this, sourceOf](const QString& text) {
        hold(sourceOf(text), tr("The pasted text is read below, with names hidden."), false);
    });
    connect(box_, &PicksBox::pastedFile, this, &PicksDialog::readFile);
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(box_->accessibleName(), box_), 1);
    row->addWidget(new Button("openPicks", tr("Open a file…"),
                              [this] {
                                  askToOpen(*this, {tr("Tables (*.xlsx *.csv *.tsv *.txt)")},
                                            [this](const NamedBytes& file) {
                                                holdFile(file.name, [file] { return file.bytes; });
                                            });
                              }),
                   0, Qt::AlignBottom);
    return row;
}

QLayout* PicksDialog::makeChoiceRow() {
    low_ = new Field("picksFrom", tr("From"), Field::Kind::Setting,
                     [this](const QString&) { readRange(); });
    high_ = new Field("picksTo", tr("To"), Field::Kind::Setting,
                      [this](const QString&) { readRange(); });
    columns_ = new Choice("column", tr("Column with the picks"), [this](const QVariant& column) {
        request_.column = column.toInt();
        request_.edits.clear();
        count();
    });
    encodings_ = new Choice("encoding", tr("Encoding"), [this](const QVariant& encoding) {
        request_.encoding = encoding.toString();
        read(held_);
    });
    auto* row = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{low_, high_, columns_, encodings_})
        row->addWidget(captioned(control->accessibleName(), control));
    row->addStretch();
    return row;
}

QTableView* PicksDialog::makeTable() {
    auto* table = new QTableView;
    table->setObjectName("picksRows");
    table->setAccessibleName(tr("Type over a pick to mend it. Untick a row to skip it."));
    table->setModel(rows_);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    table->verticalHeader()->hide();
    QHeaderView* header = table->horizontalHeader();
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setResizeContentsPrecision(50);
    connect(rows_, &PicksRows::modelReset, table, [table, header] {
        const int line = table->fontMetrics().height();
        table->verticalHeader()->setDefaultSectionSize(2 * line);
        for (int column = 0; column + 1 < header->count(); ++column) {
            table->resizeColumnToContents(column);
            header->resizeSection(column, std::max(header->sectionSize(column) + line, 6 * line));
        }
    });
    connect(rows_, &PicksRows::mended, this,
            [this](std::size_t row, int column, const QString& text) {
                request_.edits[row].cells[column] = text;
                request_.edits[row].skipped = false;
                count(true);
            });
    connect(rows_, &PicksRows::skipped, this, [this](std::size_t row, bool skip) {
        request_.edits[row].skipped = skip;
        count(true);
    });
    return table;
}

QLayout* PicksDialog::makeButtonRow() {
    use_ = new Button("usePicks", tr("Use as the odds"), [this] { use(false); });
    race_ = new Button("racePicks", tr("Race the best tree against binary search"),
                       [this] { use(true); });
    race_->setStrong(true);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(new Button("close", tr("Cancel"), [this] { close(); }));
    row->addWidget(use_);
    row->addWidget(race_);
    return row;
}

} // namespace guesswork
