#pragma once

#include "shared/computed_once.h"
#include "word/facts.h"
#include "word/guess_blocks.h"
#include "word/optimal/contest.h"

namespace guesswork {

class WordSearch;

/// What a WordList holds, and what has been worked out about it.
struct Lexicon {
    int length = 0;
    std::u32string text; ///< all the words in a row
    /// The same with the secrets' symbols numbered from 1, and 0 for any other.
    std::vector<std::uint16_t> symbols;
    std::vector<Value> secrets;
    std::vector<double> weights; ///< by word
    double heaviest = 0;
    bool hasOdds = false;
    std::optional<GuessBlocks> allGuesses;

    ComputedOnce<std::vector<double>> openingBitsLeft;
    ComputedOnce<std::shared_ptr<const WordSearch>> search;
    mutable Contest openings;

    std::size_t size() const { return weights.size(); }
    std::u32string_view word(std::size_t id) const {
        return std::u32string_view(text).substr(id * length, length);
    }
    /// Scaled so that no sum overflows.
    double odds(std::size_t id) const { return weights[id] / heaviest; }
};

/// Throws Error unless the word has that many symbols.
void requireWordLength(std::u32string_view word, int length);

} // namespace guesswork
