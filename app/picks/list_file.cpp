#include "picks/list_file.h"

#include "picks/sheets/sheet_text.h"
#include "picks/sheets/sheet_xlsx.h"

#include <algorithm>

namespace guesswork {
namespace {

QString linesOfCells(const Sheet& sheet) {
    QStringList lines;
    for (SheetRow row : sheet.rows) {
        for (QString& cell : row.cells)
            cell = cell.simplified();
        if (row.role != SheetRow::Role::Hidden)
            lines << row.cells.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace

QString tabbedText(const QString& text) {
    const bool mayHaveCells = std::ranges::any_of(text, [](QChar sign) {
        return sign == u',' || sign == u';' || sign == u'"' || sign == u'|';
    });
    return mayHaveCells ? linesOfCells(splitIntoCells(text, LoneSpaces::Empty, {})) : text;
}

std::optional<QString> listInFile(const NamedBytes& file, const QString& encoding) {
    if (!isWorkbook(file.bytes)) {
        const DecodedText decoded = decodeText(file.name, file.bytes, encoding);
        return decoded.hasUndecodedBytes ? std::nullopt : std::optional(tabbedText(decoded.text));
    }
    const Task task;
    Workbook book(file.name, file.bytes, task);
    for (const QString& name : book.visible())
        if (QString lines = linesOfCells(book.cellsOf(name)); !lines.isEmpty())
            return lines;
    return QString();
}

} // namespace guesswork
