#pragma once

#include "code/position.h"
#include "guesswork/strategy.h"
#include "shared/decision_memo.h"

namespace guesswork {

/// A fixed strategy for a listed board, which searches for each guess once.
class SearchingCodeStrategy : public Strategy {
public:
    Value guess(const Position& position, Seed seed, const Task& task) const final {
        const CodePosition& here = asCodePosition(position);
        const std::vector<PackedCode>& candidates = here.fitting(task).codes;
        if (candidates.empty())
            return here.drawCandidate(seed, task);
        if (const std::optional<Value> known = memo_.find(here.turns()))
            return *known;
        const Value best = search(here, candidates, task);
        if (candidates.size() > 2)
            memo_.keep(here.turns(), best);
        return best;
    }

private:
    /// There is at least one candidate.
    virtual Value search(const CodePosition& here, std::span<const PackedCode> candidates,
                         const Task& task) const = 0;

    mutable DecisionMemo memo_;
};

} // namespace guesswork
