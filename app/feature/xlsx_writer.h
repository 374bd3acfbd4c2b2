#pragma once

#include <QByteArray>
#include <QStringList>

#include <variant>
#include <vector>

namespace guesswork {

/// Text stays text, even if it looks like a formula, a number or a date. Empty text is no cell.
using XlsxCell = std::variant<QString, double>;

struct XlsxTable {
    QString name; ///< of its tab: at most 31 characters, and none of [ ] : * ? / or backslash
    QStringList headings;
    std::vector<std::vector<XlsxCell>> rows;
};

/// A workbook with a tab for each table. The headings are bold and stay in view, and the columns
/// fit their text. A cell is cut at Excel's limit of 32,767 characters. Throws Failure.
QByteArray xlsxBytes(const std::vector<XlsxTable>& tables);

} // namespace guesswork
