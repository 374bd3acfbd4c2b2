#pragma once

#include "number/odds/wide_real.h"

#include <numbers>

namespace guesswork {

/// −log₂ of the chance of `part` against all the `rest`. The part has weight.
inline WideReal surprise(WideReal part, WideReal rest) {
    const WideReal against = rest / part;
    if (against < WideReal(0x1p-64))
        return against * WideReal(std::numbers::log2e);
    if (against > WideReal(0x1p64))
        return WideReal(against.log2());
    return WideReal(std::log1p(against.toDouble()) * std::numbers::log2e);
}

/// The entropy of an answer that is one of three with these weights, not all 0.
inline WideReal answerBits(WideReal lower, WideReal correct, WideReal higher) {
    const auto term = [](WideReal part, WideReal rest) {
        return part.isZero() ? part : part * surprise(part, rest);
    };
    // Summed so that a guess and its mirror image get the very same figure.
    const WideReal wrong = lower + higher;
    return (term(lower, correct + higher) + term(higher, correct + lower) + term(correct, wrong)) /
           (wrong + correct);
}

} // namespace guesswork
