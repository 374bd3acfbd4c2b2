#include "picks/picks_dialog.h"

#include "base/files.h"
#include "base/format.h"
#include "base/typed.h"
#include "game/items.h"
#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "picks/picks_box.h"
#include "picks/picks_rows.h"
#include "picks/picks_table.h"
#include "picks/sheets/sheet_text.h"
#include "widgets/controls.h"
#include "widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>

#include <algorithm>

namespace guesswork {
namespace {

SheetSource sourceOfText(const QString& text) {
    return [text](const SheetOptions& options, const Task& task) {
        return readSheetText(text, options, task);
    };
}

/// For a game whose items are the words that were read, or else the numbers of a short range.
void useItems(Scene& scene, const SheetTally& tally, WeightSource source) {
    Scene named = scene;
    if (tally.names.isEmpty()) {
        named.play.setup.range = tally.range;
        named.play.setup.odds = {.kind = OddsKind::Weights, .weights = tally.weights};
    }
    nameItems(named, tally.names, tally.weights);
    scene.play.items = named.play.items;
    scene.play.weightSource = source;
    changeSetup(scene, std::move(named.play.setup));
}

} // namespace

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

PicksDialog::PicksDialog(Store& store, const Colors& colors, QWidget* window)
    : QDialog(window),
      store_(store), request_{.tally = {.range = store.scene().play.setup.range,
                                        .items = itemsTakenBy(*store.scene().play.game)}},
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
    auto* table = new PicksTable(*rows_);
    layout->addWidget(captioned(table->accessibleName(), table), 1);
    layout->addLayout(makeOutcomeRow());
    layout->addLayout(makeButtonRow());

    connect(rows_, &PicksRows::mended, this,
            [this](std::size_t row, int column, const QString& text) {
                request_.tally.edits[row].cells[column] = text;
                request_.tally.edits[row].skipped = false;
                count(true);
            });
    connect(rows_, &PicksRows::skipped, this, [this](std::size_t row, bool skip) {
        request_.tally.edits[row].skipped = skip;
        count(true);
    });
    connect(&job_, &Job::failed, this,
            [this](const Fault& fault) { report(fault.message(), true); });
    low_->present(numberText(request_.tally.range.low));
    high_->present(numberText(request_.tally.range.high));
    read({});
    resize(std::min(window->width() * 9 / 10, window->height() * 5 / 4), window->height() * 9 / 10);
}

QLayout* PicksDialog::makeSourceRow() {
    box_ = new PicksBox;
    connect(box_, &PicksBox::textChanged, this, [this] {
        const QString text = box_->toPlainText();
        forgetWorksheets();
        read(text.trimmed().isEmpty() ? held_ : sourceOfText(text));
    });
    connect(box_, &PicksBox::pastedUnseen, this, [this](const QString& text) {
        hold(sourceOfText(text), tr("The pasted text is read below, with names hidden."));
    });
    connect(box_, &PicksBox::pastedFile, this, &PicksDialog::readFile);
    const auto open = [this] {
        askToOpen(*this, {tr("Tables (*.xlsx *.csv *.tsv *.txt)")},
                  [this](const NamedBytes& file) { takeFile(file); });
    };
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(box_->accessibleName(), box_), 1);
    row->addWidget(new Button("openPicks", tr("Open a file…"), open), 0, Qt::AlignBottom);
    return row;
}

QLayout* PicksDialog::makeChoiceRow() {
    const auto onRange = [this](const QString&) { readRange(); };
    low_ = new Field("picksFrom", tr("From"), Field::Kind::Setting, onRange);
    high_ = new Field("picksTo", tr("To"), Field::Kind::Setting, onRange);
    worksheets_ = new Choice("worksheet", tr("Sheet"), [this](const QVariant& name) {
        request_.worksheet = name.toString();
        read(held_);
    });
    columns_ = new Choice("column", tr("Column to read"), [this](const QVariant& choice) {
        if (choice.toInt() >= 0)
            request_.choice = choice.toUInt();
        request_.tally.edits.clear();
        count();
    });
    encodings_ = new Choice("encoding", tr("Encoding"), [this](const QVariant& encoding) {
        request_.encoding = encoding.toString();
        read(held_);
    });
    auto* row = new QHBoxLayout;
    for (QWidget* control :
         std::initializer_list<QWidget*>{low_, high_, worksheets_, columns_, encodings_})
        row->addWidget(captioned(control->accessibleName(), control));
    row->addStretch();
    return row;
}

