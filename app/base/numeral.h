#pragma once

#include "guesswork/types.h"

#include <QStringList>

#include <optional>

// The ways in which people and spreadsheets write numbers.
namespace guesswork {

/// A number as it was written, with no rounding: digits × 10^exponent.
struct Numeral {
    bool negative = false;
    QByteArray digits; ///< with no zeros at either end, so empty for 0
    int exponent = 0;
    bool percent = false; ///< already allowed for in the exponent

    bool isWhole() const { return !percent && exponent >= 0; }
    /// Empty unless it is whole and has at most 18 digits.
    std::optional<Value> whole() const;
    /// Empty if a double cannot hold it.
    std::optional<double> decimal() const;
    bool operator==(const Numeral&) const = default;
};

/// What a text means where the decimal mark is a point, and where it is a comma.
struct Readings {
    std::optional<Numeral> point;
    std::optional<Numeral> comma;

    std::optional<Numeral> either() const { return point ? point : comma; }
    /// True of "1,000" and "1.250".
    bool differ() const { return point && comma && *point != *comma; }
};

Readings readingsOf(const QString& text);

/// Trimmed, with the digits, signs and spaces of any width or script in their ASCII forms.
QString plainForm(const QString& text);

/// "50万 75万" for "50 万 75 万", so that spaces part only whole numbers.
QString withMyriadsJoined(QString text);

/// The items of "3, 1, 4", "3 1 4" or "0,5; 0,25". Throws Failure where a comma could either
/// part two numbers or belong to one.
QStringList listItems(const QString& text);

} // namespace guesswork
