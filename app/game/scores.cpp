#include "game/scores.h"

#include "base/format.h"
#include "base/line_breaks.h"
#include "game/game_ui.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {

QString moneyText(const QString& amount) {
    return closedUp(QCoreApplication::translate("Scores", "$%1").arg(amount));
}

QString moneyText(Score money) {
    return moneyText(countText(money));
}

QString scoreText(const Scene& scene, Score score) {
    return scene.play.game->scoring.withUnit(countText(score));
}

QString meanText(double mean) {
    const auto isWhole = [](double value) { return std::abs(value - std::round(value)) < 1e-9; };
    return decimalText(mean, isWhole(mean * 1000) && !isWhole(mean * 100) ? 3 : 2);
}

QString meanText(const Scene& scene, double mean) {
    return scene.play.game->scoring.withUnit(meanText(mean));
}

QString runningMeanText(const Scene& scene, double mean, std::optional<double> margin) {
    const int decimals = margin > 0.0 && margin < 0.01 ? 4 : 2;
    const QString text = decimalText(mean, decimals);
    return scene.play.game->scoring.withUnit(
        margin ? text + QStringLiteral(" ± ") + decimalText(*margin, decimals) : text);
}

QString roundCountText(Count count) {
    return shortCountText(count).remove(QStringLiteral("1.0×"));
}

QString briefNumberText(Value number, Range among) {
    constexpr qsizetype longest = 11;
    if (!among.contains(number))
        return numberText(number);
    // Myriads suit a wide range. In a narrow one a number must look like its neighbours.
    constexpr Count wide = 50'000;
    QString text = digitsText(number);
    if (QString round = countText(number); among.size() >= wide && round.back().isLetter())
        return round;
    const QString low = digitsText(among.low);
    const QString high = digitsText(among.high);
    if (text.size() <= longest || low.size() != high.size())
        return text;
    const auto shared = std::ranges::mismatch(low, high).in1 - low.begin();
    const qsizetype cut =
        std::max(text.left(shared).lastIndexOf(u','), text.left(shared).lastIndexOf(QChar::Nbsp));
    return cut < 0 ? text : u'…' + text.mid(cut + 1);
}

QString bitsText(double bits) {
    return decimalText(std::abs(bits));
}

QString rivalLetter(std::size_t index) {
    return QChar(static_cast<char16_t>(u'A' + index));
}

QString strategyTitle(const Scene& scene, std::string_view strategy) {
    const StrategyInfo::Title& title = scene.play.findStrategy(strategy)->title;
    return scene.teaching.visibility.beginner ? title.plain.text() : title.text();
}

QString rivalTitle(const Scene& scene, std::size_t index, std::string_view strategy) {
    return rivalLetter(index) + QStringLiteral(": ") + strategyTitle(scene, strategy);
}

int pluralOf(Count count) {
    return static_cast<int>(std::min<Count>(count, 1'000'000));
}

} // namespace guesswork
