#pragma once

#include "guesswork/types.h"

#include <QStringList>

// Values as people read them.
namespace guesswork {

/// With a true minus sign, and commas from five digits on: −50, 10,000. Chinese has no commas in
/// any number, but no-break spaces from nine digits on: 562500, 54 3210 9876.
QString digitsText(Value number);
/// As digitsText(), but in Chinese a round number from 100,000 on is in myriads: 1600 万, 1.5 亿.
QString numberText(Value number);
/// For counts, with commas from four digits on, or else round myriads from the first: 1,296, 1 万.
QString countText(Count count);
/// As countText() up to so many digits, then rounded: 5.0×10¹⁴, or in Chinese ≈1678 万.
QString shortCountText(Count count, int digits = 7);
/// "51–61", "−50 to −1", or the one number.
QString rangeText(Range range);
/// Fixed decimals, but a value too small for them as 1.2×10⁻⁹ rather than as 0.
QString decimalText(double value, int decimals = 2);
/// "50%", "6.25%", "0.12%", "1.2×10⁻⁹%".
QString percentText(double share);
/// Exact where four signs are enough, so that a half, a quarter and two eighths come to 100%.
QString shortPercentText(double share, int decimalsIfRounded);
/// "a, b, c", with the comma of the language.
QString listText(const QStringList& items);
/// Someone's text on one line, cut short enough to be quoted in a message.
QString excerpt(const QString& text);

} // namespace guesswork
