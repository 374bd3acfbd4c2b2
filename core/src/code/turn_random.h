#pragma once

#include "shared/random.h"

#include <span>

namespace guesswork {

/// Draws that are a pure function of a seed and the turns so far.
inline Random randomAfter(std::span<const Turn> turns, Seed seed) {
    for (const Turn& turn : turns) {
        const auto label =
            static_cast<std::uint64_t>(turn.answer) << 32 | static_cast<std::uint64_t>(turn.guess);
        seed = Random(seed, label).next64();
    }
    return {seed, turns.size()};
}

} // namespace guesswork
