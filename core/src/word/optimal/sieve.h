#pragma once

#include "word/optimal/pattern_table.h"

#include <array>

namespace guesswork {

/// Finds, a block at a time, the guesses under which little weight collides. A secret collides if
/// an earlier one of the set gets the same pattern. This is where the search spends its time.
class CollisionSieve {
public:
    static constexpr std::size_t mostForPairs = 128;

    struct Survivors {
        std::array<std::uint32_t, PatternTable::blockSize / 32> lanes{}; ///< a bit for each guess
        std::array<WordCost, PatternTable::blockSize> colliding;         ///< only if isExact()
    };

    /// The limit is above 0.
    CollisionSieve(const PatternTable& table, SlotSet secrets, WordCost limit, ScoringPath path);

    /// If not, some guesses survive that reach the limit.
    bool isExact() const {
        return method_ == Method::Marks || (method_ == Method::Pairs && unit_ == 1);
    }

    /// Tries the block from guess `first` on; false if none survives.
    /// The limit is above 0, and no higher than it was at first.
    bool sift(std::size_t first, WordCost limit, Survivors& survivors) const;

private:
    enum class Method {
        Pairs, ///< compares all pairs with AVX2, and gives up when the whole block is at the limit
        Marks, ///< marks the patterns that occur, and adds up the marks
        None,  ///< lets every guess through
    };

    const PatternTable& table_;
    SlotSet secrets_;
    Method method_ = Method::None;
    /// For pairs, the weights are rounded down to bytes in this unit.
    WordCost unit_;
    std::array<std::uint8_t, mostForPairs> charges_{};
};

} // namespace guesswork
