#pragma once

#include "shared/scoring_path.h"
#include "word/optimal/contest.h"

namespace guesswork {

/// A word's place in a PatternTable. The secrets come first, the heavier before the lighter.
using Slot = std::uint16_t;
/// Secrets, ascending.
using SlotSet = std::span<const Slot>;

/// The pattern of every guess against every secret that has weight. A secret's row holds a byte for
/// each guess, followed for words of over five symbols by a second byte for each.
class PatternTable {
public:
    /// Rows are filled up to a multiple of this with guesses that split nothing.
    static constexpr std::size_t blockSize = 128;

    PatternTable(const Lexicon& lexicon, ScoringPath path, const Task& task);

    std::size_t guesses() const { return words_.size(); }
    std::size_t patterns() const { return patterns_; }
    std::size_t secrets() const { return weights_.size(); }
    WordId wordIn(Slot slot) const { return words_[slot]; }
    Slot slotOf(WordId word) const { return slots_[word]; }

    bool isEven() const { return isEven_; }
    /// A whole number above 0, and 1 with even odds.
    WordCost weight(Slot secret) const { return weights_[secret]; }
    WordCost weight(SlotSet secrets) const;
    /// How far two costs may differ only because the weights were made whole.
    WordCost rounding(SlotSet secrets) const { return isEven_ ? 0 : 4 * std::ssize(secrets); }

    const std::uint8_t* row(Slot secret) const { return &bytes_[secret * rowSize_]; }
    /// Where in a row the second bytes begin; 0 if there are none.
    std::size_t highBytes() const { return highBytes_; }
    std::size_t pattern(Slot secret, Slot guess) const {
        const std::uint8_t* low = row(secret) + guess;
        return highBytes_ == 0 ? *low : *low + 256 * low[highBytes_];
    }

private:
    void orderWords(const Lexicon& lexicon);
    void fillRows(const Lexicon& lexicon, ScoringPath path, const Task& task);

    bool isEven_;
    std::size_t patterns_;
    std::vector<WordId> words_;
    std::vector<Slot> slots_;
    std::vector<WordCost> weights_;
    std::size_t highBytes_ = 0;
    std::size_t rowSize_ = 0;
    std::unique_ptr<std::uint8_t[]> storage_;
    std::uint8_t* bytes_ = nullptr; ///< the first cache line of the storage
};

} // namespace guesswork
