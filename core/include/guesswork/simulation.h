#pragma once

#include "guesswork/strategy.h"

#include <map>

namespace guesswork {

enum class SecretOrder { Random, Each };

/// The games numbered first to first + games − 1 of the endless series that a seed stands for.
struct Batch {
    Seed seed = 0;
    Count games = 1000;
    SecretOrder secrets = SecretOrder::Random;
    Count first = 0; ///< 0 or more
    int threads = 0; ///< 0 for one per core; never changes the result
};

/// How one strategy did.
struct Tally {
    std::map<Score, Count> histogram;
    Count wins = 0;  ///< games in which it alone scored lowest
    Count wrong = 0; ///< games in which it named another number than the secret
    /// For each strategy of the run, the games in which this one scored lower than that one.
    std::vector<Count> winsOver{};

    Count games() const;
    double mean() const;
    /// Half the width of the mean's 95% interval; empty for fewer than two games.
    std::optional<double> margin() const;
};

struct Results {
    std::vector<Tally> tallies; ///< one per strategy
    Count ties = 0;             ///< games that nobody won alone

    void add(const Results& more);
};

/// Plays every game that it counts; all strategies meet the same secrets.
/// It keeps the decisions of fixed strategies from one run to the next, in bounded memory.
class Simulator {
public:
    Simulator(GamePtr game, std::vector<StrategyPtr> strategies);
    ~Simulator();

    /// Runs may overlap on different threads.
    Results run(const Batch& batch, const Task& task = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace guesswork
