#pragma once

#include "guesswork/analysis.h"
#include "guesswork/simulation.h"
#include "number/interval.h"
#include "shared/random.h"
#include "shared/shortcuts.h"
#include "shared_support.h"

#include <cmath>

namespace guesswork::testing {

using Chances = std::map<Score, double>;

inline Setup weighted(std::vector<double> weights, GameKind game = GameKind::Number) {
    const Range range{1, std::ssize(weights)};
    return {game, range, {.kind = OddsKind::Weights, .weights = std::move(weights)}};
}

/// Small whole weights, so with many ties and zeros.
inline std::vector<double> drawWeights(Seed seed, Count most) {
    Random random(seed, 0);
    std::vector<double> weights(1 + random.below(most));
    const Count kinds = 2 + random.below(12);
    for (double& weight : weights)
        weight = std::pow(static_cast<double>(random.below(kinds)), seed % 2 == 0 ? 1 : 4);
    weights[random.below(std::ssize(weights))] += 1;
    return weights;
}

inline bool near(double actual, double expected, double tolerance = 1e-12) {
    return std::abs(actual - expected) <= tolerance * std::abs(expected);
}

inline Analysis analysisOf(const Setup& setup, std::string_view strategy) {
    const GamePtr game = makeGame(setup);
    return analyze(*game, *makeStrategy(game, strategy));
}

inline std::vector<Value> guessesFor(const Setup& setup, std::string_view strategy, Value secret) {
    const GamePtr game = makeGame(setup);
    const Record record = play(*game, *makeStrategy(game, strategy), *secretKeeper(game, secret));
    std::vector<Value> guesses;
    guesses.reserve(record.steps.size());
    for (const Step& step : record.steps)
        guesses.push_back(step.turn.guess);
    return guesses;
}

inline PositionPtr positionAt(const Game& game, Range interval) {
    return game.start()
        ->after({interval.low - 1, Answer::Higher})
        ->after({interval.high + 1, Answer::Lower});
}

/// True if all three figures are those of these chances.
inline bool matches(const Analysis& analysis, const Chances& chances) {
    double mean = 0;
    for (const auto& [score, chance] : chances)
        mean += static_cast<double>(score) * chance;
    const auto same = [](const Outcome& outcome, const Chances::value_type& expected) {
        return outcome.score == expected.first && near(outcome.probability, expected.second);
    };
    return analysis.mean && std::abs(*analysis.mean - mean) <= 1e-12 * (1 + mean) &&
           analysis.worst == chances.rbegin()->first && analysis.distribution &&
           std::ranges::equal(*analysis.distribution, chances, same);
}

/// Follows every game that random guessing can play against one secret.
inline void addRandomGames(const Game& game, Range interval, Value secret, Score score,
                           double chance, Chances& chances) {
    chance /= static_cast<double>(interval.size());
    for (Value guess = interval.low; guess <= interval.high; ++guess) {
        const Turn turn{guess, answerFor(secret, guess)};
        if (guess == secret)
            chances[score + game.cost(turn)] += chance;
        else
            addRandomGames(game, narrowed(interval, turn), secret, score + game.cost(turn), chance,
                           chances);
    }
}

inline double chanceOfSecret(const Game& game, Value secret) {
    return game.start()->split(secret).find(Answer::Correct)->chance;
}

inline Chances chancesOfRandomGuessing(const Game& game) {
    const Range range = game.setup().range;
    Chances chances;
    for (Value secret = range.low; secret <= range.high; ++secret)
        if (const double chance = chanceOfSecret(game, secret); chance > 0)
            addRandomGames(game, range, secret, 0, chance, chances);
    return chances;
}

/// The scores of a batch, played turn by turn.
inline std::vector<Score> scoresByPlay(const GamePtr& game, const Strategy& strategy,
                                       const Batch& batch) {
    std::vector<Score> scores;
    for (Count number = batch.first; number < batch.first + batch.games; ++number) {
        const Seed seed = seedOfGame(batch.seed, number);
        const Value secret = batch.secrets == SecretOrder::Each
                                 ? game->secretAt(number % game->secretCount())
                                 : game->drawSecret(seed);
        scores.push_back(play(*game, strategy, *secretKeeper(game, secret), seed).score);
    }
    return scores;
}

/// True if the action gives up when it is told to stop at its first report of progress.
inline bool stopsMidway(const std::function<void(const Task&)>& action) {
    std::stop_source source;
    try {
        action({source.get_token(), [&](double) { source.request_stop(); }});
    } catch (const Cancelled&) {
        return true;
    }
    return false;
}

} // namespace guesswork::testing