QLayout* PicksDialog::makeOutcomeRow() {
    skip_ = new Button("skipBad", tr("Skip the bad rows"), [this] { skipBadRows(); });
    names_ = new Button("showNames", tr("Show names"), [] {});
    names_->setCheckable(true);
    connect(names_, &Button::toggled, this, [this](bool shown) {
        rows_->showNames(shown);
        presentChoices();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(message_, 1);
    row->addWidget(skip_);
    row->addWidget(names_);
    return row;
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

void PicksDialog::readFile(const QString& path) {
    holdFile(path, [path] { return guesswork::readFile(path); });
}

void PicksDialog::takeFile(const NamedBytes& file) {
    holdFile(file.name, [file] { return file.bytes; });
}

void PicksDialog::holdFile(const QString& path, std::function<QByteArray()> bytes) {
    const QString name = QFileInfo(path).fileName();
    hold(
        [bytes = std::move(bytes), name](const SheetOptions& options, const Task& task) {
            return readSheet(name, bytes(), options, task);
        },
        name);
    heldHasEncoding_ = !name.endsWith(u".xlsx", Qt::CaseInsensitive);
    presentChoices();
}

void PicksDialog::hold(SheetSource source, const QString& description) {
    const QSignalBlocker quiet(box_);
    box_->clear();
    box_->setPlaceholderText(description);
    held_ = std::move(source);
    heldHasEncoding_ = false;
    request_.encoding.clear();
    forgetWorksheets();
    names_->setChecked(false);
    read(held_);
}

void PicksDialog::forgetWorksheets() {
    request_.worksheet.clear();
    worksheets_->present({}, {});
}

void PicksDialog::read(SheetSource source) {
    request_.source = std::move(source);
    request_.choice.reset();
    request_.tally.edits.clear();
    present({}, false);
    count();
}

void PicksDialog::readRange() {
    const Range range{readWholeNumber(low_->text()), readWholeNumber(high_->text())};
    low_->settle(numberText(range.low));
    high_->settle(numberText(range.high));
    if (std::exchange(request_.tally.range, range) != range)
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
            request_.tally.edits[row].skipped = true;
    }
    count(true);
}

void PicksDialog::count(bool inPlace) {
    if (!request_.source) {
        job_.cancel();
        report(tr("Only the counts are kept, never a name."), false);
        return;
    }
    job_.start([request = request_, open = rows_->reading().open](
                   const Task& task) { return readPicks(request, open, task); },
               [this, inPlace](PicksReading reading) { present(std::move(reading), inPlace); });
    report(tr("Reading…"), false);
}

void PicksDialog::present(PicksReading reading, bool inPlace) {
    rows_->present(std::move(reading), inPlace);
    presentChoices();
    report(rows_->reading().summary(), rows_->reading().needsWork());
}

void PicksDialog::presentChoices() {
    const PicksReading& reading = rows_->reading();
    Choice::Items columns;
    // The sheets stay on offer while one is read, or if it cannot be.
    if (reading.open) {
        Choice::Items worksheets;
        for (const QString& name : reading.open->sheet.visibleWorksheets)
            worksheets.emplace_back(excerpt(name), name);
        worksheets_->present(worksheets, reading.open->sheet.worksheet);
        for (const ColumnChoice& choice : reading.open->choices)
            columns.emplace_back(names_->isChecked() ? choice.namedTitle : choice.title,
                                 static_cast<int>(columns.size()));
        if (!reading.choice)
            columns.prepend({tr("Choose…"), -1});
    }
    columns_->present(columns, reading.choice ? static_cast<int>(*reading.choice) : -1);
    encodings_->present(encodingItems(), request_.encoding);
    for (Choice* choice : {worksheets_, columns_})
        choice->parentWidget()->setVisible(choice->count() > 1);
    encodings_->parentWidget()->setVisible(heldHasEncoding_ && box_->document()->isEmpty());
    const bool ofNumbers = reading.tally.names.isEmpty();
    for (QWidget* control :
         std::initializer_list<QWidget*>{low_->parentWidget(), high_->parentWidget(), race_})
        control->setVisible(ofNumbers);
    use_->setStrong(!ofNumbers);
}

void PicksDialog::report(const QString& text, bool wrong) {
    message_->setText(text);
    setStyleFlag(*message_, "wrong", wrong);
    const PicksReading& reading = rows_->reading();
    const bool usable =
        !isBusy() && !reading.needsWork() &&
        std::ranges::any_of(reading.tally.weights, [](double weight) { return weight > 0; });
    use_->setEnabled(usable);
    race_->setEnabled(usable);
    skip_->setVisible(reading.tally.bad > 0);
    names_->setVisible(reading.open != nullptr);
}

void PicksDialog::use(bool race) {
    if (!finishTyping() || !use_->isEnabled())
        return;
    const PicksReading& reading = rows_->reading();
    store_.edit([&](Scene& scene) {
        const bool numbersFit = request_.tally.items == TallyRequest::Items::NumbersOrNames &&
                                reading.tally.range.size() <= scene.play.game->secretList.mostNames;
        if (reading.tally.names.isEmpty() && (race || !numbersFit))
            usePicks(scene, reading.tally.range, reading.tally.weights, race);
        else
            useItems(scene, reading.tally,
                     reading.ofWeights() ? WeightSource::Typed : WeightSource::Picks);
    });
    close();
}

void PicksDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedPaths(*event).isEmpty());
}

void PicksDialog::dropEvent(QDropEvent* event) {
    readFile(droppedPaths(*event).front());
}

} // namespace guesswork
