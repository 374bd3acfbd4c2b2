#pragma once

#include "code/packed_code.h"

#include <span>

namespace guesswork {

/// The swaps of colours and of pegs that leave a position's candidates as they are. Guesses that
/// differ by such swaps split the candidates alike.
class CodeSymmetry {
public:
    CodeSymmetry(const Setup& setup, std::span<const Turn> turns,
                 std::span<const PackedCode> candidates);

    /// A lower code that splits alike, or the same code if none is seen.
    Value lowerTwin(Value code) const;
    /// Those that have no lower twin.
    std::vector<PackedCode> withoutTwins(std::span<const PackedCode> codes) const;

private:
    Value withLowestColors(Value code) const;

    int pegs_;
    ColorSet absent_;  ///< in no candidate
    ColorSet untried_; ///< in no guess, and not absent
    /// Pegs, left one first, that have been of one colour in each guess.
    std::vector<std::pair<int, int>> alikePegs_;
};

} // namespace guesswork
