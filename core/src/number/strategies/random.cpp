#include "shared/random.h"

#include "number/catalogue.h"
#include "number/interval_strategy.h"
#include "number/lanes.h"
#include "number/random_analysis.h"

namespace guesswork {
namespace {

class RandomInInterval final : public IntervalStrategy {
public:
    using IntervalStrategy::IntervalStrategy;

    bool isFixed() const override { return false; }

    std::optional<Analysis> analyzeDirectly(const Task& task) const override {
        return analyzeRandomGuessing(game(), task);
    }

    bool playBlock(const Batch& batch, Count first, std::span<Score> scores,
                   const Task& task) const override {
        const auto replay = [&](Count number) { return playGame(batch, number, task); };
        return playInLanes(game(), LaneGuess::Drawn, batch, first, scores, replay, task) ||
               IntervalStrategy::playBlock(batch, first, scores, task);
    }

private:
    // The draw depends on the interval and not on the way there, so a seed stands for one tree.
    Value guessIn(Range interval, Seed seed, const Task& /*task*/) const override {
        const Range whole = game().range();
        const auto label =
            intervalLabel<std::uint64_t>(interval.low - whole.low, whole.high - interval.high);
        return interval.low + Random(seed, label).below(interval.size());
    }
};

} // namespace

StrategyPtr makeIntervalRandom(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<RandomInInterval>(game);
}

} // namespace guesswork
