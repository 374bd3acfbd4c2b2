#include "picks/picks_reading.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/sentence.h"
#include "base/text.h"
#include "picks/sheets/row_remarks.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/weight_columns.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Its titles read "Seat (11, 21, 31…)".
ColumnChoice choiceOf(const Sheet& sheet, int column, bool ofWeights) {
    constexpr qsizetype longestName = 24;
    QStringList samples;
    for (const SheetRow& row : rowsToJudgeBy(sheet)) {
        if (samples.size() < 3 && row.isAnswer() && isNumber(row.cells.value(column)))
            samples << row.cells[column].left(8);
    }
    const auto titled = [&](QString name) {
        if (name.size() > longestName)
            name = name.left(longestName) + u'…';
        if (!samples.isEmpty())
            name = QStringLiteral("%1 (%2…)").arg(name, listText(samples));
        return ofWeights ? Text::tr("As weights: %1").arg(name) : name;
    };
    // What was taken for a header may be a student's row, unless it has a word such as "Name".
    const bool isHeader = std::ranges::any_of(sheet.columns, [](const QString& name) {
        return columnNamed(name) != ColumnName::Unknown;
    });
    const QString number = Text::tr("Column %1").arg(column + 1);
    const QString name =
        isNumber(sheet.columns.value(column, "0")) ? number : sheet.columns[column];
    return {column, ofWeights, titled(isHeader ? name : number), titled(name)};
}

/// Those that could weigh the items of another column.
std::vector<int> possibleWeights(const Sheet& sheet, bool takesWords) {
    const auto& rows = sheet.rows;
    // Lines of two numbers may be a table that only spaces part.
    if (rows.size() > 2 && rows.end()[-2].number == rows.back().number &&
        rows.end()[-3].number != rows.back().number)
        return {1};
    std::vector<int> numbers = columnsHolding(sheet, Holding::MostlyNumbers);
    return (takesWords ? filledColumns(sheet) : numbers).size() > 1 ? numbers : std::vector<int>();
}

OpenSheet opened(Sheet sheet, bool takesWords) {
    constexpr std::size_t mostOffered = 200;
    OpenSheet open;
    const auto offer = [&](const std::vector<int>& columns, const std::vector<int>& likely,
                           bool ofWeights) {
        for (const int column : columns) {
            if (likely == std::vector{column})
                open.likely = open.choices.size();
            else if (open.choices.size() >= mostOffered)
                continue;
            open.choices.push_back(choiceOf(sheet, column, ofWeights));
        }
    };
    const std::vector<int> likely = pickColumns(sheet, takesWords);
    const std::vector<int> picks =
        takesWords ? filledColumns(sheet) : columnsHolding(sheet, Holding::AnyNumber);
    offer(picks.empty() ? likely : picks, likely, false);
    offer(possibleWeights(sheet, takesWords), columnsCalledWeights(sheet), true);
    open.sheet = std::move(sheet);
    return open;
}

QString countsOf(const PicksReading& reading) {
    const SheetTally& tally = reading.tally;
    const QString different =
        countText(std::ranges::count_if(tally.weights, [](double weight) { return weight > 0; }));
    if (tally.names.isEmpty())
        return reading.ofWeights() ? Text::tr("Numbers with a weight: %1.").arg(different)
                                   : Text::tr("Picks read: %1. Different numbers: %2.")
                                         .arg(countText(tally.counted), different);
    return reading.ofWeights() ? Text::tr("Items with a weight: %1.").arg(different)
                               : Text::tr("Picks read: %1. Different answers: %2.")
                                     .arg(countText(tally.counted), different);
}

QString adviceOn(const PicksReading& reading) {
    const SheetTally& tally = reading.tally;
    if (tally.bad > 0)
        return Text::tr("Rows to mend or skip: %1.").arg(countText(tally.bad));
    if (!tally.names.isEmpty())
        return Text::tr("The game will show these words to the class.");
    if (!reading.ofWeights() && reading.open->choices.back().ofWeights)
        return Text::tr("If a column holds weights, choose it as such above.");
    return Text::tr("Numbers that nobody picked are still found.");
}

} // namespace

QString PicksReading::summary() const {
    if (!open || !failure.isEmpty())
        return failure;
    QString text = countsOf(*this);
    if (const Count leftOut = std::ssize(tally.verdicts) - tally.counted - tally.bad; leftOut > 0)
        text = joined(text, Text::tr("Rows left out: %1.").arg(countText(leftOut)));
    if (!sheet->othersWithPicks.isEmpty())
        text = joined(text, Text::tr("Other sheets may hold picks too."));
    text = joined(text, adviceOn(*this));
    if (sheet->hasUndecodedBytes)
        text = joined(text, joined(undecodedText(tally), Text::tr("Choose the encoding above.")));
    return text;
}

PicksReading readPicks(const PicksRequest& request, std::shared_ptr<const OpenSheet> open,
                       const Task& task) {
    SheetOptions options{.encoding = request.encoding,
                         .worksheet = request.worksheet,
                         .takesWords = request.tally.items != TallyRequest::Items::Numbers};
    if (!open)
        open =
            std::make_shared<OpenSheet>(opened(request.source(options, task), options.takesWords));
    PicksReading reading{.open = open,
                         .sheet = {open, &open->sheet},
                         .choice = request.choice ? request.choice : open->likely,
                         .edits = request.tally.edits};
    if (!reading.choice) {
        reading.failure = Text::tr("Several columns could hold the picks. Choose one above.");
        return reading;
    }
    TallyRequest tally = request.tally;
    tally.column = open->choices[*reading.choice].column;
    tally.ofWeights = open->choices[*reading.choice].ofWeights;
    try {
        if (tally.ofWeights) {
            options.worksheet = open->sheet.worksheet;
            options.layout = SheetOptions::Layout::Weights;
            reading.sheet = std::make_shared<Sheet>(request.source(options, task));
        }
        reading.tally = tallySheet(*reading.sheet, tally, task);
    } catch (const Failure& failure) {
        reading.failure = failure.message();
    }
    return reading;
}

} // namespace guesswork
