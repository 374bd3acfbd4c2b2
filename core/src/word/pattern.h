#pragma once

#include "guesswork/types.h"

#include <span>
#include <string_view>

namespace guesswork {

/// The value of a listed word.
using WordId = std::uint16_t;
using WordIds = std::span<const WordId>;

/// The marks of an answer as a number in base 3, the first place highest.
using Pattern = std::uint16_t;

constexpr std::size_t patternCount(int length) {
    return length == 0 ? 1 : 3 * patternCount(length - 1);
}

constexpr int firstWordAnswer = 16;

constexpr Answer answerOfPattern(std::size_t pattern) {
    return static_cast<Answer>(firstWordAnswer + pattern);
}

Pattern patternOf(std::u32string_view secret, std::u32string_view guess);

} // namespace guesswork
