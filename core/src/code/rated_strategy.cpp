#include "code/guess_search.h"
#include "code/searching_strategy.h"
#include "code/strategies.h"
#include "shared/parallel.h"
#include "shared/shortcuts.h"
#include "shared/tree_walk.h"

#include <algorithm>
#include <iterator>

namespace guesswork {
namespace {

/// The tree of a smaller board is walked in a few milliseconds.
constexpr Count fewestCodesForThreads = 2000;

class RatedCodeStrategy final : public SearchingCodeStrategy, public Shortcuts {
public:
    RatedCodeStrategy(GamePtr game, const SplitRating& rating)
        : game_(std::move(game)), rating_(rating) {}

    /// Takes the decisions on all cores, and leaves the walk only to add them up.
    std::optional<Analysis> analyzeDirectly(const Task& task) const override {
        if (game_->secretCount() < fewestCodesForThreads)
            return {};
        const Task silent = task.silent();
        const std::vector<PositionPtr> second = undecidedAfter(*game_->start(), silent);
        forEachInParallel(second.size(), 0, silent,
                          [&](std::size_t index) { guess(*second[index], 0, silent); });
        std::vector<PositionPtr> third;
        for (const PositionPtr& position : second)
            std::ranges::move(undecidedAfter(*position, silent), std::back_inserter(third));
        forEachInParallel(third.size(), 0, task,
                          [&](std::size_t index) { decideAllFrom(*third[index], silent); });
        return walkTree(*game_, *this, game_->start(), 0, silent).value().analysis;
    }

private:
    Value search(const CodePosition& here, std::span<const PackedCode> candidates,
                 const Task& task) const override {
        return bestRatedCode(here.board(), here.turns(), candidates, rating_, task);
    }

    /// The positions that can follow the guess here, and need a search.
    std::vector<PositionPtr> undecidedAfter(const Position& position, const Task& task) const {
        const Value code = guess(position, 0, task);
        std::vector<PositionPtr> next;
        for (const Branch& branch : position.split(code, task).branches)
            if (branch.count > 2)
                next.push_back(position.after({code, branch.answer}));
        return next;
    }

    void decideAllFrom(const Position& position, const Task& task) const {
        for (const PositionPtr& next : undecidedAfter(position, task))
            decideAllFrom(*next, task);
    }

    GamePtr game_;
    SplitRating rating_;
};

} // namespace

StrategyPtr makeRatedCodeStrategy(const GamePtr& game, const SplitRating& rating) {
    return std::make_shared<RatedCodeStrategy>(game, rating);
}

} // namespace guesswork
