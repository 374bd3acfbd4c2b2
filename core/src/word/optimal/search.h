#pragma once

#include "word/optimal/prover.h"

namespace guesswork {

/// Finds the tree with the least mean. A bound from the count of parts, a cache of subsets and care
/// for hard endings are ideas of Alex Selby's solver, github.com/alex1770/wordle.
/// What one search proves shortens the next. Safe to share between threads.
class WordSearch {
public:
    /// The lexicon must outlive it. With 0 threads it takes all cores.
    WordSearch(const Lexicon& lexicon, const Task& task, unsigned threads = 0,
               ScoringPath path = ScoringPath::Fastest);

    /// The word that begins a best tree for these secrets, which have weight. Ties, also within
    /// rounding, go to one of them, then to the first. There is at least one.
    WordId bestGuess(WordIds candidates, const Task& task) const;

private:
    WordId firstOfTheBest(SlotSet secrets, const Task& task) const;
    WordId winnerOf(Contest& contest, SlotSet secrets, const Task& task) const;

    Contest& openings_;
    PatternTable table_;
    unsigned threads_;
    ScoringPath path_;
    mutable SubsetMemo<WordCost> memo_;
};

} // namespace guesswork
