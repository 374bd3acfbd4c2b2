#include "lessons/questions/right_numbers.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/numeral.h"
#include "base/typed.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace guesswork {

QString ownNumberText(double number) {
    if (number == std::round(number))
        return numberText(std::llround(number));
    return QString::number(number, 'f', QLocale::FloatingPointShortest).replace(u'-', u'−');
}

double readFigure(const QString& text) {
    static const QRegularExpression unit(
        QStringLiteral(R"(^\p{Sc}|(?<=\d)\s*(?![万萬亿億])\p{L}+$)"));
    const QString number = plainForm(text).remove(unit);
    try {
        return static_cast<double>(readWholeNumber(number));
    } catch (const Failure&) {
        return readDecimal(number);
    }
}

bool isWhole(Quantity quantity) {
    return quantity != Quantity::Mean && quantity != Quantity::Bits &&
           quantity != Quantity::Information;
}

int magnitudeOf(double figure) {
    return static_cast<int>(std::floor(std::log10(std::abs(figure))));
}

double rounded(double figure, int significantDigits) {
    if (figure == 0)
        return 0;
    const double scale = std::pow(10.0, significantDigits - 1 - magnitudeOf(figure));
    return std::round(figure * scale * (1 + 1e-13)) / scale;
}

std::vector<std::pair<double, double>> rightNumbers(const Quiz& quiz, double figure) {
    // An author's own number may be of any size, so its noise is in proportion to it.
    const double off = quiz.within.value_or(0);
    const double within = off + (quiz.number ? (std::abs(figure) + off) * 4e-16 : figureNoise);
    std::vector<std::pair<double, double>> right{{figure - within, figure + within}};
    if (quiz.within || isWhole(quiz.quantity.value_or(Quantity::Worst)))
        return right;
    constexpr int mostDigits = 11;
    for (int digits = 2; digits <= mostDigits; ++digits) {
        const double close = rounded(figure, digits);
        const double slack = std::max(figureNoise, std::abs(close) * 1e-15);
        if (close < right.back().first || close > right.back().second)
            right.emplace_back(close - slack, close + slack);
    }
    return right;
}

std::vector<bool> valuesFor(const Quiz& quiz, double figure, const std::vector<double>& values) {
    const auto bounds = rightNumbers(quiz, figure);
    std::vector<bool> right;
    right.reserve(values.size());
    for (const double value : values)
        right.push_back(std::ranges::any_of(
            bounds, [value](auto pair) { return pair.first <= value && value <= pair.second; }));
    const auto distance = [figure](double value) { return std::abs(value - figure); };
    const auto nearest = std::ranges::min_element(values, {}, distance);
    if (!quiz.within && distance(*nearest) <= 0.05 + figureNoise &&
        std::ranges::count(right, true) == 0)
        right[static_cast<std::size_t>(nearest - values.begin())] = true;
    return right;
}

} // namespace guesswork
