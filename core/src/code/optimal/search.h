#pragma once

#include "code/optimal/bounds.h"

namespace guesswork {

struct OptimalGuess {
    Value guess = 0;
    TreeCost cost = 0;
};

/// Finds the tree with the least mean by branch and bound: Koyama and Lai, "An optimal Mastermind
/// strategy" (1993). What one search proves shortens the next. Safe to share between threads.
class OptimalSearch {
public:
    /// The board must outlive it. With 0 threads it takes all cores.
    OptimalSearch(const CodeBoard& board, const Task& task, unsigned threads = 0,
                  ScoringPath path = ScoringPath::Fastest);

    /// The lowest code that begins a best tree, given the turns that left these candidates.
    /// They ascend and there is at least one.
    OptimalGuess bestGuess(std::span<const Turn> turns, std::span<const PackedCode> candidates,
                           const Task& task) const;

private:
    struct Node;
    struct Choice;

    Choice choose(const Node& node, TreeCost limit, const Task& task) const;
    void dropTwins(const Node& node, std::vector<BoundedGuess>& guesses) const;
    TreeCost costOfGuess(const Node& node, CodeId guess, std::size_t branches, TreeCost limit,
                         const Task& task) const;

    const CodeBoard& board_;
    AnswerTable table_;
    unsigned threads_;
    ScoringPath path_;
    mutable SubsetMemo<TreeCost> memo_;
};

} // namespace guesswork
