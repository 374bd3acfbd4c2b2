#pragma once

#include "guesswork/simulation.h"

#include <array>
#include <span>

namespace guesswork {

/// Counts one thread's scores, wins and ties.
class Scoreboard {
public:
    explicit Scoreboard(std::size_t strategies);

    /// A row of scores per strategy, all for the same games.
    void add(std::span<const std::vector<Score>> rows);
    void addWrong(std::size_t strategy, Count games) { counters_[strategy].tally.wrong += games; }
    Results results() const;

private:
    static constexpr std::size_t denseScores = 256;
    /// Neighbouring games count apart, so that equal scores do not wait for each other's stores.
    static constexpr std::size_t lanes = 4;

    struct Counter {
        std::array<std::array<Count, lanes>, denseScores> dense{};
        Tally tally; ///< the wins, the wrong results and the other scores

        void add(std::span<const Score> scores);
        void add(Score score);
    };

    void addWins(std::span<const std::vector<Score>> rows);

    std::vector<Counter> counters_;
    Count ties_ = 0;
    std::vector<Count> beatsAll_; ///< addWins()'s flag for each game, kept to save allocating it
};

} // namespace guesswork
