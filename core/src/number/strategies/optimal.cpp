#include "number/catalogue.h"
#include "number/interval_strategy.h"
#include "number/triangle.h"

#include <bit>

namespace guesswork {
namespace {

/// With even odds a tree is optimal when every level but the last is full.
class EvenOptimal final : public IntervalStrategy {
public:
    using IntervalStrategy::IntervalStrategy;

private:
    Value guessIn(Range interval, Seed /*seed*/, const Task& /*task*/) const override {
        const Count size = interval.size();
        const auto lastLevel = static_cast<Count>(std::bit_floor(static_cast<std::uint64_t>(size)));
        // The lower side fills its upper levels, and takes what the higher side has no room for.
        return interval.low + std::max(lastLevel / 2 - 1, size - lastLevel);
    }
};

/// The best root of every run of the weights: Knuth, "Optimum binary search trees" (1971).
std::vector<std::uint16_t> optimalRoots(std::span<const double> weights, const Task& task) {
    const Count size = std::ssize(weights);
    std::vector<std::uint16_t> roots;
    std::vector<double> costs;
    roots.reserve(triangleCells(size));
    costs.reserve(triangleCells(size));
    for (Count last = 0; last < size; ++last) {
        task.report(static_cast<double>(roots.size()) / static_cast<double>(triangleCells(size)));
        roots.resize(triangleCells(last + 1));
        costs.resize(triangleCells(last + 1));
        double weight = weights[last];
        roots[triangleIndex(last, last)] = static_cast<std::uint16_t>(last);
        costs[triangleIndex(last, last)] = weight;
        for (Count first = last - 1; first >= 0; --first) {
            const auto costBelow = [&](Count root) {
                return (root > first ? costs[triangleIndex(first, root - 1)] : 0) +
                       (root < last ? costs[triangleIndex(root + 1, last)] : 0);
            };
            Count best = roots[triangleIndex(first, last - 1)];
            double least = costBelow(best);
            for (Count root = best + 1; root <= roots[triangleIndex(first + 1, last)]; ++root) {
                if (const double cost = costBelow(root); cost < least * (1 - tieTolerance)) {
                    best = root;
                    least = cost;
                }
            }
            weight += weights[first];
            roots[triangleIndex(first, last)] = static_cast<std::uint16_t>(best);
            costs[triangleIndex(first, last)] = least + weight;
        }
    }
    return roots;
}

/// The table is worked in doubles, with the heaviest weight near the top of their range.
class WeightedOptimal final : public OddsStrategy {
public:
    WeightedOptimal(const GamePtr& played, const Task& task) : OddsStrategy(played) {
        const Range ranks = odds().ranksIn(game().range());
        const WideReal heaviest = odds().heaviest(ranks);
        // A power of two, so that whole weights stay exact.
        const WideReal scale = WideReal::twoToThe(990 - std::floor(heaviest.log2()));
        std::vector<double> weights;
        for (Count rank = ranks.low; rank <= ranks.high; ++rank) {
            const double weight = (odds().weightAt(rank) * scale).toDouble();
            weights.push_back(weight < 0x1p-1000 ? 0 : weight);
        }
        roots_ = optimalRoots(weights, task);
        leastInTable_ = WideReal(0x1p-900) / scale;
    }

private:
    Count chooseRank(Range ranks, const Task& /*task*/) const override {
        if (odds().sum(ranks) < leastInTable_)
            return odds().median(ranks);
        return roots_[triangleIndex(ranks.low, ranks.high)];
    }

    std::vector<std::uint16_t> roots_;
    WideReal leastInTable_; ///< a lighter run of numbers has lost digits there
};

} // namespace

StrategyPtr makeOptimalTree(const GamePtr& game, const Task& task) {
    if (!asIntervalGame(*game).odds())
        return std::make_shared<EvenOptimal>(game);
    return std::make_shared<WeightedOptimal>(game, task);
}

} // namespace guesswork
