#include "model/repeated_games.h"

#include "shared/random.h"
#include "shared/scoreboard.h"

#include <algorithm>

namespace guesswork {

RepeatedGames::RepeatedGames(const GamePtr& game, const std::vector<Contender>& contenders,
                             bool againstAdversary)
    : game_(game), contenders_(contenders) {
    if (againstAdversary)
        return;
    std::vector<StrategyPtr> strategies(contenders.size());
    std::ranges::transform(contenders, strategies.begin(), &Contender::strategy);
    simulator_.emplace(game, std::move(strategies));
}

Results RepeatedGames::run(const Batch& batch, const Task& task) const {
    if (simulator_)
        return simulator_->run(batch, task);
    Scoreboard board(contenders_.size());
    std::vector<std::vector<Score>> scores(contenders_.size(), std::vector<Score>(1));
    for (Count game = 0; game < batch.games; ++game) {
        task.check();
        for (std::size_t index = 0; index < scores.size(); ++index) {
            const Contender& contender = contenders_[index];
            // A fixed strategy and its adversary play the same game every time.
            if (game == 0 || !contender.strategy->isFixed())
                scores[index].front() =
                    play(*game_, *contender.strategy, *contender.adversary,
                         seedOfGame(batch.seed, batch.first + game), {}, task.silent())
                        .score;
        }
        board.add(scores);
    }
    return board.results();
}

} // namespace guesswork
