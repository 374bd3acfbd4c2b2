#include "code/code_search.h"
#include "code/facts.h"
#include "code/position.h"
#include "code/strategies.h"
#include "shared/decision_memo.h"

#include <algorithm>

namespace guesswork {
namespace {

class FirstConsistentStrategy final : public Strategy {
public:
    Value guess(const Position& position, Seed /*seed*/, const Task& task) const override {
        const CodePosition& here = asCodePosition(position);
        if (const std::optional<Value> known = memo_.find(here.turns()))
            return *known;
        const Setup& setup = here.board().setup;
        const Value lowest =
            lowestFittingCode(setup, here.turns(), task).value_or(codeAt(setup, 0));
        memo_.keep(here.turns(), lowest);
        return lowest;
    }

private:
    mutable DecisionMemo memo_;
};

} // namespace

StrategyPtr makeFirstConsistentStrategy(const GamePtr& /*game*/, const Task& /*task*/) {
    return std::make_shared<FirstConsistentStrategy>();
}

Propagation propagate(const Position& position, const Task& task) {
    const CodePosition& here = asCodePosition(position);
    const Setup& setup = here.board().setup;
    CodeSearch search = searchCodes(setup, here.turns(), 1, task, mostPropagationSteps);
    Propagation propagation{std::vector<unsigned>(setup.pegs),
                            search.tries,
                            search.backtracks,
                            std::move(search.steps),
                            {}};
    if (!search.codes.empty()) {
        std::copy_n(search.startingDomains.begin(), setup.pegs, propagation.pegColors.begin());
        propagation.lowestCode = search.codes.front();
    }
    return propagation;
}

} // namespace guesswork
