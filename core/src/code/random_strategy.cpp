#include "code/strategies.h"

namespace guesswork {
namespace {

class RandomCodeStrategy final : public Strategy {
public:
    Value guess(const Position& position, Seed seed, const Task& task) const override {
        return position.drawCandidate(seed, task);
    }
    bool isFixed() const override { return false; }
};

} // namespace

StrategyPtr makeRandomCodeStrategy(const GamePtr& /*game*/, const Task& /*task*/) {
    return std::make_shared<RandomCodeStrategy>();
}

} // namespace guesswork
