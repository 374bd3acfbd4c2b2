#pragma once

#include "guesswork/types.h"

#include <algorithm>

namespace guesswork {

constexpr Range overlap(Range a, Range b) {
    return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

/// What is left of an interval after a turn. Empty if the answer cannot be true.
constexpr Range narrowed(Range interval, Turn turn) {
    switch (turn.answer) {
    case Answer::Lower:
        return overlap(interval, {interval.low, turn.guess - 1});
    case Answer::Correct:
        return overlap(interval, {turn.guess, turn.guess});
    case Answer::Higher:
        return overlap(interval, {turn.guess + 1, interval.high});
    default:
        return {};
    }
}

constexpr Answer answerFor(Value secret, Value guess) {
    if (secret == guess)
        return Answer::Correct;
    return secret < guess ? Answer::Lower : Answer::Higher;
}

} // namespace guesswork
