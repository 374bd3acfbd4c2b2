#include "base/typed.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/text.h"

#include <QRegularExpression>

namespace guesswork {
Value readWholeNumber(const QString& text) {
    if (text.trimmed().isEmpty())
        refuseCall(Text::tr("Type a whole number, such as 42."));
    const Readings readings = readingsOf(text);
    const auto numeral = readings.either();
    if (!numeral || !numeral->isWhole())
        refuseCall(Text::tr("“%1” is not a whole number. Type one such as 42.").arg(excerpt(text)));
    if (readings.differ() && plainForm(text).contains(u'.'))
        refuseCall(
            Text::tr(
                "The point in “%1” could mark decimals or thousands. Type the number without it.")
                .arg(excerpt(text)));
    if (const auto value = numeral->whole())
        return *value;
    refuseCall(Text::tr("“%1” has too many digits. Type a number nearer to 0.").arg(excerpt(text)));
}

Value readWholeWithin(const QString& text, Range allowed) {
    const Value number = readWholeNumber(text);
    if (!allowed.contains(number))
        refuseCall(Text::tr("%1 is out of range. Choose a number from %2 to %3.")
                       .arg(numberText(number), numberText(allowed.low), numberText(allowed.high)));
    return number;
}

double readDecimal(const QString& text) {
    if (text.trimmed().isEmpty())
        refuseCall(Text::tr("Type a number, such as 0.5."));
    const auto numeral = readingsOf(text).either();
    if (!numeral)
        refuseCall(Text::tr("“%1” is not a number. Type one such as 0.5.").arg(excerpt(text)));
    if (const auto value = numeral->decimal())
        return *value;
    refuseCall(
        Text::tr("“%1” is too large or too small to calculate with. Type a number nearer to 1.")
            .arg(excerpt(text)));
}

Seed readSeed(const QString& text) {
    if (const auto numeral = readingsOf(text).point;
        numeral && numeral->isWhole() && !numeral->negative) {
        bool fits = false;
        const QByteArray digits = '0' + numeral->digits + QByteArray(numeral->exponent, '0');
        const Seed seed = digits.toULongLong(&fits);
        if (fits)
            return seed;
    }
    refuseCall(Text::tr("“%1” is not a seed. Type a whole number from 0 to 18446744073709551615.")
                   .arg(excerpt(text)));
}

std::vector<double> readWeights(const QString& text) {
    std::vector<double> weights;
    for (const QString& item : listItems(text)) {
        if (item.isEmpty())
            refuseCall(Text::tr(
                "A weight is missing before a comma. Type 0 for a number with no chance."));
        weights.push_back(readDecimal(item));
    }
    if (weights.empty())
        refuseCall(Text::tr("Type a weight for each number, such as 3, 1, 4."));
    return weights;
}

QStringList wordsOf(const QString& text) {
    static const QRegularExpression gap(QStringLiteral(R"([,;\s]+)"));
    return withMyriadsJoined(plainForm(text)).split(gap, Qt::SkipEmptyParts);
}

} // namespace guesswork
