#include "number/interval_strategy.h"

#include "shared/random.h"

namespace guesswork {

bool IntervalStrategy::playBlock(const Batch& batch, Count first, std::span<Score> scores,
                                 const Task& task) const {
    for (Score& score : scores)
        score = playGame(batch, first++, task);
    return true;
}

Score IntervalStrategy::playGame(const Batch& batch, Count number, const Task& task) const {
    const Seed seed = seedOfGame(batch.seed, number);
    const Value secret = batch.secrets == SecretOrder::Each
                             ? game_->secretAt(number % game_->secretCount())
                             : game_->drawSecret(seed);
    Range interval = game_->range();
    std::optional<Turn> last;
    Score score = 0;
    do {
        task.check();
        const Value guess = guessInOwnGame(interval, last, seed, task);
        last = {guess, answerFor(secret, guess)};
        score += game_->cost(*last);
        interval = narrowed(interval, *last);
    } while (last->answer != Answer::Correct);
    return score;
}

SearchingStrategy::SearchingStrategy(const GamePtr& game)
    : IntervalStrategy(game), nodes_(2 * game->secretCount() + 1) {}

Value SearchingStrategy::guessInOwnGame(Range interval, std::optional<Turn> last, Seed seed,
                                        const Task& task) const {
    const Value beforeLowest = game().range().low - 1;
    std::atomic<std::int32_t>& node =
        nodes_[last ? 2 * (last->guess - beforeLowest) - (last->answer == Answer::Lower) : 0];
    // Threads that race here store the same guess.
    std::int32_t place = node.load(std::memory_order_relaxed);
    if (place == 0) {
        place = static_cast<std::int32_t>(guessIn(interval, seed, task) - beforeLowest);
        node.store(place, std::memory_order_relaxed);
    }
    return beforeLowest + place;
}

Value OddsStrategy::guessIn(Range interval, Seed /*seed*/, const Task& task) const {
    const Range ranks = odds().ranksIn(interval);
    if (ranks.empty())
        return interval.midpoint();
    return odds().numberAt(ranks.size() == 1 ? ranks.low : chooseRank(ranks, task));
}

} // namespace guesswork
