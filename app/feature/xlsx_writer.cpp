#include "feature/xlsx_writer.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/text.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <clocale>
#include <xlsxwriter.h>

namespace guesswork {
namespace {

constexpr qsizetype mostCellCharacters = 32'767;

[[noreturn]] void refuseWorkbook(const QString& cause) {
    refuseData(Text::tr("The workbook cannot be made (%1). Save the table as CSV.").arg(cause));
}

void checkWorkbook(lxw_error error) {
    if (error != LXW_NO_ERROR)
        refuseWorkbook(QString::fromUtf8(lxw_strerror(error)));
}

/// Excel would read a typed "_x0041_" as the escape for "A", and XML has no place for some signs.
QByteArray storedText(QString text) {
    static const QRegularExpression escape(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    static const QRegularExpression unwritable(QStringLiteral(R"([\x00\x{FFFE}\x{FFFF}])"));
    return text.replace(escape, QStringLiteral("_x005F_"))
        .remove(unwritable)
        .left(mostCellCharacters)
        .toUtf8();
}

/// In widths of a digit, of which a Chinese character takes two.
double columnWidthFor(const QString& text) {
    constexpr qsizetype margin = 2;
    constexpr qsizetype widest = 60;
    const auto wide = std::ranges::count_if(text, [](QChar sign) { return sign >= u'\u2E80'; });
    return static_cast<double>(std::min<qsizetype>(text.size() + wide + margin, widest));
}

void writeTable(lxw_worksheet* sheet, const XlsxTable& table, lxw_format* bold) {
    std::map<lxw_col_t, double> widths;
    const auto writeRow = [&](lxw_row_t row, const auto& cells, lxw_format* format) {
        lxw_col_t column = 0;
        for (const XlsxCell& cell : cells) {
            const auto* text = std::get_if<QString>(&cell);
            checkWorkbook(
                text ? worksheet_write_string(sheet, row, column, storedText(*text).constData(),
                                              format)
                     : worksheet_write_number(sheet, row, column, std::get<double>(cell), format));
            double& width = widths[column++];
            width = std::max(
                width, columnWidthFor(text ? *text : QString::number(std::get<double>(cell))));
        }
    };
    lxw_row_t row = 0;
    writeRow(row, std::vector<XlsxCell>(table.headings.begin(), table.headings.end()), bold);
    for (const auto& cells : table.rows)
        writeRow(++row, cells, nullptr);
    for (const auto& [column, width] : widths)
        checkWorkbook(worksheet_set_column(sheet, column, column, width, nullptr));
    worksheet_freeze_panes(sheet, 1, 0);
}

} // namespace

QByteArray xlsxBytes(const std::vector<XlsxTable>& tables) {
    // The library prints numbers by the C locale, and a decimal comma would spoil the file.
    std::setlocale(LC_NUMERIC, "C");
    // Before version 1.1.5 it writes only to files.
    const QTemporaryDir folder;
    if (!folder.isValid())
        refuseWorkbook(folder.errorString());
    const QString path = folder.filePath(QStringLiteral("table.xlsx"));
    std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book(
        workbook_new(path.toUtf8().constData()), lxw_workbook_free);
    if (!book)
        throw std::bad_alloc();
    lxw_format* bold = workbook_add_format(book.get());
    format_set_bold(bold);
    for (const XlsxTable& table : tables) {
        const QByteArray name = table.name.toUtf8();
        checkWorkbook(workbook_validate_sheet_name(book.get(), name.constData()));
        writeTable(workbook_add_worksheet(book.get(), name.constData()), table, bold);
    }
    checkWorkbook(workbook_close(book.release()));
    return readFile(path);
}

} // namespace guesswork
