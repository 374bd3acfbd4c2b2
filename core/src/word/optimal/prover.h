#pragma once

#include "word/optimal/bounds.h"

namespace guesswork {

/// Branch and bound, for one thread. A cost that it returns is exact if it is below the limit, and
/// else says only that the limit cannot be beaten.
class WordProver {
public:
    /// No guess's bound lies more than `mostSaved` below three times the weight of the set. What
    /// holds for one set holds for its subsets.
    WordProver(const PatternTable& table, SubsetMemo<WordCost>& memo, ScoringPath path,
               const Task& task, WordCost mostSaved = anyWordCost);

    WordBounds& bounds() { return bounds_; }

    /// Of the best tree for a set of at least two.
    WordCost leastCost(SlotSet secrets);
    /// Of the best tree that begins with this guess, which splits the set.
    WordCost costOf(SlotSet secrets, Slot guess, WordCost limit);

private:
    /// `least` is a known bound, at which it may stop.
    WordBound solve(SlotSet secrets, WordCost least, WordCost limit);
    WordCost bestOf(SlotSet secrets, std::vector<WordOption> options, WordCost least,
                    WordCost best);

    void recall(WordParts& parts, WordCost limit);
    void lookAhead(WordParts& parts, WordCost limit);
    void deepen(WordParts& parts, WordCost limit);

    const PatternTable& table_;
    SubsetMemo<WordCost>& memo_;
    const Task& task_;
    WordCost mostSaved_;
    WordBounds bounds_;
};

} // namespace guesswork
