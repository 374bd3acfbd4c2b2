#include "number/catalogue.h"
#include "number/interval_strategy.h"

namespace guesswork {
namespace {

class Median final : public OddsStrategy {
public:
    using OddsStrategy::OddsStrategy;

private:
    Count chooseRank(Range ranks, const Task& /*task*/) const override {
        return odds().median(ranks);
    }
};

} // namespace

StrategyPtr makeMedian(const GamePtr& game, const Task& task) {
    if (!asIntervalGame(*game).odds())
        return makeBinary(game, task);
    return std::make_shared<Median>(game);
}

} // namespace guesswork
