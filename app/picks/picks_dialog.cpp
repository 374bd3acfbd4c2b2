#include "picks/picks_dialog.h"

#include "base/files.h"
#include "base/format.h"
#include "base/typed.h"
#include "games/catalogue.h"
#include "picks/picks_box.h"
#include "picks/picks_rows.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QTableView>

#include <algorithm>

namespace guesswork {
namespace {

QStringList summaryOf(const PicksReading& reading) {
    const SheetTally& tally = reading.tally;
    const Count different =
        std::ranges::count_if(tally.weights, [](double weight) { return weight > 0; });
    QStringList sentences{
        reading.column == asTable
            ? PicksDialog::tr("Numbers with a weight: %1.").arg(countText(different))
            : PicksDialog::tr("Picks read: %1. Different numbers: %2.")
                  .arg(countText(tally.counted), countText(different))};
    if (const Count leftOut = std::ssize(tally.verdicts) - tally.counted - tally.bad; leftOut > 0)
        sentences << PicksDialog::tr("Rows left out: %1.").arg(countText(leftOut));
    if (tally.bad > 0)
        sentences << PicksDialog::tr("Rows to mend or skip: %1.").arg(countText(tally.bad));
    else if (reading.column != asTable && reading.open->mayBeTable)
        sentences << PicksDialog::tr(
            "If the other column holds weights, choose the table of number and weight above.");
    else
        sentences << PicksDialog::tr("Numbers that nobody picked are still found.");
    return sentences;
}

Choice::Items encodingItems() {
    Choice::Items items{{QStringLiteral("Unicode"), QString()}};
    const std::pair<QString, QString> others[] = {
        {PicksDialog::tr("Simplified Chinese (GBK)"), "gb18030"},
        {PicksDialog::tr("Traditional Chinese (Big5)"), "big5"},
        {PicksDialog::tr("Western (Windows-1252)"), "windows-1252"}};
    for (const auto& [title, name] : others) {
        if (isKnownEncoding(name))
            items.emplace_back(title, name);
    }
    return items;
}

} // namespace

PicksDialog::PicksDialog(Store& store, const Colors& colors, QWidget* window)
    : QDialog(window), store_(store), request_{.range = store.scene().play.setup.range},
      rows_(new PicksRows(colors, this)), message_(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("The class's picks"));
    setAcceptDrops(true);
    message_->setObjectName("picksMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setMinimumHeight(3 * window->fontMetrics().height());

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeSourceRow());
    layout->addLayout(makeChoiceRow());
    QTableView* table = makeTable();
    layout->addWidget(captioned(table->accessibleName(), table), 1);
    skip_ = new Button("skipBad", tr("Skip the bad rows"), [this] { skipBadRows(); });
    names_ = new Button("showNames", tr("Show names"), [] {});
    names_->setCheckable(true);
    connect(names_, &Button::toggled, rows_, &PicksRows::showNames);
    auto* outcome = new QHBoxLayout;
    outcome->addWidget(message_, 1);
    outcome->addWidget(skip_);
    outcome->addWidget(names_);
    layout->addLayout(outcome);
    layout->addLayout(makeButtonRow());

    connect(&job_, &Job::failed, this,
            [this](const Fault& fault) { report(fault.message(), true); });
    low_->present(numberText(request_.range.low));
    high_->present(numberText(request_.range.high));
    read({});
    resize(std::min(window->width() * 9 / 10, window->height() * 5 / 4), window->height() * 9 / 10);
}

void PicksDialog::readFile(const QString& path) {
    holdFile(path, [path] { return guesswork::readFile(path); });
}

void PicksDialog::holdFile(const QString& path, std::function<QByteArray()> bytes) {
    const QString name = QFileInfo(path).fileName();
    hold(
        [bytes = std::move(bytes), name](const SheetOptions& options, const Task& task) {
            return readSheet(name, bytes(), options, task);
        },
        name, !name.endsWith(u".xlsx", Qt::CaseInsensitive));
}

