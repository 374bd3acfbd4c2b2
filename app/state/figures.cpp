#include "state/figures.h"

#include "guesswork/error.h"
#include "liar/facts.h"
#include "state/tree_picture.h"

#include <algorithm>

namespace guesswork {

Score bucketFor(Score worst) {
    constexpr Score mostBuckets = 10'000;
    Score bucket = 1;
    while (worst / bucket > mostBuckets)
        bucket *= 10;
    return bucket;
}

std::vector<int> lowerBounds(const Game& game) {
    if (game.setup().game == GameKind::Number)
        return {guessBound(game.secretCount()), yesNoBound(game.secretCount())};
    if (game.setup().game == GameKind::Liar)
        return {volumeBound(*game.start())};
    return {};
}

Figures buildFigures(const Engine& engine, const Task& task) {
    Figures figures;
    figures.oddsBits = engine.game->start()->bitsLeft(task);
    for (const Contender& contender : engine.contenders) {
        const Analysis& analysis =
            figures.analyses.emplace_back(analyze(*engine.game, *contender.strategy, task));
        if (analysis.distribution && !analysis.distribution->empty())
            figures.bucket =
                std::max(figures.bucket, bucketFor(analysis.distribution->back().score));
    }
    for (Analysis& analysis : figures.analyses) {
        if (!analysis.distribution || figures.bucket == 1)
            continue;
        std::vector<Outcome> buckets;
        for (const Outcome& outcome : *analysis.distribution) {
            const Score start = outcome.score - outcome.score % figures.bucket;
            if (buckets.empty() || buckets.back().score != start)
                buckets.push_back({start, 0});
            buckets.back().probability += outcome.probability;
        }
        analysis.distribution = std::move(buckets);
    }
    if (engine.contenders.size() == 1 && engine.contenders.front().name == ownTreeName)
        figures.best = analyze(*engine.game, *engine.best, task);
    return figures;
}

bool needsTreeFigures(const Engine& engine) {
    return engine.contenders.size() == 1 &&
           (engine.setup().game == GameKind::Pay || !engine.contenders.front().strategy->isFixed());
}

TreeFigures buildTreeFigures(const Engine& engine, Seed seed, const Task& task) {
    // Each new game draws another tree, and breeding a big one would keep a core busy for long.
    constexpr Count mostCodes = 1296;
    TreeFigures figures;
    if (engine.setup().game == GameKind::Code && engine.game->secretCount() > mostCodes)
        return figures;
    figures.summary = walkTree(*engine.game, *engine.contenders.front().strategy,
                               engine.game->start(), seed, task);
    if (figures.summary && engine.setup().game == GameKind::Pay) {
        std::uint64_t key = rootKey;
        for (const Turn& turn : figures.summary->worstLine) {
            figures.dearestPath.insert(key);
            key = childKey(key, turn);
        }
    }
    return figures;
}

namespace {

std::vector<Setup> growingSetups(Setup setup) {
    std::vector<Setup> setups;
    setup.odds = {};
    if (setup.game == GameKind::Code) {
        const int colors = setup.colors;
        for (setup.colors = setup.distinct ? std::max(setup.pegs, 2) : 2; setup.colors <= colors;
             ++setup.colors)
            setups.push_back(setup);
        return setups;
    }
    // Beyond these sizes one point would take longer than a class will wait.
    const Count most =
        setup.game == GameKind::Number ? std::max<Count>(10'000, setup.range.size()) : 1000;
    // The bounds step, and differ from each other, at the powers of two.
    constexpr Count mostInDetail = 10'000;
    std::set<Count> sizes{most};
    for (Count power = 2; power <= most; power *= 2) {
        sizes.insert(power);
        if (power < mostInDetail && setup.game == GameKind::Number)
            sizes.insert({std::max<Count>(power - 1, 2), power + 1});
    }
    for (const Count size : sizes) {
        setup.range = {1, size};
        setups.push_back(setup);
    }
    return setups;
}

} // namespace

Growth buildGrowth(const Engine& engine, const Task& task) {
    Growth growth;
    const std::vector<Setup> setups = growingSetups(engine.setup());
    for (const Setup& setup : setups) {
        task.report(static_cast<double>(growth.points.size()) / static_cast<double>(setups.size()));
        const GamePtr game = makeGame(setup, task.silent());
        Growth::Point point{game->secretCount(), {}, lowerBounds(*game)};
        for (const Contender& contender : engine.contenders) {
            Analysis& analysis = point.analyses.emplace_back();
            if (contender.name == ownTreeName)
                continue;
            try {
                analysis = analyze(*game, *makeStrategy(game, contender.name, task.silent()),
                                   task.silent());
                analysis.distribution.reset();
            } catch (const Error& error) {
                if (error.problem() != Problem::TooManyForStrategy)
                    throw;
            }
        }
        growth.points.push_back(std::move(point));
    }
    return growth;
}

} // namespace guesswork
