#include "base/json_slips.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"

#include <QSet>

#include <algorithm>
#include <vector>

namespace guesswork {
namespace {

/// The place of the closing quotation mark, or the end.
qsizetype endOfString(QByteArrayView json, qsizetype opening) {
    qsizetype at = opening + 1;
    while (at < json.size() && json[at] != '"')
        at += json[at] == '\\' ? 2 : 1;
    return std::min(at, json.size());
}

} // namespace

void refuseJsonSlips(QByteArrayView json) {
    const auto refuse = [json](qsizetype at, const QString& sentence, const auto&... facts) {
        const auto line = std::ranges::count(json.first(at), '\n') + 1;
        refuseData(sentence.arg(QString::number(line), facts...));
    };
    std::vector<QSet<QString>> keysByDepth;
    QByteArrayView lastString;
    qsizetype lastSign = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char sign = json[at];
        if (sign == ' ' || sign == '\t' || sign == '\r' || sign == '\n')
            continue;
        if (sign == '/' || sign == '#')
            refuse(at, Text::tr("Line %1 has a comment, which JSON does not allow. Remove it."));
        if (sign == '\'' || sign == '`' || static_cast<unsigned char>(sign) > 127)
            refuse(
                at,
                Text::tr(
                    "Line %1 has the sign %2 outside quotation marks. Use only the plain signs \" , : and spaces there."),
                QString::fromUtf8(json.sliced(at, std::min<qsizetype>(4, json.size() - at)))
                    .left(1));
        if ((sign == '}' || sign == ']') && json[lastSign] == ',')
            refuse(lastSign, Text::tr("Line %1 has a comma after the last item. Remove it."));

        if (sign == '"') {
            const qsizetype opening = std::exchange(at, endOfString(json, at));
            lastString = json.sliced(opening + 1, at - opening - 1);
        } else if (sign == '{') {
            keysByDepth.emplace_back();
        } else if (sign == '}' && !keysByDepth.empty()) {
            keysByDepth.pop_back();
        } else if (sign == ':' && json[lastSign] == '"' && !keysByDepth.empty()) {
            const QString key = QString::fromUtf8(lastString);
            if (keysByDepth.back().contains(key.toCaseFolded()))
                refuse(at,
                       Text::tr("Line %1 gives the key “%2” a second time. Keep one of the two."),
                       excerpt(key));
            keysByDepth.back().insert(key.toCaseFolded());
        }
        lastSign = at;
    }
}

} // namespace guesswork
