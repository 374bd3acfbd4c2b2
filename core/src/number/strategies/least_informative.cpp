#include "number/catalogue.h"
#include "number/interval_strategy.h"

namespace guesswork {
namespace {

class LeastInformative final : public OddsStrategy {
public:
    using OddsStrategy::OddsStrategy;

private:
    // Entropy is concave, so the fewest bits are at an end: the lighter one. Of two numbers,
    // either guess asks the same question.
    Count chooseRank(Range ranks, const Task& /*task*/) const override {
        const bool topIsLighter =
            clearlyAbove(odds().weightAt(ranks.low), odds().weightAt(ranks.high));
        return ranks.size() > 2 && topIsLighter ? ranks.high : ranks.low;
    }
};

} // namespace

StrategyPtr makeLeastInformative(const GamePtr& game, const Task& task) {
    if (!asIntervalGame(*game).odds())
        return makeLinear(game, task);
    return std::make_shared<LeastInformative>(game);
}

} // namespace guesswork
