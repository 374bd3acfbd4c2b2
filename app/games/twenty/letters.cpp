#include "games/twenty/letters.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

/// Per cent, from the column "Texts" of the table in Wikipedia's article "Letter frequency".
constexpr std::array frequencies{8.2,  1.5,  2.8, 4.3,  12.7, 2.2,  2.0, 6.1,   7.0,
                                 0.15, 0.77, 4.0, 2.4,  6.7,  7.5,  1.9, 0.095, 6.0,
                                 6.3,  9.1,  2.8, 0.98, 2.4,  0.15, 2.0, 0.074};

bool hasLetterOdds(const Setup& setup) {
    return setup.odds.kind == OddsKind::Weights &&
           std::ranges::equal(setup.odds.weights, frequencies);
}

} // namespace

Variant englishLetters() {
    return {
        QT_TRANSLATE_NOOP("Phrase", "English letters"),
        {.game = GameKind::Twenty,
         .range = {1, std::ssize(frequencies)},
         .odds = {.kind = OddsKind::Weights, .weights = {frequencies.begin(), frequencies.end()}},
         .lies = 0},
        [](const Setup& setup) { return setup.lies == 0 && hasLetterOdds(setup); },
        [](Scene& scene) {
            scene.play.items =
                QStringLiteral("abcdefghijklmnopqrstuvwxyz").split(QString(), Qt::SkipEmptyParts);
            scene.play.weightSource = WeightSource::Typed;
            scene.play.strategy = scene.play.game->strategies.front().name;
            scene.play.rivals = scene.play.game->rivals;
            scene.view.tab.reset();
        }};
}

QString lettersCredit(const Scene& scene) {
    return hasLetterOdds(scene.play.setup)
               ? QCoreApplication::translate(
                     "TwentyGame", "Odds: English texts, from Wikipedia's “Letter frequency”")
               : QString();
}

} // namespace guesswork
