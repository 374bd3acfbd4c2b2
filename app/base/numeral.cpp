#include "base/numeral.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

bool isDigit(QChar symbol) {
    return symbol >= u'0' && symbol <= u'9';
}

class NumeralScanner {
public:
    NumeralScanner(QStringView text, QChar decimalMark) : rest_(text), decimalMark_(decimalMark) {}

    std::optional<Numeral> read() {
        Numeral numeral;
        numeral.negative = takeSign();
        const bool powerOfTen = take(u"10^");
        if (powerOfTen) {
            numeral.digits = "1";
        } else {
            numeral.digits = takeWholePart();
            if (take(QStringView(&decimalMark_, 1))) {
                const QByteArray fraction = takeDigits();
                numeral.digits += fraction;
                numeral.exponent = -static_cast<int>(fraction.size());
            }
        }
        if (numeral.digits.isEmpty())
            return {};
        if (powerOfTen || take(u"e") || take(u"×10^") || take(u"x10^") || take(u"*10^")) {
            const int sign = takeSign() ? -1 : 1;
            const QByteArray power = takeDigits();
            if (power.isEmpty() || power.size() > 4)
                return {};
            numeral.exponent += sign * power.toInt();
        }
        numeral.exponent += takeMyriads();
        numeral.percent = take(u"%") || take(u" %");
        if (numeral.percent)
            numeral.exponent -= 2;
        if (!rest_.isEmpty())
            return {};
        return withoutZeros(numeral);
    }

private:
    static Numeral withoutZeros(Numeral numeral) {
        while (numeral.digits.endsWith('0')) {
            numeral.digits.chop(1);
            ++numeral.exponent;
        }
        while (numeral.digits.startsWith('0'))
            numeral.digits.remove(0, 1);
        return numeral.digits.isEmpty() ? Numeral{.percent = numeral.percent} : numeral;
    }

    bool take(QStringView start) {
        if (!rest_.startsWith(start, Qt::CaseInsensitive))
            return false;
        rest_ = rest_.sliced(start.size());
        return true;
    }

    bool takeSign() { return !take(u"+") && take(u"-"); }

    /// The power of ten that 万, 千万, 亿, 万亿 and their like stand for.
    int takeMyriads() {
        const QStringView start = rest_;
        take(u" ");
        const int lead = take(u"十") ? 1 : take(u"百") ? 2 : take(u"千") ? 3 : 0;
        int power = take(u"万") || take(u"萬") ? 4 : 0;
        power += take(u"亿") || take(u"億") ? 8 : take(u"兆") ? 12 : 0;
        if (power == 0)
            rest_ = start;
        return power == 0 ? 0 : lead + power;
    }

    QByteArray takeDigits() {
        const auto count = std::ranges::find_if_not(rest_, isDigit) - rest_.begin();
        QByteArray digits = rest_.first(count).toLatin1();
        rest_ = rest_.sliced(count);
        return digits;
    }

    QByteArray takeWholePart() {
        // As Chinese parts a long number: 54 3210 9876.
        static const QRegularExpression inFours(
            QStringLiteral(R"(^[1-9]\d{0,3}(?: \d{4}){2,}(?!\d))"));
        if (rest_.contains(u' ')) {
            if (const QString parted = inFours.match(rest_.toString()).captured();
                !parted.isEmpty()) {
                rest_ = rest_.sliced(parted.size());
                return parted.toLatin1().replace(' ', "");
            }
        }
        QByteArray digits = takeDigits();
        if (digits.isEmpty() || digits.size() > 3 || digits.startsWith('0') || rest_.isEmpty())
            return digits;
        const QChar mark = rest_.front();
        if (mark == decimalMark_ || !QStringView(u",. '_").contains(mark))
            return digits;
        qsizetype lastGroup = 3;
        while (rest_.size() > 1 && rest_.front() == mark && isDigit(rest_[1])) {
            rest_ = rest_.sliced(1);
            const QByteArray group = takeDigits();
            lastGroup = group.size();
            // India groups by twos above the last three digits: 10,00,000.
            if (lastGroup != 3 && (lastGroup != 2 || mark != u','))
                return {};
            digits += group;
        }
        return lastGroup == 3 ? digits : QByteArray();
    }

    QStringView rest_;
    QChar decimalMark_;
};

} // namespace

std::optional<Value> Numeral::whole() const {
    if (!isWhole() || digits.size() + exponent > 18)
        return {};
    const Value size = (digits + QByteArray(exponent, '0')).toLongLong();
    return negative ? -size : size;
}

std::optional<double> Numeral::decimal() const {
    bool fits = false;
    const double size =
        QByteArray('0' + digits + 'e' + QByteArray::number(exponent)).toDouble(&fits);
    if (!fits)
        return {};
    return negative ? -size : size;
}

Readings readingsOf(const QString& text) {
    constexpr qsizetype longestNumeral = 400;
    if (text.size() > longestNumeral)
        return {};
    const QString plain = plainForm(text);
    return {NumeralScanner(plain, u'.').read(), NumeralScanner(plain, u',').read()};
}

QString plainForm(const QString& text) {
    if (std::ranges::all_of(text, [](QChar symbol) { return symbol.unicode() < 128; }))
        return text.trimmed();
    // Normalising alone would turn 10¹⁵ into 1015.
    static const QRegularExpression raised(QStringLiteral("([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)"));
    // Normalising sorts a run of accents in quadratic time. No language needs over 30 (UAX #15).
    static const QRegularExpression extraAccents(
        QStringLiteral(R"([\p{M}\x{FF9E}\x{FF9F}]{30}\K[\p{M}\x{FF9E}\x{FF9F}]+)"));
    const QString normal = QString(text)
                               .remove(extraAccents)
                               .replace(raised, QStringLiteral("^\\1"))
                               .normalized(QString::NormalizationForm_KC);
    QString plain;
    for (const QChar symbol : normal) {
        if (symbol.isDigit())
            plain += QChar(u'0' + symbol.digitValue());
        else if (symbol == u'−' || symbol.category() == QChar::Punctuation_Dash)
            plain += u'-';
        else if (symbol == u'’')
            plain += u'\'';
        else if (symbol == u'、')
            plain += u',';
        else if (symbol == u'。')
            plain += u'.';
        else if (symbol.category() != QChar::Other_Format)
            plain += symbol;
    }
    return plain.trimmed();
}

QString withMyriadsJoined(QString text) {
    static const QRegularExpression space(QStringLiteral(R"(\d\K (?=[万萬亿億兆]+(?!\p{L})))"));
    return text.remove(space);
}

QStringList listItems(const QString& text) {
    static const QRegularExpression gap(QStringLiteral(R"(\s*;\s*|\s*,\s+|\s+,?|,$)"));
    static const QRegularExpression thousands(QStringLiteral(R"(,0\d\d\b)"));
    const QString plain = withMyriadsJoined(plainForm(text));
    QStringList items = plain.split(gap, Qt::SkipEmptyParts);
    if (plain.contains(u';'))
        return items;
    if (items.size() == 1 && !plain.contains(thousands))
        return items.front().split(u',');
    for (const QString& item : std::as_const(items)) {
        if (item.contains(u','))
            refuseCall(
                Text::tr("“%1” could be one number or several. Put a semicolon after each number.")
                    .arg(excerpt(item)));
    }
    return items;
}

} // namespace guesswork
