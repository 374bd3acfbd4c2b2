#pragma once

#include "code/packed_code.h"
#include "guesswork/task.h"

#include <span>
#include <unordered_map>

namespace guesswork {

/// The colours that each peg can still hold.
using PegDomains = std::array<ColorSet, mostPegs>;

/// Constraint propagation. An answer says two things: how many colours the secret shares with the
/// guess, and how many pegs. Each rules out colours for pegs, which lets the other rule out more.
class PegPropagator {
public:
    PegPropagator(const Setup& setup, std::span<const Turn> turns, const Task& task);

    /// Takes out colours that no fitting code has there, until no rule takes out more.
    /// False if no code fits. With one colour left on each peg, true means that this code fits.
    bool narrow(PegDomains& domains) const;

    /// What is known before any search: narrows, and also tries each colour on each peg.
    /// All empty if it finds that no code fits.
    PegDomains startingDomains() const;

private:
    struct Clue {
        PegDomains pegs{};
        ColorBag colors;
        int placed = 0;
        int shared = 0;
    };
    /// The ways to fill up a bag so that it shares the right number of colours with every guess.
    struct Completions {
        ColorSet addable = 0; ///< the colours that any of them adds
        ColorBag least;       ///< what they all end up with
    };

    bool canShareRightly(ColorBag bag) const;
    Completions complete(ColorBag bag, const Task& task);
    bool narrowByPlaces(const Clue& clue, PegDomains& domains) const;
    bool narrowByColors(PegDomains& domains) const;

    int pegs_;
    int colors_;
    bool distinct_;
    std::vector<Clue> clues_;
    /// By ColorBag::bits(), for bags that are not full: at most 50,388 on the largest board.
    std::unordered_map<std::uint64_t, Completions> completions_;
};

} // namespace guesswork
