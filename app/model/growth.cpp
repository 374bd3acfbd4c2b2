#include "model/growth.h"

#include "guesswork/error.h"
#include "model/figures.h"

#include <algorithm>

namespace guesswork {
namespace {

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

Growth buildGrowth(const Engine& engine, const Task& task) {
    Growth growth;
    const GameMaths& maths = engine.ui->maths;
    const std::vector<Setup> setups = setupsLike(engine);
    for (const Setup& setup : setups) {
        task.report(static_cast<double>(growth.points.size()) / static_cast<double>(setups.size()));
        const GamePtr game = makeGame(setup, task.silent());
        Growth::Point point{game->secretCount(), maths.sizeOf(*game)};
        for (const Bound& bound : shownBounds(*engine.ui, *game))
            point.bounds.push_back(bound.value);
        point.meanBound = maths.growthFloor(*game);
        for (const Contender& contender : engine.contenders) {
            Analysis& analysis = point.analyses.emplace_back();
            if (contender.info->byHand)
                continue;
            try {
                const StrategyPtr strategy =
                    makeStrategy(game, contender.info->name, task.silent());
                analysis = maths.growthFigures(game, strategy, task.silent());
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
