#include "number/catalogue.h"
#include "number/interval_strategy.h"

namespace guesswork {
namespace {

class Linear final : public IntervalStrategy {
public:
    using IntervalStrategy::IntervalStrategy;

private:
    Value guessIn(Range interval, Seed /*seed*/, const Task& /*task*/) const override {
        return interval.low;
    }
};

} // namespace

StrategyPtr makeLinear(const GamePtr& game, const Task& /*task*/) {
    return std::make_shared<Linear>(game);
}

} // namespace guesswork
