#include "number/catalogue.h"
#include "number/facts.h"
#include "number/interval_strategy.h"
#include "number/lanes.h"

namespace guesswork {
namespace {

class Binary final : public IntervalStrategy {
public:
    using IntervalStrategy::IntervalStrategy;

    // Bisection fills each level of its tree before it starts the next.
    std::optional<Analysis> analyzeDirectly(const Task& /*task*/) const override {
        if (!dependsOnSizeAlone())
            return {};
        const Count size = game().secretCount();
        const int levels = guessBound(size);
        std::vector<Outcome> distribution;
        Count guesses = 0;
        for (Score level = 1; level <= levels; ++level) {
            const Count width = Count{1} << (level - 1);
            const Count secrets = std::min(width, size - (width - 1));
            distribution.push_back(
                {level, static_cast<double>(secrets) / static_cast<double>(size)});
            guesses += level * secrets;
        }
        return Analysis{static_cast<double>(guesses) / static_cast<double>(size), levels,
                        std::move(distribution)};
    }

    std::optional<Score> worstFrom(const Position& position, const Task& /*task*/) const override {
        if (!dependsOnSizeAlone())
            return {};
        return position.found() ? 0 : guessBound(position.span().size());
    }

    bool playBlock(const Batch& batch, Count first, std::span<Score> scores,
                   const Task& task) const override {
        const auto replay = [&](Count number) { return playGame(batch, number, task); };
        return playInLanes(game(), LaneGuess::Midpoint, batch, first, scores, replay, task) ||
               IntervalStrategy::playBlock(batch, first, scores, task);
    }

private:
    bool dependsOnSizeAlone() const { return !game().odds() && !game().isPaid(); }

    Value guessIn(Range interval, Seed /*seed*/, const Task& /*task*/) const override {
        return interval.midpoint();
    }
};

} // namespace

StrategyPtr makeBinary(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<Binary>(game);
}

} // namespace guesswork
