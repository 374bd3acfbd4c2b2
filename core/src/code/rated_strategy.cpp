#include "code/decision_memo.h"
#include "code/guess_search.h"
#include "code/position.h"
#include "code/strategies.h"

namespace guesswork {
namespace {

class RatedCodeStrategy final : public Strategy {
public:
    explicit RatedCodeStrategy(const SplitRating& rating) : rating_(rating) {}

    Value guess(const Position& position, Seed seed, const Task& task) const override {
        const CodePosition& here = asCodePosition(position);
        const std::vector<PackedCode>& candidates = here.fitting(task).codes;
        if (candidates.empty())
            return here.drawCandidate(seed, task);
        if (const std::optional<Value> known = memo_.find(here.turns()))
            return *known;
        const Value best = bestRatedCode(here.board(), here.turns(), candidates, rating_, task);
        if (candidates.size() > 2)
            memo_.keep(here.turns(), best);
        return best;
    }

private:
    SplitRating rating_;
    mutable DecisionMemo memo_;
};

} // namespace

StrategyPtr makeRatedCodeStrategy(const SplitRating& rating) {
    return std::make_shared<RatedCodeStrategy>(rating);
}

} // namespace guesswork
