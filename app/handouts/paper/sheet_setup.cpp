#include "handouts/paper/sheet_setup.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "game/exercise.h"
#include "game/game_ui.h"
#include "game/scores.h"
#include "shared/random.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

[[noreturn]] void refuseStrategy(const Scene& scene, const Exercise& exercise) {
    const Count size = exercise.size(scene.play.setup);
    const QString title = strategyTitle(scene, scene.play.strategy);
    QString why = Text::tr("“%1” cannot be followed by hand in this game.").arg(title);
    QStringList others;
    for (const Method& method : exercise.methods(scene.play.setup)) {
        if (method.strategy == scene.play.strategy)
            why = Text::tr("By hand, “%1” can be followed for up to %2 candidates, not %3.")
                      .arg(title, countText(method.most), countText(size));
        else if (size <= method.most)
            others << QStringLiteral("%1 (%2)").arg(strategyTitle(scene, method.strategy),
                                                    QString::fromUtf8(method.strategy));
    }
    refuseCall(joined(why, others.isEmpty()
                               ? Text::tr("For a worksheet, choose a smaller game.")
                               : Text::tr("For a worksheet, change the game or choose one of: %1.")
                                     .arg(listText(others))));
}

/// Whether each has at most four digits, none of them far behind the point.
bool areShort(const std::vector<double>& weights) {
    return std::ranges::all_of(weights, [](double weight) {
        return weight < 10'000 && (weight == 0 || weight >= 0.001) &&
               QString::number(weight, 'g', 4).toDouble() == weight;
    });
}

/// Deals them out anew, each a little changed, or else the mean score could stay the same.
void varyWeights(Setup& setup, Random& random) {
    std::vector<double> all = setup.odds.weights;
    all.insert(all.end(), setup.gaps.begin(), setup.gaps.end());
    if (std::ranges::any_of(all, [](double weight) { return weight != std::floor(weight); }))
        all = smallWeights(all);
    auto next = all.begin();
    for (std::vector<double>* weights : {&setup.odds.weights, &setup.gaps}) {
        for (double& weight : *weights) {
            weight = *next++;
            if (weight > 0)
                weight += static_cast<double>(random.below(2 + static_cast<Count>(weight) / 3));
        }
        for (std::size_t left = weights->size(); left > 1; --left)
            std::swap((*weights)[left - 1],
                      (*weights)[static_cast<std::size_t>(random.below(static_cast<Count>(left)))]);
    }
}

} // namespace

Scene sceneOnPaper(const Scene& scene) {
    const Exercise* exercise = scene.play.game->exercise;
    if (!exercise)
        refuseCall(
            Text::tr("This game cannot be worked by hand. For a worksheet, choose another."));
    Scene sheet(*scene.play.game);
    sheet.play.setup = scene.play.setup;
    sheet.play.items = scene.play.items;
    sheet.play.strategy = scene.play.strategy;
    sheet.play.seed = scene.play.seed;
    exercise->shorten(sheet);
    Setup& setup = sheet.play.setup;
    constexpr Count fewest = 3;
    const Count size = exercise->size(setup);
    if (size < fewest)
        refuseCall(Text::tr("A worksheet needs at least %1 candidates. Choose a larger game.")
                       .arg(fewest));
    const bool listed = hasOdds(setup) && size <= Method::mostWeights;
    if (listed && setup.odds.kind == OddsKind::Weights && areShort(setup.odds.weights) &&
        areShort(setup.gaps))
        setup.odds.weights.resize(static_cast<std::size_t>(size));
    else if (listed)
        exercise->listWeights(setup);
    if (!methodOf(sheet))
        refuseStrategy(sheet, *exercise);
    // A method that takes so many pays no heed to their odds.
    if (!listed) {
        setup.odds = {};
        setup.gaps.clear();
    }
    return sheet;
}

std::optional<Method> methodOf(const Scene& scene) {
    const Exercise& exercise = *scene.play.game->exercise;
    for (const Method& method : exercise.methods(scene.play.setup))
        if (method.strategy == scene.play.strategy &&
            exercise.size(scene.play.setup) <= method.most)
            return method;
    return {};
}

std::optional<Scene> variantOf(Scene scene, Random& random) {
    scene.play.game->exercise->vary(scene, random);
    if (hasOdds(scene.play.setup))
        varyWeights(scene.play.setup, random);
    try {
        validate(scene.play.setup, scene.play.strategy);
    } catch (const Error&) {
        return {};
    }
    return scene;
}

} // namespace guesswork
