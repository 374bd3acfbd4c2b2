#include "picks/sheets/sheet_tally.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/items.h"
#include "games/catalogue.h"
#include "guesswork/game.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_summaries.h"
#include "shared/limits.h"

#include <QHash>
#include <QSet>

#include <algorithm>
#include <functional>

namespace guesswork {
namespace {

template <class Number>
struct CellValue {
    Fate fate = Fate::Counted;
    Number value{};
};

/// Reads a sheet's cells, all by the same decimal mark where a cell leaves that open.
class CellReader {
public:
    explicit CellReader(const Sheet& sheet) : sheet_(sheet) {}

    CellValue<Value> number(const QString& cell, Range range) {
        const auto [fate, numeral] = read(cell, true);
        if (fate != Fate::Counted)
            return {fate};
        if (!numeral.isWhole())
            return {Fate::NotWhole};
        const auto whole = numeral.whole();
        if (!whole || !range.contains(*whole))
            return {Fate::OutOfRange};
        return {Fate::Counted, *whole};
    }

    CellValue<double> weight(const QString& cell) {
        const auto [fate, numeral] = read(cell, false);
        if (fate != Fate::Counted)
            return {fate};
        const auto share = numeral.decimal();
        if (!share || *share < 0)
            return {Fate::BadWeight};
        const bool isCount = !numeral.percent && *share > 1;
        if ((numeral.percent && hasCount_) || (isCount && hasPercent_))
            return {Fate::MixedWeights};
        hasPercent_ = hasPercent_ || numeral.percent;
        hasCount_ = hasCount_ || isCount;
        return {Fate::Counted, *share};
    }

private:
    enum class Mark { Unclear, Point, Comma };

    CellValue<Numeral> read(const QString& cell, bool whole) {
        if (cell.isEmpty())
            return {Fate::Empty};
        const Readings readings = readingsOf(cell);
        if (!readings.either())
            return {Fate::NotANumber};
        if (!readings.differ())
            return {Fate::Counted, *readings.either()};
        if (!mark_)
            mark_ = markShown();
        // Semicolons part the cells where the comma is a decimal mark. Elsewhere, nobody gives a
        // whole number three decimals after a comma.
        const bool thousands = whole && sheet_.separator != ';' && plainForm(cell).contains(u',');
        if (mark_ == Mark::Unclear && sheet_.separator != ',' && !thousands)
            return {Fate::UnclearMark};
        return {Fate::Counted, mark_ == Mark::Comma ? *readings.comma : *readings.point};
    }

    Mark markShown() const {
        bool point = false;
        bool comma = false;
        const std::vector<int> columns = columnsHolding(sheet_, Holding::MostlyNumbers);
        for (const SheetRow& row : sheet_.rows) {
            for (const int column : columns) {
                const Readings readings =
                    row.isHeading ? Readings() : readingsOf(row.cells[column]);
                point = point || (readings.point && !readings.comma);
                comma = comma || (readings.comma && !readings.point);
            }
        }
        return point == comma ? Mark::Unclear : point ? Mark::Point : Mark::Comma;
    }

    const Sheet& sheet_;
    std::optional<Mark> mark_;
    bool hasPercent_ = false;
    bool hasCount_ = false;
};

QString namesOf(const Sheet& sheet, const std::vector<int>& columns) {
    constexpr qsizetype mostNames = 12;
    QStringList names;
    for (const int column : columns) {
        if (names.size() == mostNames)
            return listText(names << QStringLiteral("…"));
        names << Text::tr("“%1”").arg(excerpt(sheet.columns[column]));
    }
    return listText(names);
}

SheetTally emptyTally(Range range) {
    Setup setup{.range = range, .odds = {.kind = OddsKind::Weights, .weights = {1}}};
    try {
        validate(setup);
    } catch (const Error& error) {
        refuseCall(complaintOf(error, openingScene(setup)).sentence);
    }
    return {.range = range, .weights = std::vector<double>(range.size())};
}

/// Sets aside headings, skipped rows and summaries of the last column, and has the rest judged.
void judgeRows(const Sheet& sheet, const RowEdits& edits, const Task& task, SheetTally& tally,
               const std::function<RowVerdict(std::size_t)>& judge) {
    const int first = tally.columns.front();
    const std::vector<bool> summaries = summaryRows(sheet, tally.columns.back(), tally.range, task);
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        task.check();
        const auto edit = edits.find(row);
        const bool mended = edit != edits.end() && !edit->second.cells.empty();
        RowVerdict verdict{Fate::Skipped, first};
        if (!mended && (sheet.rows[row].isHeading || summaries[row]))
            verdict.fate = summaries[row] ? Fate::Summary : Fate::Heading;
        else if (edit == edits.end() || !edit->second.skipped)
            verdict = judge(row);
        tally.verdicts.push_back(verdict);
        tally.counted += verdict.fate == Fate::Counted ? 1 : 0;
        tally.bad += isBad(verdict.fate) ? 1 : 0;
    }
}

std::vector<int> tableColumns(const Sheet& sheet) {
    std::vector<int> columns = sheet.columns.size() == 2
                                   ? std::vector{0, 1}
                                   : columnsHolding(sheet, Holding::MostlyNumbers);
    if (columns.size() < 2)
        refuseData(Text::tr("A table of odds needs two columns: each number, then its weight."));
    if (columns.size() > 2)
        refuseData(
            Text::tr(
                "More than two columns hold numbers: %1. Keep only the numbers and their weights.")
                .arg(namesOf(sheet, columns)));
    // Only the weights can be fractions, on whichever side they stand.
    if (columnsHolding(sheet, Holding::MostlyWholeNumbers) == std::vector{columns.back()} &&
        columnsHolding(sheet, Holding::MostlyNumbers) == columns)
        return {columns.back(), columns.front()};
    return columns;
}

/// The first column of words, then the one column of weights; empty without them.
std::vector<int> namedColumns(const Sheet& sheet) {
    std::vector<int> numbers = columnsHolding(sheet, Holding::MostlyNumbers);
    std::vector<int> words;
    for (int column = 0; column < sheet.columns.size(); ++column) {
        const auto fills = [&](const SheetRow& row) {
            return !row.isHeading && !row.cells[column].isEmpty();
        };
        if (std::ranges::count(numbers, column) == 0 && std::ranges::any_of(sheet.rows, fills))
            words.push_back(column);
    }
    if (numbers.size() == 2 && numbersTheRows(sheet, numbers.front()))
        numbers.erase(numbers.begin());
    return !words.empty() && numbers.size() == 1 ? std::vector{words.front(), numbers.front()}
                                                 : std::vector<int>();
}

} // namespace

