#pragma once

#include "code/rules.h"

#include <array>

namespace guesswork {

/// How many pegs there are of each colour. Five bits a colour leave one to borrow from, so that
/// all colours are compared at once (Warren, "Hacker's Delight", 2-18).
class ColorBag {
public:
    constexpr ColorBag() = default;

    constexpr ColorBag with(int color) const {
        return ColorBag(bits_ + (std::uint64_t{1} << 5 * color));
    }
    constexpr int count(int color) const { return static_cast<int>(bits_ >> 5 * color & 15); }
    constexpr int size() const { return static_cast<int>(bits_ * ones >> 55 & 31); }
    constexpr std::uint64_t bits() const { return bits_; }

    /// The lesser count of each colour.
    constexpr ColorBag sharedWith(ColorBag other) const {
        const std::uint64_t notLess = ((bits_ | ones << 4) - other.bits_) & ones << 4;
        return ColorBag(bits_ ^ ((bits_ ^ other.bits_) & (notLess - (notLess >> 4))));
    }

private:
    static constexpr std::uint64_t ones = 0x0084'2108'4210'8421;

    constexpr explicit ColorBag(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = 0;
};

/// A code made ready for scoring.
struct PackedCode {
    Value code = 0;
    ColorBag colors;
};

constexpr PackedCode packCode(int pegs, Value code) {
    ColorBag colors;
    for (int peg = 0; peg < pegs; ++peg)
        colors = colors.with(pegColor(code, pegs, peg));
    return {code, colors};
}

constexpr Answer packedAnswer(int pegs, PackedCode secret, PackedCode guess) {
    constexpr std::uint32_t ones = 0x1111'1111;
    auto differing = static_cast<std::uint32_t>(secret.code ^ guess.code);
    differing |= differing >> 1;
    differing |= differing >> 2;
    const int placed = pegs - static_cast<int>((differing & ones) * ones >> 28);
    return pegAnswer(placed, secret.colors.sharedWith(guess.colors).size() - placed);
}

/// How many secrets give each answer, by the answer's value.
using AnswerCounts =
    std::array<std::uint32_t, static_cast<std::size_t>(pegAnswer(mostPegs, 0)) + 1>;

} // namespace guesswork
