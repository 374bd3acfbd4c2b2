#include "picks/sheets/sheet.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "picks/sheets/sheet_cells.h"
#include "picks/sheets/sheet_columns.h"
#include "picks/sheets/sheet_labels.h"
#include "picks/sheets/sheet_lines.h"
#include "picks/sheets/sheet_xlsx.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace guesswork {
namespace {

/// Marks what stands above the first number, and names the columns.
void takeHeader(Sheet& sheet, const std::vector<int>& numberColumns) {
    auto& rows = sheet.rows;
    const auto hasNumber = [&](const SheetRow& row) {
        return std::ranges::any_of(numberColumns, [&](int column) {
            return isNumber(row.cells[column]) || standsForNoNumber(row.cells[column]);
        });
    };
    // A short title may hold a number too, as "Period, 3" does. A header then follows it.
    constexpr std::size_t mostTitleRows = 3;
    auto top = rows.begin();
    for (std::size_t row = 1; row <= mostTitleRows && row + 1 < rows.size(); ++row) {
        const bool apart = rows[row].number > rows[row - 1].number + 1 ||
                           (hasNumber(rows[row - 1]) && isTitle(rows[row - 1].text()) &&
                            !isTitle(rows[row + 1].text()));
        if (apart && rows[row].filledCells() > 1 && !hasNumber(rows[row]) &&
            hasNumber(rows[row + 1]))
            top = rows.begin() + static_cast<std::ptrdiff_t>(row);
    }
    const auto firstData = std::find_if(top, rows.end(), hasNumber);
    // The header is the fullest row of the last block of text, and the first such: a later one is
    // a student who wrote "seven". In one column the two cannot be told apart, so it is the last.
    auto header = firstData;
    for (auto row = firstData; row != rows.begin();) {
        --row;
        if (hasNumber(*row))
            break;
        if (header == firstData ||
            row->filledCells() >= std::max<qsizetype>(header->filledCells(), 2))
            header = row;
        if (std::ranges::any_of(row->cells, namesAColumn) ||
            (row != rows.begin() && (row - 1)->number + 1 != row->number))
            break;
    }
    const auto namesNumbers = [&](int column) { return !header->cells[column].isEmpty(); };
    const bool named = header != firstData && std::ranges::any_of(numberColumns, namesNumbers);
    for (qsizetype column = 0; column < firstData->cells.size(); ++column) {
        const QString name = named ? header->cells[column].simplified() : QString();
        sheet.columns << (name.isEmpty() ? QString::number(column + 1) : name);
    }
    std::for_each(rows.begin(), named ? header + 1 : firstData,
                  [](SheetRow& row) { row.isHeading = true; });
}

/// False, with the cells left as they were, if no column holds a number.
bool makeTable(Sheet& sheet) {
    std::vector<int> columns = columnsHolding(sheet, Holding::MostlyNumbers);
    if (columns.empty())
        columns = columnsHolding(sheet, Holding::AnyNumber);
    if (!columns.empty())
        takeHeader(sheet, columns);
    return !columns.empty();
}

/// Spaces also part words and lists of picks, so they make a table only where the rows are alike,
/// and a header, a column of row numbers or cells after the picks show that columns are meant.
bool spacesPartColumns(const Sheet& sheet) {
    const auto firstData = std::ranges::find(sheet.rows, false, &SheetRow::isHeading);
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
    const auto spoken = std::ranges::count_if(rows, [&](const SheetRow& row) {
        return isSpoken(row.cells.front()) && (sheet.separator == ',' || row.filledCells() == 1);
    });
    return std::ranges::any_of(rows, [](const SheetRow& row) { return row.filledCells() > 1; }) &&
           (2 * spoken <= std::ssize(rows) ||
            std::ranges::all_of(rows, [](const SheetRow& row) { return row.filledCells() > 1; }));
}

Sheet sheetOfCells(Sheet cells, bool inColumns, const Task& task) {
    if ((inColumns || (cells.rows.size() > 1 && cellsPartColumns(cells))) && makeTable(cells))
        return cells;
    for (SheetRow& row : cells.rows) {
        row.cells.removeAll(QString());
        row.cells = {row.cells.join(u"  ")};
    }
    return sheetOfLines(std::move(cells.rows), task);
}

std::optional<DecodedText> decode(const QString& encoding, const QByteArray& bytes) {
    const auto own = encoding.isEmpty()
                         ? QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8)
                         : QStringDecoder::encodingForName(encoding.toUtf8().constData());
    if (!own)
        return decodeAs(encoding, bytes);
    QStringDecoder decoder(*own, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return DecodedText{text, decoder.hasError()};
}

} // namespace

bool isKnownEncoding(const QString& name) {
    return !name.isEmpty() && decode(name, {});
}

DecodedText decodeText(const QString& name, const QByteArray& bytes, const QString& encoding) {
    const auto decoded = decode(encoding, bytes);
    if (!decoded)
        refuseCall(Text::tr("“%1” is not a known encoding. Use one such as: %2.")
                       .arg(excerpt(encoding), "utf-8 utf-16le gbk big5 windows-1252"));
    if (decoded->text.contains(QChar::Null))
        refuseFormat(name);
    return *decoded;
}

Sheet readSheet(const QString& name, const QByteArray& bytes, const SheetOptions& options,
                const Task& task) {
    if (bytes.startsWith("PK\3\4"))
        return sheetOfCells(cellsOfXlsx(name, bytes, task), options.inColumns, task);

    const auto [text, hasUndecodedBytes] = decodeText(name, bytes, options.encoding);
    // Some sites send a web page under the name .xls.
    static const QRegularExpression document(
        QStringLiteral(R"(^\s*(<(\?xml|!doctype|html|table)|%PDF-|\{\\rtf))"),
        QRegularExpression::CaseInsensitiveOption);
    if (text.left(100).contains(document))
        refuseFormat(name);
    Sheet sheet = readSheetText(text, options.inColumns, task);
    sheet.hasUndecodedBytes = hasUndecodedBytes;
    return sheet;
}

Sheet readSheetText(const QString& text, bool inColumns, const Task& task) {
    const QString trimmed = text.trimmed();
    const bool isOneLine = !trimmed.contains(u'\n') && !trimmed.contains(u'\r');
    if (inColumns || !isOneLine || trimmed.contains(u'"')) {
        Sheet sheet = splitIntoCells(text, task);
        const bool bySpaces = sheet.separator == ' ';
        if ((inColumns || bySpaces || cellsPartColumns(sheet)) && makeTable(sheet) &&
            (inColumns || !bySpaces || spacesPartColumns(sheet)))
            return sheet;
        if (!bySpaces && std::ranges::all_of(sheet.rows, [](const SheetRow& row) {
                return row.filledCells() == 1;
            }))
            return sheetOfCells(std::move(sheet), false, task);
    }
    return sheetOfLines(splitIntoLines(text), task);
}

} // namespace guesswork
