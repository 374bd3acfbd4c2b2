#include "picks/sheets/sheet_header.h"

#include "game/items.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"

#include <algorithm>

namespace guesswork {
namespace {

using RowAt = std::vector<SheetRow>::iterator;

bool namesAColumn(const SheetRow& row) {
    return std::ranges::any_of(row.cells, [](const QString& cell) {
        const ColumnName name = columnNamed(cell);
        return name != ColumnName::Unknown && name != ColumnName::Share && !isNumber(cell);
    });
}

bool followsGap(const Sheet& sheet, RowAt row) {
    return row != sheet.rows.begin() && row[-1].number + 1 != row->number;
}

/// `header` is null if the columns have no names.
void startAnswersAt(Sheet& sheet, RowAt first, const SheetRow* header) {
    for (qsizetype column = 0; column < sheet.rows.front().cells.size(); ++column) {
        const QString name = header ? header->cells[column].simplified() : QString();
        sheet.columns << (name.isEmpty() ? QString::number(column + 1) : name);
    }
    for (auto row = sheet.rows.begin(); row != first; ++row) {
        if (row->isAnswer())
            row->role = SheetRow::Role::Heading;
    }
}

/// Lines above a header may hold numbers too, as "Period, 3" does. Returns the header below such
/// lines, or else the first row.
RowAt belowPreamble(Sheet& sheet, const std::function<bool(const SheetRow&)>& hasNumber) {
    constexpr std::ptrdiff_t longestPreamble = 12;
    const auto begin = sheet.rows.begin();
    bool allTitles = true;
    bool anyNumber = false;
    bool anyHeader = false;
    for (auto row = begin; row + 1 != sheet.rows.end() && row - begin <= longestPreamble; ++row) {
        const bool startsTable =
            followsGap(sheet, row) && !anyHeader && (row - begin == 1 || namesAColumn(*row));
        if (anyNumber && (allTitles || startsTable) && row->filledCells() > 1 && !hasNumber(*row) &&
            hasNumber(row[1]) && !isTitle(row[1].text()))
            return row;
        if (hasNumber(*row)) {
            anyNumber = true;
            allTitles = allTitles &&
                        (isTitle(row->text()) || summaryNamed(row->cells.front()) != Summary::None);
        } else {
            anyHeader = anyHeader || namesAColumn(*row);
        }
    }
    return begin;
}

} // namespace

bool takeHeaderOfNumbers(Sheet& sheet) {
    std::vector<int> columns = columnsHolding(sheet, Holding::MostlyNumbers);
    if (columns.empty())
        columns = columnsHolding(sheet, Holding::AnyNumber);
    if (columns.empty())
        return false;
    const auto hasNumber = [&](const SheetRow& row) {
        return row.isAnswer() && std::ranges::any_of(columns, [&](int column) {
                   return isNumber(row.cells[column]) || standsForNoNumber(row.cells[column]);
               });
    };
    const auto first = std::find_if(belowPreamble(sheet, hasNumber), sheet.rows.end(), hasNumber);
    // The header is the fullest row of the last block of text, and the first such: a later one is
    // a student who wrote "seven". In one column the two cannot be told apart, so it is the last.
    auto header = first;
    for (auto row = first; row != sheet.rows.begin() && !hasNumber(row[-1]);) {
        if (!(--row)->isAnswer())
            continue;
        if (header == first || row->filledCells() >= std::max<qsizetype>(header->filledCells(), 2))
            header = row;
        if (namesAColumn(*row) || followsGap(sheet, row))
            break;
    }
    const bool named = header != first && std::ranges::any_of(columns, [&](int column) {
                           return !header->cells[column].isEmpty();
                       });
    startAnswersAt(sheet, named ? header + 1 : first, named ? &*header : nullptr);
    return true;
}

void takeHeaderOfWords(Sheet& sheet) {
    const std::span rows = rowsToJudgeBy(sheet);
    const qsizetype width = std::ranges::max(rows, {}, &SheetRow::filledCells).filledCells();
    const auto top = std::ranges::find_if(sheet.rows, [&](const SheetRow& row) {
        return row.filledCells() >= std::min<qsizetype>(width, 2);
    });
    // No number shows where the answers begin. The top row is one if another student says the same,
    // or if its answer lacks the capital that a heading would have.
    const QString& last = top->cells.back();
    const QString key = itemKey(last);
    const bool recurs = std::any_of(top + 1, sheet.rows.end(), [&](const SheetRow& row) {
        return !last.isEmpty() && itemKey(row.cells.back()) == key;
    });
    const bool lacksCapital = !last.isEmpty() && last.front().isLower();
    const bool isHeader = namesAColumn(*top) || (!recurs && !lacksCapital);
    startAnswersAt(sheet, isHeader ? top + 1 : top, isHeader ? &*top : nullptr);
}

void markLaterHeadings(Sheet& sheet) {
    const auto first = std::ranges::find_if(sheet.rows, &SheetRow::isAnswer);
    const auto header =
        std::find_if(std::reverse_iterator(first), sheet.rows.rend(),
                     [](const SheetRow& row) { return row.role == SheetRow::Role::Heading; });
    for (auto row = first; row != sheet.rows.end(); ++row) {
        // "Group" in row after row is no title.
        const auto sharesLabel = [&](RowAt other) { return other->cells[0] == row->cells[0]; };
        if (!row->isAnswer())
            continue;
        if (header != sheet.rows.rend() && row->cells == header->cells)
            row->role = SheetRow::Role::Heading;
        else if (row->filledCells() == 2 && !(row != first && sharesLabel(row - 1)) &&
                 !(row + 1 != sheet.rows.end() && sharesLabel(row + 1)) &&
                 std::ranges::any_of(row->cells, isNumber) && isTitle(row->text()))
            row->role = row == first ? SheetRow::Role::Heading : SheetRow::Role::OtherForm;
    }
}

} // namespace guesswork
