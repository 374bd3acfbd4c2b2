#pragma once

#include "guesswork/simulation.h"

namespace guesswork {

/// The repeated games so far, in memory that does not grow with their number.
struct Played {
    struct Figures {
        double mean = 0;
        double squares = 0; ///< summed squared distances from the mean
        Score worst = 0;
    };
    Count games = 0;
    Score bucket = 1; ///< the histograms count scores in buckets of this width
    Results results;
    std::vector<Figures> figures; ///< per contender, from the scores themselves

    void add(const Results& more);
    /// Half the width of a mean's 95% interval; empty for fewer than two games.
    std::optional<double> margin(std::size_t contender) const;
};

/// How two strategies did against each other, whatever the rest did.
struct Pairing {
    std::size_t first = 0;
    std::size_t second = 0;
    Count firstWins = 0;
    Count secondWins = 0;
    Count ties = 0;
};
/// A with B, A with C, B with C, and so on.
std::vector<Pairing> pairingsOf(const Results& results);

/// Whether the games met every secret equally often and left nothing to chance. Their mean is then
/// exact, and has no interval.
bool isExactRun(const Game& game, const Strategy& strategy, SecretOrder order, Count games);
/// Whether the secrets come otherwise than the odds would draw them.
bool ignoresOdds(const Setup& setup, SecretOrder order);

} // namespace guesswork
