#pragma once

#include "word/facts.h"
#include "word/pattern.h"

#include <mutex>

namespace guesswork {

/// The guesses that it takes to find each of a set of secrets, times its weight, added up.
using WordCost = std::int64_t;
constexpr WordCost anyWordCost = WordCost{1} << 62;

/// The race of all guesses for one set of secrets. Its winner does not depend on the order in which
/// they are settled. Safe to share between threads.
class Contest {
public:
    struct Entrant {
        bool cannotWin = false;
        WordId word = 0;

        /// As the tie rule has it.
        auto operator<=>(const Entrant&) const = default;
    };

    /// Does nothing if it has begun. Costs within `rounding` are ties.
    void begin(std::size_t words, WordCost weight, WordCost rounding);
    /// The cost below which this guess matters; 0 once it is settled.
    WordCost limitFor(Entrant entrant) const;
    /// With its exact cost, or none if that is not below its limit.
    void settle(Entrant entrant, std::optional<WordCost> cost);
    /// No guess that is still open matters.
    void finish();

    OpeningProof standing() const;

private:
    struct Result {
        WordCost cost = 0;
        Entrant entrant;
    };

    mutable std::mutex mutex_;
    WordCost weight_ = 0;
    WordCost rounding_ = 0;
    std::vector<bool> isSettled_;
    Count settled_ = 0;
    WordCost least_ = anyWordCost;
    std::vector<Result> leaders_; ///< within rounding of the least, by the tie rule
};

} // namespace guesswork
