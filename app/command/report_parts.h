#pragma once

#include "base/json_text.h"
#include "command/call.h"
#include "command/console.h"
#include "game/game_ui.h"

#include <map>

// What the reports have in common.
namespace guesswork {

constexpr Count mostGames = 1'000'000'000'000'000;

/// The setup, and the strategy unless it is empty, as lines of text.
QString headingText(const Scene& scene, const std::string& strategy);
QString seedText(Seed seed);
/// For output that has no room for it: tells a seed that the call did not give.
void tellDrawnSeed(const CommandInput& input);

/// A row and a bar for each score, or for each bin of scores where there are many.
QString histogramText(const Scene& scene, const std::map<Score, double>& amounts,
                      const QString& amountTitle, const std::function<QString(double)>& amountText);

/// Starts a report with the game's name and size, and how many picks the odds come from.
OrderedJson headingJson(const Scene& scene);
/// An item to a line.
QByteArray listJson(const QByteArrayList& items);
/// A key to a line.
QByteArray reportJson(const OrderedJson& json);

template <class Number>
QJsonValue numberOrNull(std::optional<Number> number) {
    using Wide = std::conditional_t<std::is_integral_v<Number>, qint64, double>;
    return number ? QJsonValue(Wide{*number}) : QJsonValue();
}

} // namespace guesswork
