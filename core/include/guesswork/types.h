#pragma once

#include <compare>
#include <cstdint>

namespace guesswork {

/// A guess or a secret: a number, or a code with four bits to a peg and the first peg highest.
/// Setup says what it is in the other games.
using Value = std::int64_t;
using Count = std::int64_t;
/// Guesses made, questions asked or money paid. Lower is better.
using Score = std::int64_t;
using Seed = std::uint64_t;

/// The whole numbers from low to high, both included.
struct Range {
    Value low = 0;
    Value high = -1;

    constexpr bool empty() const { return high < low; }
    constexpr Count size() const { return empty() ? 0 : high - low + 1; }
    constexpr bool contains(Value value) const { return low <= value && value <= high; }
    /// Rounded toward minus infinity.
    constexpr Value midpoint() const { return low + (high - low) / 2; }
    auto operator<=>(const Range&) const = default;
};

/// Higher means that the secret is higher than the guess. A game with other answers numbers its own
/// from 16 up, as code breaking does with pegAnswer(), so those of two games may coincide.
enum class Answer : std::uint16_t { Lower, Correct, Higher, No, Yes };

/// The answer "1A2B": pegs in the right place, then right symbols in the wrong place.
constexpr Answer pegAnswer(int placed, int misplaced) {
    return static_cast<Answer>(16 * (placed + 1) + misplaced);
}
/// Whether it is none of the five above.
constexpr bool isPegAnswer(Answer answer) {
    return answer >= pegAnswer(0, 0);
}
constexpr int placedPegs(Answer answer) {
    return static_cast<int>(answer) / 16 - 1;
}
constexpr int misplacedPegs(Answer answer) {
    return static_cast<int>(answer) % 16;
}

struct Turn {
    Value guess = 0;
    Answer answer = Answer::Correct;
    auto operator<=>(const Turn&) const = default;
};

} // namespace guesswork
