#pragma once

#include "word/optimal/pattern_table.h"

#include <array>

namespace guesswork {

/// Finds the guesses under which little weight collides. A secret collides if an earlier one of the
/// set gets the same pattern. With AVX2 it compares all pairs of secrets, for a block of guesses at
/// once, and gives the block up as soon as all of them have reached the limit. Without, or for a
/// set that is too large for that to pay, it lets every guess through.
class CollisionSieve {
public:
    static constexpr std::size_t mostSecrets = 255;

    struct Survivors {
        std::array<std::uint32_t, PatternTable::blockSize / 32> lanes{}; ///< a bit for each guess
        /// How far each stays below the limit, if isExact().
        std::array<std::uint8_t, PatternTable::blockSize> room{};
    };

    /// The limit is above 0.
    CollisionSieve(const PatternTable& table, SlotSet secrets, WordCost limit, ScoringPath path);

    /// Uneven weights are rounded down to bytes, so that some guesses survive which should not.
    bool isExact() const { return isActive_ && unit_ == 1; }

    /// Moves `first` on to the next block that has survivors; false if there is none.
    /// The limit is no higher than it was at first.
    bool sift(std::size_t& first, WordCost limit, Survivors& survivors) const;

private:
    const PatternTable& table_;
    SlotSet secrets_;
    WordCost unit_;
    bool isActive_ = false;
    std::array<std::uint8_t, mostSecrets> charges_{};
};

} // namespace guesswork
