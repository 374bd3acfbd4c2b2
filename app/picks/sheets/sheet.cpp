#include "picks/sheets/sheet.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_header.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/sheet_lines.h"
#include "picks/sheets/sheet_text.h"
#include "picks/sheets/sheet_xlsx.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

using SheetLayout = SheetOptions::Layout;

LoneSpaces loneSpacesIn(const SheetOptions& options) {
    return options.layout == SheetLayout::Weights && options.takesWords ? LoneSpaces::Kept
                                                                        : LoneSpaces::Empty;
}

/// Spaces also part words and lists of picks, so they make a table only where the rows are alike,
/// and a header, a column of row numbers or cells after the picks show that columns are meant.
bool spacesPartColumns(const Sheet& sheet) {
    const auto firstData = std::ranges::find_if(sheet.rows, &SheetRow::isAnswer);
    const qsizetype width = firstData->filledCells();
    if (std::any_of(firstData, sheet.rows.end(), [&](const SheetRow& row) {
            return row.filledCells() != width && summaryNamed(row.cells.front()) == Summary::None;
        }))
        return false;
    const std::vector<int> numbers = columnsHolding(sheet, Holding::MostlyNumbers);
    const std::vector<int> picks = pickColumns(sheet);
    if (numbers.size() <= 1)
        return picks.size() == 1 && picks.front() + 1 < width && !numbersTheRows(sheet, picks[0]) &&
               firstData->cells[width - 1].front().isDigit() && numbers == picks &&
               std::none_of(firstData, sheet.rows.end(),
                            [](const SheetRow& row) { return isSpoken(row.text()); });
    const bool hasHeader = firstData != sheet.rows.begin() &&
                           (firstData - 1)->filledCells() == width &&
                           (std::ssize(numbers) < width || width == 2) &&
                           std::ranges::none_of((firstData - 1)->cells, isNumber);
    return (hasHeader && !isSpoken(firstData->text())) ||
           (width == 2 && sheet.rows.end() - firstData > 2 && numbersTheRows(sheet, 0) &&
            !firstData->cells.front().endsWith(u'.'));
}

/// A chat has commas too, but they do not part its lines into columns.
bool cellsPartColumns(const Sheet& sheet) {
    const std::span rows = rowsToJudgeBy(sheet);
    const auto spoken = std::ranges::count_if(rows, [](const SheetRow& row) {
        return std::ranges::any_of(row.cells, isSpoken) &&
               std::ranges::none_of(row.cells, isNumber);
    });
    return rows.size() > 1 && 2 * spoken <= std::ssize(rows) &&
           std::ranges::any_of(rows, [](const SheetRow& row) { return row.filledCells() > 1; });
}

/// Empty where the cells are better read as lines.
std::optional<Sheet> tableOfNumbers(Sheet cells, SheetLayout layout) {
    const bool inColumns = layout != SheetLayout::Any;
    const bool bySpaces = cells.separator == ' ';
    if (!(inColumns || bySpaces || cellsPartColumns(cells)) || !takeHeaderOfNumbers(cells) ||
        (!inColumns && bySpaces && !spacesPartColumns(cells)))
        return {};
    if (layout != SheetLayout::Weights)
        markLaterHeadings(cells);
    return cells;
}

std::vector<SheetRow> joinedCells(std::vector<SheetRow> rows) {
    for (SheetRow& row : rows) {
        row.cells.removeAll(QString());
        row.cells = {row.cells.join(u"  ")};
    }
    return rows;
}

/// Reads the same content as a table of `cells`, or else as `lines` of one cell.
Sheet arranged(Sheet cells, const std::function<std::vector<SheetRow>()>& lines,
               const SheetOptions& options, const Task& task) {
    std::optional<Sheet> table = tableOfNumbers(cells, options.layout);
    Sheet sheet = table ? std::move(*table) : sheetOfLines(lines(), task);
    if (!options.takesWords || options.layout == SheetLayout::Weights || hasNumberColumn(sheet))
        return sheet;
    if (!cellsPartColumns(cells) || (cells.separator == ' ' && options.layout == SheetLayout::Any))
        return sheetOfWordLines(lines(), task);
    takeHeaderOfWords(cells);
    markLaterHeadings(cells);
    return cells;
}

