#include "picks/sheets/sheet_cells.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "picks/sheets/sheet_labels.h"

#include <QRegularExpression>

#include <algorithm>
#include <csv.h>
#include <utility>

namespace guesswork {
namespace {

/// One run of libcsv.
class CellCutter {
public:
    CellCutter(char separator, LoneSpaces spaces) : separator_(separator), spaces_(spaces) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    }
    ~CellCutter() { csv_free(&parser_); }
    CellCutter(const CellCutter&) = delete;
    CellCutter& operator=(const CellCutter&) = delete;

    /// False at a misplaced quotation mark, which would otherwise swallow the rows after it.
    bool cut(const QString& text, const Task& task) {
        const QRegularExpression quotedCell(
            QStringLiteral(R"((^|[\n\x{%1}]) *")").arg(int{separator_}, 0, 16));
        const bool quotes = text.contains(u'"') && text.contains(quotedCell);
        csv_set_opts(&parser_, CSV_REPALL_NL | (quotes ? CSV_STRICT | CSV_STRICT_FINI : 0));
        const QByteArray bytes = text.toUtf8();
        constexpr qsizetype pieceSize = 1 << 16;
        for (qsizetype start = 0; start < bytes.size(); start += pieceSize) {
            const auto size = static_cast<std::size_t>(std::min(pieceSize, bytes.size() - start));
            if (csv_parse(&parser_, bytes.data() + start, size, onCell, onRowEnd, this) != size)
                return false;
            checkSheetSize(std::ssize(rows_), cells_);
            task.check();
        }
        return csv_fini(&parser_, onCell, onRowEnd, this) == 0;
    }

    std::vector<SheetRow>& rows() { return rows_; }
    Count rowNumber() const { return row_.number; }

private:
    static void onCell(void* bytes, std::size_t size, void* cutter) {
        auto& self = *static_cast<CellCutter*>(cutter);
        const QString cell = trimmedCell(
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size)),
            self.spaces_);
        if (cell.isEmpty()) {
            // Spaces line columns up, so a run of them is one separator.
            self.emptyCells_ += self.separator_ == ' ' ? 0 : 1;
            return;
        }
        self.cells_ += self.emptyCells_ + 1;
        if (self.cells_ > mostSheetCells)
            return;
        self.row_.cells.resize(self.row_.cells.size() + std::exchange(self.emptyCells_, 0));
        self.row_.cells << cell;
    }

    static void onRowEnd(int /*terminator*/, void* cutter) {
        auto& self = *static_cast<CellCutter*>(cutter);
        SheetRow row = std::exchange(self.row_, {.number = self.row_.number + 1});
        self.emptyCells_ = 0;
        if (!row.cells.isEmpty())
            self.rows_.push_back(std::move(row));
    }

    csv_parser parser_{};
    char separator_;
    LoneSpaces spaces_;
    std::vector<SheetRow> rows_;
    SheetRow row_{.number = 1};
    Count emptyCells_ = 0; ///< held back, so that a row does not end in them
    Count cells_ = 0;
};

/// The first separator that most lines have outside quotes. Commas come late, since they also
/// stand in numbers and names.
char likelySeparator(const QString& text) {
    static const QRegularExpression quoted(QStringLiteral(R"("[^"]*")"));
    QStringList lines = text.left(100'000).replace(quoted, QStringLiteral("q")).split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    for (const char separator : {'\t', ';', ',', '|', ' '}) {
        qsizetype split = 0;
        qsizetype bareNumbers = 0;
        qsizetype splitNumbers = 0;
        for (const QString& line : std::as_const(lines)) {
            const bool has =
                (separator == ' ' ? line.trimmed() : line).contains(QLatin1Char(separator));
            split += has ? 1 : 0;
            (has ? splitNumbers : bareNumbers) += isNumber(line) ? 1 : 0;
        }
        // Beside a bare 7, "1,000" is one number, and a title or a name with a comma is no row.
        const bool oneColumn = bareNumbers > 0 && split - splitNumbers <= 2 * bareNumbers;
        if (2 * split >= lines.size() && !oneColumn)
            return separator;
    }
    return 0;
}

void tidyLines(QString& text) {
    text.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).replace(u'\r', u'\n');
    // Markdown's fences, and its line under a header.
    static const QRegularExpression fence(QStringLiteral(R"((?m)^(```[a-z]*|\|[ :]*---[-|: ]*)$)"));
    text.remove(fence);
}

} // namespace

QString trimmedCell(const QString& cell, LoneSpaces spaces) {
    QString trimmed = cell.trimmed();
    // Wenjuanxing's export has these words for a question that was left blank or skipped.
    if (trimmed == u"(空)" || trimmed == u"(跳过)")
        return {};
    return trimmed.isEmpty() && spaces == LoneSpaces::Kept ? cell : trimmed;
}

Sheet splitIntoCells(QString text, LoneSpaces spaces, const Task& task) {
    tidyLines(text);
    Sheet sheet;
    // Excel obeys this line and does not show it.
    static const QRegularExpression named(QStringLiteral(R"re(^"?sep=([\t -~])"?[\t,;]*\n)re"),
                                          QRegularExpression::CaseInsensitiveOption);
    if (const auto match = named.match(text.left(100)); match.hasMatch()) {
        sheet.separator = match.captured(1).front().toLatin1();
        text.remove(0, match.capturedLength());
    } else {
        sheet.separator = likelySeparator(text);
    }
    CellCutter cutter(sheet.separator, spaces);
    if (cutter.cut(text, task)) {
        sheet.rows = std::move(cutter.rows());
        padRows(sheet.rows);
        return sheet;
    }
    // In a chat, quotation marks are only words.
    if (sheet.separator == ' ' || sheet.separator == 0)
        return {.rows = splitIntoLines(text)};
    refuseData(
        Text::tr("Row %1 has a quotation mark that is not closed or is out of place. Remove it.")
            .arg(cutter.rowNumber()));
}

std::vector<SheetRow> splitIntoLines(QString text) {
    tidyLines(text);
    std::vector<SheetRow> rows;
    Count number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty())
            rows.push_back({.number = number, .cells = {line.trimmed().toString()}});
        checkSheetSize(std::ssize(rows), 0);
    }
    return rows;
}

void padRows(std::vector<SheetRow>& rows) {
    qsizetype width = 0;
    for (const SheetRow& row : rows)
        width = std::max(width, row.cells.size());
    checkSheetSize(std::ssize(rows), width * std::ssize(rows));
    for (SheetRow& row : rows)
        row.cells.resize(width);
}

void checkSheetSize(Count rows, Count cells) {
    if (rows > mostSheetRows || cells > mostSheetCells)
        refuseData(
            Text::tr(
                "The table has more than %1 rows or %2 cells. Keep only the ones that are needed.")
                .arg(countText(mostSheetRows), countText(mostSheetCells)));
}

} // namespace guesswork
