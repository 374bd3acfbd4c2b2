#include "model/growth.h"

#include "guesswork/error.h"
#include "model/figures.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// Long games vary less for their length, so fewer of them will do.
double playedMean(const GamePtr& game, const StrategyPtr& strategy, const Task& task) {
    constexpr double enoughTurns = 4000;
    constexpr Count mostGames = 400;
    const Simulator simulator(game, {strategy});
    Batch batch{.games = 10, .threads = 1};
    double turns = 0;
    for (; batch.first < mostGames && turns < enoughTurns; batch.first += batch.games)
        turns +=
            simulator.run(batch, task).tallies.front().mean() * static_cast<double>(batch.games);
    return turns / static_cast<double>(batch.first);
}

/// The game's own series, and within it the size on show, at which plain axes end.
std::vector<Setup> setupsLike(const Engine& engine) {
    Setup even = engine.setup();
    even.odds = {};
    even.gaps.clear();
    std::vector<Setup> setups = engine.ui->maths.growingSetups(even);
    const auto size = [&](const Setup& setup) {
        return engine.ui->secretList.numbers(setup).size();
    };
    const auto next = std::ranges::lower_bound(setups, size(even), {}, size);
    if (next != setups.begin() && next != setups.end() && size(*next) != size(even))
        setups.insert(next, even);
    return setups;
}

} // namespace

Count sizeOf(const GameUi& ui, const Game& game) {
    return ui.shape.onALine ? ui.secretList.numbers(game.setup()).size() : game.secretCount();
}

Growth buildGrowth(const Engine& engine, const Task& task) {
    Growth growth;
    growth.estimated = endsInDoubt(engine.setup().game);
    const std::vector<Setup> setups = setupsLike(engine);
    for (const Setup& setup : setups) {
        task.report(static_cast<double>(growth.points.size()) / static_cast<double>(setups.size()));
        const GamePtr game = makeGame(setup, task.silent());
        Growth::Point point{game->secretCount(), sizeOf(*engine.ui, *game)};
        for (const Bound& bound : shownBounds(*engine.ui, *game))
            point.bounds.push_back(bound.value);
        point.meanBound =
            meanBound(*engine.ui, *game, std::log2(static_cast<double>(point.secrets)));
        for (const Contender& contender : engine.contenders) {
            Analysis& analysis = point.analyses.emplace_back();
            if (contender.info->byHand)
                continue;
            try {
                const StrategyPtr strategy =
                    makeStrategy(game, contender.info->name, task.silent());
                if (growth.estimated)
                    analysis.mean = playedMean(game, strategy, task.silent());
                else
                    analysis = analyze(*game, *strategy, task.silent());
                analysis.distribution.reset();
            } catch (const Error& error) {
                if (error.problem() != Problem::TooManyForStrategy &&
                    error.problem() != Problem::TooManyQuestions)
                    throw;
            }
        }
        growth.points.push_back(std::move(point));
    }
    return growth;
}

} // namespace guesswork