void checkForAnswers(const Sheet& sheet, const SheetOptions& options) {
    const bool takesWords = options.takesWords && options.layout != SheetLayout::Weights;
    if (std::ranges::none_of(sheet.rows, [&](const SheetRow& row) {
            return takesWords || std::ranges::any_of(row.cells, isNumber);
        }))
        refuseData(Text::tr("There is no number to read. Write the numbers in digits."));
}

QString worksheetCalled(const Workbook& book, const QString& wanted) {
    const QString key = plainForm(wanted).simplified();
    for (const QString& name : book.visible() + book.hidden()) {
        if (plainForm(name).simplified().compare(key, Qt::CaseInsensitive) == 0)
            return name;
    }
    if (const int number = key.toInt(); number >= 1 && number <= book.visible().size())
        return book.visible()[number - 1];
    refuseCall(Text::tr("The workbook has no sheet “%1”. Choose one of: %2.")
                   .arg(excerpt(wanted), quotedList(book.visible())));
}

Sheet readWorkbook(Workbook& book, const SheetOptions& options, const Task& task) {
    const auto read = [&](const QString& name) {
        const Sheet cells = book.cellsOf(name, loneSpacesIn(options));
        Sheet sheet = arranged(
            cells, [&] { return joinedCells(cells.rows); }, options, task);
        sheet.worksheet = name;
        sheet.visibleWorksheets = book.visible();
        return sheet;
    };
    if (!options.worksheet.isEmpty() || book.visible().size() == 1)
        return read(options.worksheet.isEmpty() ? book.visible().front()
                                                : worksheetCalled(book, options.worksheet));
    Sheet best;
    std::optional<PicksHeld> bestHolds;
    QStringList withPicks;
    for (const QString& name : book.visible()) {
        Sheet sheet;
        try {
            sheet = read(name);
        } catch (const Failure&) {
            // A later sheet that is too large does not spoil the one that was wanted.
            if (bestHolds == PicksHeld::Column)
                break;
            throw;
        }
        const PicksHeld holds = picksIn(sheet, options);
        if (holds != PicksHeld::None)
            withPicks << name;
        if (holds > bestHolds) {
            best = std::move(sheet);
            bestHolds = holds;
        }
    }
    withPicks.removeAll(best.worksheet);
    best.othersWithPicks = withPicks;
    return best;
}

} // namespace

Sheet readSheet(const QString& name, const QByteArray& bytes, const SheetOptions& options,
                const Task& task) {
    if (isWorkbook(bytes)) {
        Workbook book(name, bytes, task);
        Sheet sheet = readWorkbook(book, options, task);
        checkForAnswers(sheet, options);
        return sheet;
    }
    if (!options.worksheet.isEmpty())
        refuseCall(Text::tr("“%1” is not a workbook, so it has no sheet to choose.").arg(name));
    const auto [text, hasUndecodedBytes] = decodeText(name, bytes, options.encoding);
    // Some sites send a web page under the name .xls.
    static const QRegularExpression document(
        QStringLiteral(R"(^\s*(<(\?xml|!doctype|html|table)|%PDF-|\{\\rtf))"),
        QRegularExpression::CaseInsensitiveOption);
    if (text.left(100).contains(document))
        refuseFormat(name);
    Sheet sheet = readSheetText(text, options, task);
    sheet.hasUndecodedBytes = hasUndecodedBytes;
    return sheet;
}

Sheet readSheetText(const QString& text, const SheetOptions& options, const Task& task) {
    const QString trimmed = text.trimmed();
    const bool mayHaveCells = options.layout != SheetLayout::Any || trimmed.contains(u'\n') ||
                              trimmed.contains(u'\r') || trimmed.contains(u'"');
    const Sheet cells = mayHaveCells ? splitIntoCells(text, loneSpacesIn(options), task) : Sheet();
    // A single column has been freed of its quotation marks.
    const bool isOneColumn =
        mayHaveCells && cells.separator != ' ' &&
        std::ranges::all_of(cells.rows, [](const SheetRow& row) { return row.filledCells() == 1; });
    Sheet sheet = arranged(
        cells, [&] { return isOneColumn ? joinedCells(cells.rows) : splitIntoLines(text); },
        options, task);
    checkForAnswers(sheet, options);
    return sheet;
}

} // namespace guesswork
