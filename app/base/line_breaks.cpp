#include "base/line_breaks.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

bool isChinese(QChar symbol) {
    return symbol.script() == QChar::Script_Han;
}

bool isParagraphEnd(QChar symbol) {
    return symbol == u'\n' || symbol == QChar::LineSeparator;
}

bool opens(QChar symbol) {
    return symbol.category() == QChar::Punctuation_Open ||
           symbol.category() == QChar::Punctuation_InitialQuote;
}

bool partsAnAmount(QStringView before, QStringView after) {
    if (before.endsWith(u'第'))
        return true;
    if (!isChinese(after.front()))
        return false;
    // A unit of two characters is kept whole.
    for (const QStringView unit : {u"比特", u"位元", u"分钟", u"分鐘"})
        if (before.endsWith(unit.front()) && after.startsWith(unit.back()))
            return true;
    while (!before.isEmpty() && QStringView(u"万萬亿億兆 ").contains(before.back()))
        before.chop(1);
    return !before.isEmpty() && before.back().isNumber();
}

bool endsSoon(QStringView rest) {
    int characters = 0;
    for (const QChar symbol : rest) {
        if (isParagraphEnd(symbol))
            break;
        if (!symbol.isPunct() && !symbol.isSpace() && !symbol.isLowSurrogate() && ++characters > 1)
            return false;
    }
    return true;
}

} // namespace

bool isGoodBreak(QStringView text, qsizetype place) {
    if (place <= 0 || place >= text.size() || isParagraphEnd(text[place - 1]))
        return true;
    const QStringView before = text.first(place).trimmed();
    const QStringView after = text.sliced(place);
    if (before.isEmpty() || opens(before.back()) || (after[0].isPunct() && !opens(after[0])))
        return false;
    return !partsAnAmount(before, after) && !endsSoon(after);
}

QString closedUp(QString text) {
    if (std::ranges::none_of(std::as_const(text), isChinese))
        return text;
    // An emphasis mark may stand on either side of the space.
    static const QRegularExpression loose(
        QStringLiteral(R"(\d (?:[万萬亿億兆]+[元次]?|[元次])\x01?\K (?=\x01?(?=\p{L})\p{Han}))"));
    return text.remove(loose);
}

} // namespace guesswork
