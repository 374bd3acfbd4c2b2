#include "model/figures.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "model/frame.h"

#include <algorithm>

namespace guesswork {

Score bucketFor(Score worst) {
    constexpr Score mostBuckets = 10'000;
    Score bucket = 1;
    while (worst / bucket > mostBuckets)
        bucket *= 10;
    return bucket;
}

std::vector<Bound> shownBounds(const GameUi& ui, const Game& game) {
    std::vector<Bound> bounds = ui.maths.bounds(game);
    std::erase_if(bounds, [](const Bound& bound) { return bound.name.isEmpty(); });
    return bounds;
}

bool isUnderEntropy(const GameUi& ui, const Game& game, double mean, double secretBits) {
    return game.answers().size() > 2 && mean < secretBits && ui.maths.meanBound(game, secretBits);
}

QString meanBoundText(const Frame& frame) {
    const auto needsIt = [&](const Analysis& analysis) {
        return analysis.mean && isUnderEntropy(frame.ui(), *frame.engine->game, *analysis.mean,
                                               frame.figures->oddsBits);
    };
    if (!frame.figures || !frame.shows(Figure::Bits) || !frame.shows(Figure::Exact) ||
        std::ranges::none_of(frame.figures->analyses, needsIt))
        return {};
    const Game& game = *frame.engine->game;
    return Text::tr("%1 answers, so average ≥ %2 / log₂%1 = %3")
        .arg(QString::number(game.answers().size()), bitsText(frame.figures->oddsBits),
             decimalText(frame.ui().maths.meanBound(game, frame.figures->oddsBits).value_or(0)));
}

QString oddsBitsText(const Frame& frame) {
    if (!frame.shows(Figure::Bits))
        return {};
    const QString bits = Text::tr("the odds hold %1 bits").arg(bitsText(frame.figures->oddsBits));
    const QString bound = meanBoundText(frame);
    return bound.isEmpty() ? bits : bits + QStringLiteral(" · ") + bound;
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
    if (engine.best)
        figures.yardstick = analyze(*engine.game, *engine.best, task);
    if (engine.contenders.size() == 1 && engine.contenders.front().info->byHand)
        figures.best = figures.yardstick;
    return figures;
}

bool needsTreeFigures(const Engine& engine) {
    return engine.contenders.size() == 1 &&
           (!engine.ui->tree.worstPathName().isEmpty() || !engine.strategy().isFixed());
}

TreeFigures buildTreeFigures(const Engine& engine, Seed seed, const Task& task) {

    TreeFigures figures;
    if (engine.game->secretCount() > engine.ui->tree.mostSecretsWalked())
        return figures;
    figures.summary = walkTree(*engine.game, engine.strategy(), engine.game->start(), seed, task);
    if (figures.summary && !engine.ui->tree.worstPathName().isEmpty()) {
        std::uint64_t key = rootKey;
        for (const Turn& turn : figures.summary->worstLine) {
            figures.worstPath.insert(key);
            key = childKey(key, turn);
        }
    }
    return figures;
}

} // namespace guesswork
