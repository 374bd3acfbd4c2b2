#pragma once

#include "guesswork/analysis.h"
#include "guesswork/simulation.h"

#include <span>

namespace guesswork {

/// The shared algorithms walk the decision tree and play turn by turn. A built-in strategy that
/// knows a quicker way to the same result also derives from this; an empty result means it does
/// not.
class Shortcuts {
public:
    virtual ~Shortcuts() = default;

    /// All figures that are in reach, in place of the walk.
    virtual std::optional<Analysis> analyzeDirectly(const Task& /*task*/) const { return {}; }

    /// The most that can still be added to the score from here, for the adversary.
    virtual std::optional<Score> worstFrom(const Position& /*position*/,
                                           const Task& /*task*/) const {
        return {};
    }

    /// Plays scores.size() games of the batch's series, from number `first` on, with exactly the
    /// results of playing them turn by turn. False if it played none.
    virtual bool playBlock(const Batch& /*batch*/, Count /*first*/, std::span<Score> /*scores*/,
                           const Task& /*task*/) const {
        return false;
    }
};

} // namespace guesswork
