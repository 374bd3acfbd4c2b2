#include "picks/sheets/sheet_columns.h"

#include "base/numeral.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>

namespace guesswork {

std::span<const SheetRow> rowsToJudgeBy(const Sheet& sheet) {
    return {sheet.rows.data(), std::min<std::size_t>(sheet.rows.size(), 10'000)};
}

std::vector<int> columnsHolding(const Sheet& sheet, Holding holding) {
    const std::span rows = rowsToJudgeBy(sheet);
    std::vector<int> columns;
    for (int column = 0; !rows.empty() && column < rows.front().cells.size(); ++column) {
        Count numbers = 0;
        Count others = 0;
        for (const SheetRow& row : rows) {
            if (row.isHeading || row.cells[column].isEmpty())
                continue;
            const Readings cell = readingsOf(row.cells[column]);
            const auto counts = [&](const std::optional<Numeral>& numeral) {
                return numeral && (holding != Holding::MostlyWholeNumbers || numeral->isWhole());
            };
            if (counts(cell.point) ||
                (counts(cell.comma) && (!cell.point || sheet.separator != ',')))
                ++numbers;
            else if ((numbers > 0 || cell.either()) &&
                     summaryNamed(labelOf(row, column)) == Summary::None)
                ++others; // Text above the first number may be a title or the header.
        }
        if (numbers > 0 && (numbers >= others || holding == Holding::AnyNumber))
            columns.push_back(column);
    }
    return columns;
}

bool numbersTheRows(const Sheet& sheet, int column) {
    Value first = 0;
    Count counted = 0;
    for (const SheetRow& row : rowsToJudgeBy(sheet)) {
        const auto numeral = readingsOf(row.cells[column]).either();
        if (row.isHeading || !numeral)
            continue;
        const auto number = numeral->whole();
        if (number && counted == 0)
            first = *number;
        if (number == first + counted)
            ++counted;
        else if (summaryNamed(labelOf(row, column)) == Summary::None)
            return false;
    }
    // A short run that starts elsewhere may well be picks.
    return (first == 1 && counted > 0) || (first == 0 && counted > 2) || counted > 4;
}

std::vector<int> pickColumns(const Sheet& sheet) {
    std::vector<int> columns;
    if (sheet.columns.size() > 1) {
        // With no column of whole numbers, one of fractions leads to a message that names rows.
        for (const Holding holding :
             {Holding::MostlyWholeNumbers, Holding::MostlyNumbers, Holding::AnyNumber}) {
            columns = columnsHolding(sheet, holding);
            std::vector<int> others = columns;
            std::erase_if(others, [&](int column) { return numbersTheRows(sheet, column); });
            if (!others.empty())
                return others;
        }
    }
    return columns.empty() ? std::vector{0} : columns;
}

QString labelOf(const SheetRow& row, int column) {
    for (int other = 0; other < row.cells.size(); ++other) {
        if (other != column && hasLetter(row.cells[other]))
            return row.cells[other];
    }
    return row.label.isEmpty() && hasLetter(row.cells[column]) ? row.cells[column] : row.label;
}

} // namespace guesswork