void PicksDialog::hold(SheetSource source, const QString& description, bool hasEncoding) {
    const QSignalBlocker quiet(box_);
    box_->clear();
    box_->setPlaceholderText(description);
    held_ = std::move(source);
    heldHasEncoding_ = hasEncoding;
    request_.encoding.clear();
    names_->setChecked(false);
    read(held_);
}

void PicksDialog::read(SheetSource source) {
    request_ = {
        .source = std::move(source), .encoding = request_.encoding, .range = request_.range};
    encodings_->present(encodingItems(), request_.encoding);
    encodings_->parentWidget()->setVisible(heldHasEncoding_ && box_->document()->isEmpty());
    present({}, false);
    count();
}

void PicksDialog::readRange() {
    const Range range{readWholeNumber(low_->text()), readWholeNumber(high_->text())};
    low_->settle(numberText(range.low));
    high_->settle(numberText(range.high));
    if (std::exchange(request_.range, range) != range)
        count();
}

bool PicksDialog::finishTyping() {
    setFocus();
    return !isBusy();
}

void PicksDialog::skipBadRows() {
    if (!finishTyping())
        return;
    const std::vector<RowVerdict>& verdicts = rows_->reading().tally.verdicts;
    for (std::size_t row = 0; row < verdicts.size(); ++row) {
        if (isBad(verdicts[row].fate))
            request_.edits[row].skipped = true;
    }
    count(true);
}

void PicksDialog::count(bool inPlace) {
    if (!request_.source) {
        job_.cancel();
        report(tr("Only the counts are kept, never a name."), false);
        return;
    }
    job_.start([request = request_,
                open = open_](const Task& task) { return readPicks(request, open, task); },
               [this, inPlace](PicksReading reading) { present(std::move(reading), inPlace); });
    report(tr("Reading…"), false);
}

void PicksDialog::present(PicksReading reading, bool inPlace) {
    open_ = reading.open;
    Choice::Items items;
    if (reading.column == unchosen)
        items.emplace_back(tr("Choose…"), unchosen);
    if (open_) {
        for (const auto& [title, column] : open_->columns)
            items.emplace_back(title, column);
        if (open_->mayBeTable)
            items.emplace_back(tr("None: it is a table of number and weight"), asTable);
    }
    columns_->present(items, reading.column);
    columns_->parentWidget()->setVisible(items.size() > 1);

    const bool garbled = open_ && open_->sheet.hasUndecodedBytes;
    const bool wrong = !reading.failure.isEmpty() || reading.tally.bad > 0 || garbled;
    QStringList sentences{reading.failure};
    if (open_ && reading.failure.isEmpty())
        sentences = summaryOf(reading);
    if (garbled)
        sentences << tr(
            "Some text does not decode, so a total could pass for a pick. Choose the encoding above.");
    rows_->present(std::move(reading), inPlace);
    report(sentences.join(u' '), wrong);
}

void PicksDialog::report(const QString& text, bool wrong) {
    message_->setText(text);
    setStyleFlag(*message_, "wrong", wrong);
    const SheetTally& tally = rows_->reading().tally;
    const bool usable =
        !isBusy() && tally.bad == 0 &&
        std::ranges::any_of(tally.weights, [](double weight) { return weight > 0; });
    use_->setEnabled(usable);
    race_->setEnabled(usable);
    skip_->setVisible(tally.bad > 0);
    names_->setVisible(!tally.verdicts.empty());
}

void PicksDialog::use(bool race) {
    if (!finishTyping() || !use_->isEnabled())
        return;
    const SheetTally& tally = rows_->reading().tally;
    store_.edit([&](Scene& scene) { usePicks(scene, tally.range, tally.weights, race); });
    close();
}

void PicksDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void PicksDialog::dropEvent(QDropEvent* event) {
    readFile(droppedPaths(*event).front());
}

} // namespace guesswork
