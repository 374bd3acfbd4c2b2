#pragma once

#include "guesswork/simulation.h"
#include "model/engine.h"

namespace guesswork {

/// Plays the contenders' repeated games, on hidden secrets or against the adversary.
class RepeatedGames {
public:
    RepeatedGames(const GamePtr& game, const std::vector<Contender>& contenders,
                  bool againstAdversary);

    /// As Simulator::run().
    Results run(const Batch& batch, const Task& task = {}) const;

private:
    GamePtr game_;
    std::vector<Contender> contenders_;
    std::optional<Simulator> simulator_; ///< empty against the adversary
};

} // namespace guesswork
