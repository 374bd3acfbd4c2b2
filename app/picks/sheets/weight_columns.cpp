#include "picks/sheets/weight_columns.h"

#include "base/failure.h"
#include "base/text.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>

namespace guesswork {
namespace {

bool isAmong(const std::vector<int>& columns, int column) {
    return std::ranges::find(columns, column) != columns.end();
}

/// Empty if neither the user nor the header says.
std::optional<int> statedWeights(const Sheet& sheet, std::optional<int> chosen) {
    const std::vector<int> called = columnsCalledWeights(sheet);
    if (chosen || called.empty())
        return chosen;
    if (called.size() > 1 && filledColumns(sheet).size() > 2)
        refuseData(Text::tr("Several columns hold weights: %1. Choose one.")
                       .arg(quotedColumns(sheet, called)));
    return called.back();
}

} // namespace

std::vector<int> columnsCalledWeights(const Sheet& sheet) {
    for (const ColumnName kind : {ColumnName::Tally, ColumnName::Share}) {
        std::vector<int> columns = columnsHolding(sheet, Holding::MostlyNumbers);
        std::erase_if(columns,
                      [&](int column) { return columnNamed(sheet.columns[column]) != kind; });
        if (!columns.empty())
            return columns;
    }
    return {};
}

WeightColumns weightColumnsOf(const Sheet& sheet, std::optional<int> chosen, bool takesNames) {
    const std::vector<int> numbers = columnsHolding(sheet, Holding::MostlyNumbers);
    const std::optional<int> stated = statedWeights(sheet, chosen);
    std::vector<int> columns = !takesNames && numbers.size() > 1 ? numbers : filledColumns(sheet);
    if (stated)
        std::erase(columns, *stated);
    const std::size_t needed = stated ? 1 : 2;
    if (columns.size() < needed)
        refuseData(Text::tr("A table of odds needs two columns: each number, then its weight."));

    // A rank, a row's number or a further kind of weight is passed over while others are left.
    const auto isExtra = [&](int column) {
        const ColumnName name = columnNamed(sheet.columns[column]);
        return name == ColumnName::Ordinal ||
               (stated && (name == ColumnName::Tally || name == ColumnName::Share)) ||
               (isAmong(columns, column + 1) && !isAmong(numbers, column + 1) &&
                column == columns.front() && numbersTheRows(sheet, column));
    };
    std::vector<int> plain;
    std::ranges::remove_copy_if(columns, std::back_inserter(plain), isExtra);
    if (plain.size() >= needed &&
        (stated || std::ranges::find_first_of(plain, numbers) != plain.end()))
        columns = plain;
    const int first = columns.front();
    if (stated)
        return {first, *stated};

    columns.erase(columns.begin());
    keepIfAny(columns, [&](int column) { return isAmong(numbers, column); });
    const int second = columns.front();
    // Only the items can be words, and only the weights fractions, on whichever side they stand.
    const std::vector<int> wholes = columnsHolding(sheet, Holding::MostlyWholeNumbers);
    const bool swapped = isAmong(numbers, first) &&
                         (isAmong(wholes, second) ? !isAmong(wholes, first)
                                                  : takesNames && !isAmong(numbers, second));
    return swapped ? WeightColumns{second, first} : WeightColumns{first, second};
}

} // namespace guesswork
