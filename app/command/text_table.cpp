#include "command/text_table.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace guesswork {

qsizetype displayWidth(const QString& text) {
    const auto isWide = [](QChar symbol) {
        const char16_t code = symbol.unicode();
        return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

QString tableText(const QList<QStringList>& rows, const char* alignment) {
    std::vector<qsizetype> widths(std::strlen(alignment));
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], displayWidth(row[column]));
    }
    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - displayWidth(row[column]), u' ');
            text += QStringLiteral("  ") +
                    (alignment[column] == 'l' ? row[column] + padding : padding + row[column]);
        }
        while (text.endsWith(u' '))
            text.chop(1);
        text += u'\n';
    }
    return text;
}

QString barText(double share) {
    constexpr int fullLength = 40;
    const int length = qRound(share * fullLength);
    return length == 0 && share > 0 ? QStringLiteral("▏") : QString(length, u'█');
}

} // namespace guesswork
