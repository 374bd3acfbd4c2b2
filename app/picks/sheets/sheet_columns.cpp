#include "picks/sheets/sheet_columns.h"

#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "game/items.h"
#include "picks/sheets/sheet_labels.h"

#include <QSet>

#include <algorithm>

namespace guesswork {
namespace {

/// A column's cells, without headings, summaries and empty answers.
QStringList answersIn(const Sheet& sheet, int column) {
    QStringList answers;
    for (const SheetRow& row : rowsToJudgeBy(sheet)) {
        if (row.isAnswer() && !row.cells[column].isEmpty() &&
            summaryNamed(labelOf(row, column)) != Summary::Total)
            answers << row.cells[column];
    }
    return answers;
}

/// Two students may give one answer, but they have different names.
bool repeatsAnAnswer(const Sheet& sheet, int column) {
    const QStringList answers = answersIn(sheet, column);
    QSet<QString> different;
    for (const QString& answer : answers)
        different << itemKey(answer);
    return different.size() < answers.size();
}

std::vector<int> wordColumns(const Sheet& sheet) {
    std::vector<int> columns = filledColumns(sheet);
    keepIfAny(columns, [&](int column) { return holdsWords(sheet, column); });
    keepIfAny(columns, [&](int column) {
        return columnNamed(sheet.columns[column]) != ColumnName::Student;
    });
    // Where all answers differ, nothing tells them from the names.
    keepIfAny(columns, [&](int column) { return column != 0 || repeatsAnAnswer(sheet, column); });
    return columns;
}

} // namespace

std::span<const SheetRow> rowsToJudgeBy(const Sheet& sheet) {
    return {sheet.rows.data(), std::min<std::size_t>(sheet.rows.size(), 10'000)};
}

void keepIfAny(std::vector<int>& columns, const std::function<bool(int)>& wanted) {
    if (std::ranges::any_of(columns, wanted))
        std::erase_if(columns, std::not_fn(wanted));
}

std::vector<int> filledColumns(const Sheet& sheet) {
    std::vector<int> columns;
    for (int column = 0; column < sheet.columns.size(); ++column) {
        if (std::ranges::any_of(sheet.rows, [&](const SheetRow& row) {
                return row.isAnswer() && !row.cells[column].isEmpty();
            }))
            columns.push_back(column);
    }
    return columns;
}

std::vector<int> columnsHolding(const Sheet& sheet, Holding holding) {
    const std::span rows = rowsToJudgeBy(sheet);
    std::vector<int> columns;
    for (int column = 0; !rows.empty() && column < rows.front().cells.size(); ++column) {
        Count numbers = 0;
        Count others = 0;
        for (const SheetRow& row : rows) {
            if (!row.isAnswer() || row.cells[column].isEmpty())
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
        // Rows that a filter hides keep their numbers.
        if ((!row.isAnswer() && row.role != SheetRow::Role::Hidden) || !numeral)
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

bool holdsWords(const Sheet& sheet, int column) {
    const QStringList answers = answersIn(sheet, column);
    return 2 * std::ranges::count_if(answers, isNumber) < answers.size();
}

bool hasNumberColumn(const Sheet& sheet) {
    // All that stands above the first number has been taken for headings. Only one is usual, and
    // the others may be answers.
    const auto headings =
        std::ranges::count(rowsToJudgeBy(sheet), SheetRow::Role::Heading, &SheetRow::role);
    return std::ranges::any_of(filledColumns(sheet), [&](int column) {
        const QStringList answers = answersIn(sheet, column);
        const auto numbers = std::ranges::count_if(answers, isNumber);
        return numbers > 0 && 2 * numbers >= answers.size() + std::max<Count>(headings - 1, 0);
    });
}

std::vector<int> pickColumns(const Sheet& sheet, bool takesWords) {
    if (sheet.columns.size() <= 1)
        return {0};
    std::vector<int> columns;
    // With no column of whole numbers, one of fractions leads to a message that names rows.
    for (const Holding holding :
         {Holding::MostlyWholeNumbers, Holding::MostlyNumbers, Holding::AnyNumber}) {
        columns = columnsHolding(sheet, holding);
        std::vector<int> others = columns;
        std::erase_if(others, [&](int column) {
            return numbersTheRows(sheet, column) || (takesWords && holdsWords(sheet, column));
        });
        if (!others.empty())
            return others;
    }
    if (takesWords) {
        std::vector<int> words = wordColumns(sheet);
        // Beside nothing but names, 1, 2, 3 are picks after all.
        if (columns.empty() || std::ranges::any_of(words, [&](int column) {
                return repeatsAnAnswer(sheet, column) || words.size() > 1 ||
                       column > columns.front();
            }))
            columns = std::move(words);
    }
    return columns.empty() ? std::vector{0} : columns;
}

PicksHeld picksIn(const Sheet& sheet, const SheetOptions& options) {
    const bool ofWeights = options.layout == SheetOptions::Layout::Weights;
    if (sheet.rows.empty() || (ofWeights && sheet.columns.size() < 2))
        return PicksHeld::None;
    const bool hasHeader = std::ranges::any_of(sheet.columns, [](const QString& name) {
        return columnNamed(name) != ColumnName::Unknown;
    });
    constexpr qsizetype mostOnCover = 2;
    PicksHeld most = PicksHeld::None;
    for (const int column : pickColumns(sheet, options.takesWords && !ofWeights)) {
        const QStringList answers = answersIn(sheet, column);
        const auto numbers = std::ranges::count_if(answers, isNumber);
        PicksHeld holds = PicksHeld::None;
        if (options.takesWords && !ofWeights && holdsWords(sheet, column))
            holds = repeatsAnAnswer(sheet, column) ? PicksHeld::Column : PicksHeld::Few;
        else if (numbers > 0 && !ofWeights && column == 0 && sheet.columns.size() > 1 &&
                 numbersTheRows(sheet, column))
            holds = PicksHeld::None; // a register, or a table of contents
        else if (numbers > 0)
            holds = (numbers > mostOnCover || hasHeader) && 2 * numbers >= answers.size()
                        ? PicksHeld::Column
                        : PicksHeld::Few;
        most = std::max(most, holds);
    }
    return most;
}

QString labelOf(const SheetRow& row, int column) {
    for (int other = 0; other < row.cells.size(); ++other) {
        if (other != column && hasLetter(row.cells[other]))
            return row.cells[other];
    }
    return row.label.isEmpty() && hasLetter(row.cells[column]) ? row.cells[column] : row.label;
}

QString quotedList(QStringList names) {
    constexpr qsizetype mostNames = 20;
    const bool cut = names.size() > mostNames;
    names = names.mid(0, mostNames);
    for (QString& name : names)
        name = Text::tr("“%1”").arg(excerpt(name));
    return listText(cut ? names << QStringLiteral("…") : names);
}

QString quotedColumns(const Sheet& sheet, const std::vector<int>& columns) {
    QStringList names;
    for (const int column : columns)
        names << sheet.columns[column];
    return quotedList(names);
}

} // namespace guesswork
