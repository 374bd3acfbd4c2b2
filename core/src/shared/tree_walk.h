#pragma once

#include "guesswork/analysis.h"

namespace guesswork {

/// One decision tree, summed up.
struct TreeSummary {
    Analysis analysis;
    std::vector<Outcome> depths; ///< the chance that a game ends after `score` turns
    std::vector<Turn> worstLine; ///< a game with the worst score
};

/// A position whose trees have more leaves than it has candidates also derives from this.
class LeafEstimate {
public:
    /// A few seconds' work.
    static constexpr double mostToWalk = 2'000'000;

    virtual ~LeafEstimate() = default;

    /// About how many leaves the tree of a good strategy has from here.
    virtual double estimatedLeaves() const = 0;
};

/// Walks the whole tree that the strategy, with this seed, grows from a position.
/// Empty if the tree is too big to walk, which it tells at once where it can.
std::optional<TreeSummary> walkTree(const Game& game, const Strategy& strategy,
                                    const PositionPtr& from, Seed seed, const Task& task = {});

} // namespace guesswork
