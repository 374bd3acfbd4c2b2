#pragma once

#include "code/packed_code.h"
#include "shared/scoring_path.h"

#include <span>

namespace guesswork {

/// Guesses side by side, one to each byte of a vector register.
struct alignas(32) GuessBlock {
    static constexpr int lanes = 32;
    using Bytes = std::array<std::uint8_t, lanes>;

    std::array<Bytes, mostPegs> pegColors{};
    std::array<Bytes, mostColors> colorCounts{};
    std::array<PackedCode, lanes> guesses{};
    int size = 0;
};

std::vector<GuessBlock> blocksOf(int pegs, std::span<const PackedCode> guesses);

/// Bit i stands for lane i.
using LaneSet = std::uint32_t;

/// Splits one set of secrets by a block of guesses at a time. Most sets in a decision tree are
/// small, so the lanes hold guesses rather than secrets. Its arguments must outlive it.
class BlockScorer {
public:
    BlockScorer(int pegs, std::span<const Answer> answers, std::span<const PackedCode> secrets,
                ScoringPath path = ScoringPath::Fastest);

    /// The lanes whose guess leaves no part above `largestPart`. The others are abandoned.
    LaneSet split(const GuessBlock& block, std::uint32_t largestPart);

    /// For a lane that the last split() returned; `part` is an index into the answers.
    std::uint32_t partSize(int lane, std::size_t part) const { return sizes_[part][lane]; }

private:
    /// A secret's colours, each in all four bytes so that a load alone broadcasts it.
    struct WideSecret {
        std::array<std::uint32_t, mostPegs> colors{};
        std::array<std::uint32_t, mostPegs> earlierOfColor{};
        bool hasNewBag = true; ///< else it has the colours of the secret before, in another order
    };

    LaneSet splitPortably(const GuessBlock& block, std::uint32_t largestPart);
    LaneSet splitWithAvx2(const GuessBlock& block, std::uint32_t largestPart);

    int pegs_;
    std::span<const Answer> answers_;
    std::span<const PackedCode> secrets_;
    std::vector<WideSecret> wideSecrets_; ///< empty on the portable path
    std::vector<std::size_t> partOrder_;  ///< those that tend to be too large drift to the front
    std::vector<std::array<std::uint32_t, GuessBlock::lanes>> sizes_;
};

} // namespace guesswork
