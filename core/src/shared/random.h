#pragma once

#include "guesswork/types.h"

#include <limits>

namespace guesswork {

/// Counter-based draws: a pure function of a seed and a label, the same on every platform.
/// It works in 32-bit words so that many games can draw side by side in vector registers.
/// Saved lessons replay through it, so tests pin its values.
class Random {
public:
    /// Labels that keep the draws of one seed apart. Positions count up from 0.
    static constexpr std::uint64_t secretLabel = 0xFFFF'FFFF'0000'0000;
    static constexpr std::uint64_t firstLieLabel = 0xFFFF'FFFE'0000'0000;
    static constexpr std::uint64_t keyStep = 0x9E37'79B9'7F4A'7C15;

    constexpr Random(Seed seed, std::uint64_t label)
        : key_(seed + (label >> 32) * 0xD1B5'4A32'D192'ED03),
          counter_(static_cast<std::uint32_t>(label)) {}

    static constexpr std::uint32_t word(std::uint32_t keyLow, std::uint32_t keyHigh,
                                        std::uint32_t counter) {
        return mix(mix(counter ^ keyLow) + keyHigh);
    }

    constexpr std::uint32_t next32() {
        key_ += keyStep;
        return word(static_cast<std::uint32_t>(key_), static_cast<std::uint32_t>(key_ >> 32),
                    counter_);
    }

    constexpr std::uint64_t next64() {
        const std::uint64_t high = next32();
        return high << 32 | next32();
    }

    /// Evenly from [0, 1).
    constexpr double fraction() { return static_cast<double>(next64() >> 11) * 0x1p-53; }

    /// Evenly from 0 to bound − 1, with no bias.
    constexpr Count below(Count bound) {
        const auto size = static_cast<std::uint64_t>(bound);
        if (size > std::numeric_limits<std::uint32_t>::max()) {
            const std::uint64_t surplus = (0 - size) % size;
            std::uint64_t draw = next64();
            while (draw < surplus)
                draw = next64();
            return static_cast<Count>(draw % size);
        }
        // Lemire, "Fast random integer generation in an interval" (2019).
        const auto size32 = static_cast<std::uint32_t>(size);
        std::uint64_t product = next32() * size;
        while (static_cast<std::uint32_t>(product) < size32 &&
               static_cast<std::uint32_t>(product) < (0 - size32) % size32)
            product = next32() * size;
        return static_cast<Count>(product >> 32);
    }

private:
    // The constants are those of Wellons's "lowbias32" hash.
    static constexpr std::uint32_t mix(std::uint32_t bits) {
        bits = (bits ^ (bits >> 16)) * 0x7FEB'352DU;
        bits = (bits ^ (bits >> 15)) * 0x846C'A68BU;
        return bits ^ (bits >> 16);
    }

    std::uint64_t key_;
    std::uint32_t counter_;
};

/// The seed of one game of a series: it draws the secret, the lies and any chance guesses.
constexpr Seed seedOfGame(Seed series, Count index) {
    // Scrambled first, or neighbouring seeds would play the same games in another order.
    const Seed key = Random(series, Random::secretLabel + 1).next64();
    return Random(key, static_cast<std::uint64_t>(index)).next64();
}

} // namespace guesswork
