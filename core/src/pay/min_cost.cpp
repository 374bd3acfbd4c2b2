#include "pay/min_cost.h"

#include "number/interval_strategy.h"
#include "pay/cost_table.h"

namespace guesswork {
namespace {

class MinCost final : public SearchingStrategy {
public:
    MinCost(const GamePtr& played, const Task& task)
        : SearchingStrategy(played), table_(std::make_shared<CostTable>(game().range(), task)) {}

    const std::shared_ptr<const CostTable>& table() const { return table_; }

    std::optional<Score> worstFrom(const Position& position, const Task& /*task*/) const override {
        // The table also provides for secrets of weight 0, which the worst score leaves out.
        if (game().odds())
            return {};
        return table_->cost(position.span());
    }

private:
    Value guessIn(Range interval, Seed /*seed*/, const Task& /*task*/) const override {
        return table_->bestGuess(interval);
    }

    std::shared_ptr<const CostTable> table_;
};

} // namespace

StrategyPtr makeMinCost(const GamePtr& game, const Task& task) {
    return std::make_shared<MinCost>(game, task);
}

std::shared_ptr<const CostTable> costTableOf(const Strategy& strategy) {
    const auto* minCost = dynamic_cast<const MinCost*>(&strategy);
    return minCost ? minCost->table() : nullptr;
}

} // namespace guesswork
