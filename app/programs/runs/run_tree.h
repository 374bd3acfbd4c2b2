#pragma once

#include "guesswork/strategy.h"
#include "programs/runs/program_run.h"

namespace guesswork {

/// The tree that a program really makes, merged from the looks of its runs.
struct RunNode {
    std::optional<Value> look; ///< the item or guess; empty for a leaf
    Range targets;             ///< from the first that comes here to the last
    /// Of a leaf: that of its first failure, if it has one.
    Verdict verdict = Verdict::Correct;
    bool folded = false; ///< a leaf that stands for further looks
    bool shown = false;  ///< the shown case comes here
    std::vector<RunNode> children;
};

struct RunTreeWish {
    Value shown = 0;
    std::size_t depth = 0;     ///< how many looks are shown
    std::size_t pathDepth = 0; ///< and how many on the way to the shown target
};

/// Takes the cases of one length. The result stands above the first look, so it has one child
/// unless the program starts in several ways. A look that is made again is no new node, and a right
/// run that ends by looking at its target has no leaf.
RunNode buildRunTree(std::span<const CaseResult> cases, const RunTreeWish& wish);

/// The items of the list that no case looks at.
std::vector<Value> itemsNeverSeen(std::span<const CaseResult> cases);

/// The same cases as a strategy plays them. They are those of the game's secrets, in order.
std::vector<CaseResult> casesPlayedBy(const Strategy& strategy, const Game& game,
                                      std::span<const CaseResult> cases, const Task& task);

} // namespace guesswork
