#pragma once

#include "game/scene.h"

#include <QStringList>

#include <optional>

// The words for a game's score and for amounts of information.
namespace guesswork {

/// "$16", in Chinese "16 元".
QString moneyText(Score money);
QString moneyText(const QString& amount);
/// "7", or "$16". In Chinese a score or a scene's mean has its unit: "7 次", "16 元".
QString scoreText(const Scene& scene, Score score);

/// "5.80", "3.375": a third decimal only where it ends the number.
QString meanText(double mean);
QString meanText(const Scene& scene, double mean);
/// "5.82 ± 0.09", with more decimals once the margin needs them.
QString runningMeanText(const Scene& scene, double mean, std::optional<double> margin);

/// A power of ten in short: "1,000", "10⁹".
QString roundCountText(Count count);
/// A long number without the leading groups that all of `among` share: "…262,383".
QString briefNumberText(Value number, Range among);
/// "1.33".
QString bitsText(double bits);

/// "A", "B"…: tells the rivals apart without colour.
QString rivalLetter(std::size_t index);
/// "Binary search".
QString strategyTitle(const Scene& scene, std::string_view strategy);
/// "A: Binary search".
QString rivalTitle(const Scene& scene, std::size_t index, std::string_view strategy);

/// Picks the plural form for a count that may not fit an int.
int pluralOf(Count count);

} // namespace guesswork
