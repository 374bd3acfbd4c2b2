#include "base/format.h"

#include "base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace guesswork {
namespace {

QString withTrueMinus(QString text) {
    return text.replace(u'-', u'−');
}

QString scientificText(double value) {
    const QStringList parts = QString::number(value, 'e', 1).split(u'e');
    QString text = withTrueMinus(parts.front()) + QStringLiteral("×10");
    for (const QChar symbol : QString::number(parts.back().toInt()))
        text += symbol == u'-' ? QChar(u'⁻') : QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[symbol.digitValue()];
    return text;
}

/// A power of 10,000, by which Chinese counts large numbers.
struct Myriad {
    Value size;
    Value grain; ///< a multiple of this is round
    const char* pattern;

    /// Null in a language that leaves the pattern as it is, having no word for it.
    QString text(const QString& amount) const {
        const QString own = QCoreApplication::translate("Format", pattern);
        return own == QString::fromUtf8(pattern) ? QString() : own.arg(withTrueMinus(amount));
    }
};

constexpr std::array myriads{
    Myriad{1'000'000'000'000, 10'000'000'000, QT_TRANSLATE_NOOP("Format", "%1×10¹²")},
    Myriad{100'000'000, 1'000'000, QT_TRANSLATE_NOOP("Format", "%1×10⁸")},
    Myriad{10'000, 5'000, QT_TRANSLATE_NOOP("Format", "%1×10⁴")}};

/// Parts the digits of a number that has at least `fromDigits` of them before its point. Commas
/// count in thousands, so a language that counts in myriads gets none, and fours in a long number.
QString grouped(QString text, qsizetype fromDigits) {
    constexpr qsizetype longInMyriads = 9;
    const qsizetype start = text.startsWith(u'-') ? 1 : 0;
    const qsizetype end = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    if (end - start < fromDigits)
        return withTrueMinus(text);
    const bool inThousands = myriads.back().text(text).isNull();
    const qsizetype group = inThousands ? 3 : 4;
    if (inThousands || end - start >= longInMyriads) {
        for (qsizetype place = end - group; place > start; place -= group)
            text.insert(place, inThousands ? u',' : QChar(QChar::Nbsp));
    }
    return withTrueMinus(text);
}

/// Null unless myriads give the number exactly, in at most four digits.
QString exactMyriads(Value number) {
    for (const Myriad& myriad : myriads) {
        if (number / myriad.size == 0)
            continue;
        if (number % myriad.grain != 0)
            break;
        const double amount = static_cast<double>(number) / static_cast<double>(myriad.size);
        const QString digits = QString::number(amount, 'f', QLocale::FloatingPointShortest);
        if (std::ranges::count_if(digits, [](QChar symbol) { return symbol.isDigit(); }) > 4)
            break;
        return myriad.text(digits);
    }
    return {};
}

/// To three digits, or four whole ones. Null where there are no myriads for the count.
QString roundedMyriads(Count count) {
    for (const Myriad& myriad : myriads) {
        const double amount = static_cast<double>(count) / static_cast<double>(myriad.size);
        if (amount >= 9999.5)
            break;
        if (amount >= 0.99995)
            return myriad.text(
                QString::number(amount, 'f', amount < 9.995 ? 2 : (amount < 99.95 ? 1 : 0)));
    }
    return {};
}

} // namespace

QString digitsText(Value number) {
    return grouped(QString::number(number), 5);
}

QString numberText(Value number) {
    // Smaller numbers mostly stand among their neighbours, as in 9990, 10000, 10010.
    const QString round = number / 100'000 == 0 ? QString() : exactMyriads(number);
    return round.isNull() ? digitsText(number) : round;
}

QString countText(Count count) {
    const QString round = exactMyriads(count);
    return round.isNull() ? grouped(QString::number(count), 4) : round;
}

QString shortCountText(Count count, int digits) {
    if (static_cast<double>(count) < std::pow(10, digits) || !exactMyriads(count).isNull())
        return countText(count);
    const QString rounded = roundedMyriads(count);
    return rounded.isNull() ? scientificText(static_cast<double>(count)) : u'≈' + rounded;
}

QString rangeText(Range range) {
    if (range.low == range.high)
        return numberText(range.low);
    // A dash cannot be read beside a minus sign, and "1–100 万" would start at 1 万.
    const QString high = numberText(range.high);
    const bool inWords = range.low < 0 || range.high < 0 || high.back().isLetter();
    return (inWords ? Text::tr("%1 to %2") : QStringLiteral("%1–%2"))
        .arg(numberText(range.low), high);
}

QString decimalText(double value, int decimals) {
    if (std::isinf(value))
        return value > 0 ? QStringLiteral("∞") : QStringLiteral("−∞");
    if (value == 0)
        return QString::number(0.0, 'f', decimals);
    const QString fixed = QString::number(value, 'f', decimals);
    return fixed.toDouble() == 0 ? scientificText(value) : grouped(fixed, 5);
}

QString percentText(double share) {
    const double percent = 100 * share;
    // One decimal is enough from 10% on, unless it would make the likely look certain.
    const bool coarse = percent >= 10 && percent < 99.9;
    if (percent >= 99.995 && share < 1)
        return QStringLiteral(">99.99%");
    QString text = decimalText(percent, coarse ? 1 : 2);
    if (!text.contains(u'×')) {
        while (text.endsWith(u'0'))
            text.chop(1);
        if (text.endsWith(u'.'))
            text.chop(1);
    }
    return text + u'%';
}

QString shortPercentText(double share, int decimalsIfRounded) {
    const QString exact = QString::number(100 * share, 'g', 12);
    return (exact.size() <= 4 ? exact : decimalText(100 * share, decimalsIfRounded)) + u'%';
}

QString listText(const QStringList& items) {
    //: Stands between the items of a list.
    return items.join(Text::tr(", "));
}

QString excerpt(const QString& text) {
    constexpr qsizetype longest = 40;
    QString line = text.simplified();
    if (line.size() <= longest)
        return line;
    return line.left(line[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace guesswork
