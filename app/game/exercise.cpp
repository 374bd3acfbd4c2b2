#include "game/exercise.h"

#include "game/game_ui.h"
#include "shared/random.h"
#include "shared/referee.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace guesswork {

QString Exercise::weighing(const Scene& scene) const {
    return hasOdds(scene.play.setup)
               ? QCoreApplication::translate(
                     "Exercise", "A secret's chance is its weight over the sum of all weights.")
               : QCoreApplication::translate("Exercise", "All secrets are equally likely.");
}

PaperTurn Exercise::write(const Scene& scene, const Position& before, Turn turn) const {
    const auto left = scene.play.game->board.stretchLeft(before);
    return {left ? scene.play.game->notation.writeSpan(scene, *left) : QString(),
            guessText(scene, turn.guess), answerText(scene, turn.answer)};
}

std::vector<double> smallWeights(std::vector<double> chances) {
    constexpr double heaviest = 20;
    const double scale = heaviest / std::ranges::max(chances);
    for (double& chance : chances)
        chance = chance > 0 ? std::max(1.0, std::round(chance * scale)) : 0;
    return chances;
}

Count likeSize(Count size, Random& random) {
    return size - size / 8 + random.below(size / 8 * 2 + 1);
}

void moveRange(Setup& setup, Random& random) {
    constexpr Count farthest = 1000;
    const Count before = setup.range.size();
    const Count shift = random.below(std::clamp<Count>(before, 40, farthest));
    const Value low = setup.range.low + (setup.range.low < farthest ? shift : -shift);
    setup.range = {low, low + (hasOdds(setup) ? before : likeSize(before, random)) - 1};
}

void dropSome(QStringList& names, Random& random) {
    for (Count dropped = random.below(names.size() / 8 + 1); dropped > 0; --dropped)
        names.removeAt(static_cast<qsizetype>(random.below(names.size())));
}

QStringList weightsRow(const QString& heading, const std::vector<double>& weights) {
    QStringList row{heading};
    for (const double weight : weights)
        row << QString::number(weight, 'g', QLocale::FloatingPointShortest);
    return row;
}

} // namespace guesswork
