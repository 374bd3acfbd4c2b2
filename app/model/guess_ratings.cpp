#include "model/guess_ratings.h"

#include "model/frame.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

const Option* GuessRatings::find(Value guess) const {
    const auto match = std::ranges::find(options, guess, &Option::guess);
    return match == options.end() ? nullptr : &*match;
}

Option rateGuess(const Position& position, Value guess, const Task& task) {
    Option option{guess, position.split(guess, task)};
    option.bitsLeft = std::max(0.0, position.bitsLeft(task) - option.split.information);
    return option;
}

double noiseOf(const Split& split) {
    return split.bits - split.information;
}

namespace {

constexpr Count mostOnALine = 256;
constexpr std::size_t mostRanked = 7;

bool sameBits(double one, double other) {
    return std::abs(one - other) <= 1e-12 * std::max(one, other);
}

void rateAlongLine(GuessRatings& ratings, const Engine& engine, const Task& task) {
    const Position& position = *ratings.position;
    const auto ranked = position.bestGuesses(2, task);
    const bool evenOdds = !hasOdds(engine.setup()) && engine.shape().truthful;
    for (const RatedGuess& rated : ranked) {
        // Doubles cannot tell the middle of a long, odd interval from its neighbour.
        const bool tied = evenOdds ? position.guessCount() % 2 == 0
                                   : sameBits(rated.information, ranked.front().information);
        if (ratings.best.empty() || tied)
            ratings.best.push_back(rated.guess);
    }
    std::vector<Value> guesses = ratings.best;
    if (ratings.chosen)
        guesses.push_back(*ratings.chosen);

    Range places{0, position.guessCount() - 1};
    if (const auto focus = engine.ui->maths.focus(position)) {
        const auto [lowest, highest] = std::ranges::minmax(guesses);
        const Value first = position.guessAt(0);
        places = {std::max(places.low, std::min(focus->low, lowest) - first),
                  std::min(places.high, std::max(focus->high, highest) - first)};
    }
    const Count count = places.size();
    const Count points = std::min(count, mostOnALine);
    ratings.complete = points == count;
    for (Count point = 0; point < points; ++point)
        guesses.push_back(
            position.guessAt(places.low + point * (count - 1) / std::max<Count>(points - 1, 1)));
    std::ranges::sort(guesses);
    guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
    for (const Value guess : guesses)
        ratings.options.push_back(rateGuess(position, guess, task));
}

void rateByRank(GuessRatings& ratings, const Task& task) {
    const Position& position = *ratings.position;
    std::vector<std::pair<RatedGuess, Count>> kinds;
    for (const RatedGuess& rated : position.bestGuesses(position.guessCount(task), task)) {
        if (kinds.empty() || std::abs(kinds.back().first.information - rated.information) > 1e-9)
            kinds.emplace_back(rated, 0);
        ++kinds.back().second;
        if (rated.guess == ratings.chosen)
            kinds.back().first = rated;
    }
    for (std::size_t rank = 0; rank < kinds.size(); ++rank) {
        const Value guess = kinds[rank].first.guess;
        if (rank + 1 < mostRanked || rank + 1 == kinds.size() || guess == ratings.chosen) {
            ratings.options.push_back(rateGuess(position, guess, task));
            ratings.options.back().alike = kinds[rank].second;
        }
    }
    if (ratings.chosen && !ratings.find(*ratings.chosen))
        ratings.options.push_back(rateGuess(position, *ratings.chosen, task));
    std::ranges::stable_sort(ratings.options, std::greater{},
                             [](const Option& option) { return option.split.information; });
    if (!ratings.options.empty())
        ratings.best = {ratings.options.front().guess};
}

void rateOptions(GuessRatings& ratings, const Frame& frame, const Task& task) {
    const Engine& engine = *frame.engine;
    const Scene& scene = *frame.scene;
    const Line& line = frame.line();
    const PlayedTurn* turn = line.hasEnded() ? line.lastAnswered() : line.openGuess();
    ratings.position = turn ? turn->before : line.position();
    if (turn)
        ratings.chosen = turn->move.guess;
    if (!ratings.position->found())
        engine.shape().onALine ? rateAlongLine(ratings, engine, task) : rateByRank(ratings, task);

    // A number that is merely named may not be the one that was hidden.
    const auto found = line.position()->found();
    const auto secret = found && line.secret ? line.secret : found;
    const bool byHand = std::ranges::any_of(line.turns, [](auto& t) { return t->move.byHand; });
    if (secret && byHand)
        ratings.aiGame =
            play(*engine.game, engine.strategy(),
                 *secretKeeper(engine.game, *secret, scene.play.seed, scene.play.lieAt),
                 scene.play.seed, {}, task);
}

} // namespace

GuessRatings buildRatings(const Frame& frame, const Task& task) {
    GuessRatings ratings;
    if (!frame.comparing())
        rateOptions(ratings, frame, task);
    frame.ui().maths.addDetails(ratings, frame, task);
    return ratings;
}

} // namespace guesswork