const QString& cellOf(const Sheet& sheet, const RowEdits& edits, std::size_t row, int column) {
    const auto edit = edits.find(row);
    return edit != edits.end() && edit->second.cells.contains(column)
               ? edit->second.cells.at(column)
               : sheet.rows[row].cells[column];
}

SheetTally tallyPicks(const Sheet& sheet, std::optional<int> column, Range range,
                      const RowEdits& edits, const Task& task) {
    SheetTally tally = emptyTally(range);
    tally.columns = column ? std::vector{*column} : pickColumns(sheet);
    if (tally.columns.size() > 1)
        refuseData(Text::tr("Several columns hold numbers: %1. Choose the one with the picks.")
                       .arg(namesOf(sheet, tally.columns)));
    const int picks = tally.columns.front();
    if (picks < 0 || picks >= sheet.columns.size())
        refuseData(Text::tr("The table has no column %1. Choose another.").arg(picks + 1));
    CellReader reader(sheet);
    judgeRows(sheet, edits, task, tally, [&](std::size_t row) {
        const auto [fate, number] = reader.number(cellOf(sheet, edits, row, picks), range);
        if (fate == Fate::Counted)
            ++tally.weights[number - range.low];
        return RowVerdict{fate, picks};
    });
    return tally;
}

SheetTally tallyTable(const Sheet& sheet, Range range, const RowEdits& edits, const Task& task) {
    SheetTally tally = emptyTally(range);
    tally.columns = tableColumns(sheet);
    const int keys = tally.columns.front();
    const int shares = tally.columns.back();
    CellReader reader(sheet);
    std::vector<bool> given(tally.weights.size());
    judgeRows(sheet, edits, task, tally, [&](std::size_t row) -> RowVerdict {
        const auto key = reader.number(cellOf(sheet, edits, row, keys), range);
        if (key.fate != Fate::Counted)
            return {key.fate == Fate::Empty ? Fate::NotANumber : key.fate, keys};
        if (given[key.value - range.low])
            return {Fate::Repeated, keys};
        const auto share = reader.weight(cellOf(sheet, edits, row, shares));
        given[key.value - range.low] = share.fate == Fate::Counted;
        tally.weights[key.value - range.low] = share.value;
        return {share.fate, shares};
    });
    return tally;
}

bool holdsNames(const Sheet& sheet) {
    return !namedColumns(sheet).empty();
}

SheetTally tallyNames(const Sheet& sheet, const QStringList& items) {
    SheetTally tally{.range = numberBounds,
                     .columns = holdsNames(sheet) ? namedColumns(sheet) : tableColumns(sheet),
                     .weights = std::vector<double>(items.size()),
                     .names = items};
    const int names = tally.columns.front();
    const int shares = tally.columns.back();
    QHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < items.size(); ++place)
        places[itemKey(items[place])] = place;
    QSet<QString> given;
    CellReader reader(sheet);
    judgeRows(sheet, {}, {}, tally, [&](std::size_t row) -> RowVerdict {
        const QString& name = sheet.rows[row].cells[names];
        const QString key = itemKey(name);
        if (name.isEmpty())
            return {Fate::NoName, shares};
        if (given.contains(key))
            return {Fate::Repeated, names};
        if (!items.isEmpty() && !places.contains(key))
            return {Fate::NotAnItem, names};
        const auto share = reader.weight(sheet.rows[row].cells[shares]);
        if (share.fate != Fate::Counted)
            return {share.fate, shares};
        given << key;
        if (items.isEmpty()) {
            tally.names << name;
            tally.weights.push_back(share.value);
        } else {
            tally.weights[places[key]] = share.value;
        }
        return {Fate::Counted, shares};
    });
    return tally;
}

} // namespace guesswork
