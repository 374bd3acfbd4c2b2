#include "model/guess_ratings.h"

#include "model/frame.h"

#include <algorithm>

namespace guesswork {

const Option* GuessRatings::find(Value guess) const {
    const auto match = std::ranges::find(options, guess, &Option::guess);
    return match == options.end() ? nullptr : &*match;
}

Option rateGuess(const Position& position, Value guess, const Task& task) {
    Option option{guess, position.split(guess, task)};
    // A guess that settles everything must not seem to leave a rounding error's worth.
    constexpr double rounding = 1e-12;
    const double before = position.bitsLeft(task);
    const double left = before - option.split.information;
    option.bitsLeft = left > rounding * before ? left : 0;
    return option;
}

double noiseOf(const Split& split) {
    return split.bits - split.information;
}

namespace {

void rateOptions(GuessRatings& ratings, const Frame& frame, const Task& task) {
    const Engine& engine = *frame.engine;
    const Scene& scene = *frame.scene;
    const Line& line = frame.line();
    const PlayedTurn* turn = line.hasEnded() ? line.lastAnswered() : line.openGuess();
    ratings.position = turn ? turn->before : line.position();
    if (turn)
        ratings.chosen = turn->move.guess;
    if (!ratings.position->found())
        frame.ui().chart.rate(ratings, frame.setup(), task);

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
