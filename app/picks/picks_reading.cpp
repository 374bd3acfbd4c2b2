#include "picks/picks_reading.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>

namespace guesswork {
namespace {

/// "Seat (11, 21, 31…)".
QString columnTitle(const Sheet& sheet, int column) {
    constexpr qsizetype longestName = 24;
    QStringList samples;
    for (const SheetRow& row : rowsToJudgeBy(sheet)) {
        if (samples.size() < 3 && !row.isHeading && isNumber(row.cells[column]))
            samples << row.cells[column].left(8);
    }
    // Above a single row of picks stand the students' names.
    QString name = samples.size() > 1 ? sheet.columns[column] : QString::number(column + 1);
    if (name.size() > longestName)
        name = name.left(longestName) + u'…';
    return QStringLiteral("%1 (%2…)").arg(name, listText(samples));
}

OpenSheet opened(Sheet sheet) {
    constexpr qsizetype mostOffered = 200;
    OpenSheet open{.likelyColumns = pickColumns(sheet),
                   .numberColumns = columnsHolding(sheet, Holding::MostlyNumbers)};
    for (const int column : columnsHolding(sheet, Holding::AnyNumber)) {
        if (open.columns.size() < mostOffered)
            open.columns.emplace_back(columnTitle(sheet, column), column);
    }
    const auto& rows = sheet.rows;
    const bool endsInPair = rows.size() > 2 && rows.end()[-2].number == rows.back().number &&
                            rows.end()[-3].number != rows.back().number;
    open.mayBeTable = open.numberColumns.size() == 2 || endsInPair;
    open.sheet = std::move(sheet);
    return open;
}

} // namespace

PicksReading readPicks(const PicksRequest& request, std::shared_ptr<const OpenSheet> open,
                       const Task& task) {
    if (!open)
        open = std::make_shared<OpenSheet>(opened(request.source({request.encoding}, task)));
    PicksReading reading{.open = open,
                         .sheet = {open, &open->sheet},
                         .column = request.column,
                         .edits = request.edits};
    if (reading.column == unchosen && open->likelyColumns.size() == 1)
        reading.column = open->likelyColumns.front();
    try {
        if (reading.column == unchosen) {
            reading.failure =
                Text::tr("Several columns hold numbers. Choose the one with the picks.");
        } else if (reading.column == asTable) {
            if (open->sheet.columns.size() == 1)
                reading.sheet = std::make_shared<Sheet>(
                    request.source({.encoding = request.encoding, .inColumns = true}, task));
            reading.tally = tallyTable(*reading.sheet, request.range, request.edits, task);
        } else {
            reading.tally =
                tallyPicks(*reading.sheet, reading.column, request.range, request.edits, task);
        }
    } catch (const Failure& failure) {
        reading.failure = failure.message();
    }
    return reading;
}

} // namespace guesswork
