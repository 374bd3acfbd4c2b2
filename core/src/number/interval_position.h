#pragma once

#include "guesswork/game.h"
#include "number/odds/weight_tree.h"

namespace guesswork {

/// The numbers still possible in higher or lower. Where none of them has weight, they count as
/// equally likely.
class IntervalPosition final : public Position {
public:
    /// `odds` is null for even odds.
    IntervalPosition(Range interval, std::shared_ptr<const WeightTree> odds, bool found = false);

    bool isPossible(const Task& /*task*/) const override { return !interval_.empty(); }
    std::optional<Value> found() const override;
    std::optional<Count> remaining() const override { return interval_.size(); }
    double bitsLeft(const Task& task) const override;
    Range span() const override { return interval_; }
    bool allows(Value secret) const override { return interval_.contains(secret); }
    Value drawCandidate(Seed seed, const Task& task) const override;

    Split split(Value guess, const Task& task) const override;
    PositionPtr after(Turn turn) const override;

    Count guessCount(const Task& /*task*/) const override { return interval_.size(); }
    Value guessAt(Count index, const Task& /*task*/) const override {
        return interval_.low + index;
    }
    std::vector<RatedGuess> bestGuesses(Count most, const Task& task) const override;

private:
    std::vector<RatedGuess> bestEvenGuesses(Count count, const Task& task) const;
    std::vector<RatedGuess> bestWeightedGuesses(Count count, const Task& task) const;

    Range interval_;
    std::shared_ptr<const WeightTree> odds_; ///< null where the numbers are equally likely
    bool found_;
};

} // namespace guesswork
