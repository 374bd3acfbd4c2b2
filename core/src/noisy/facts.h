#pragma once

#include "guesswork/game.h"

// What the program shows of the noisy game beyond the shared idea.
namespace guesswork {

/// 1 − H₂(noise): the most information that any question can have.
double channelCapacity(double noise);

/// The chance that the secret is one of these. Takes O(log n), so it suits the bins of a chart.
double posteriorChance(const Position& position, Range numbers);

/// The first number at which the running chance reaches this share. The position is possible.
Value posteriorQuantile(const Position& position, double share);

struct Likeliest {
    Value number = 0; ///< the lowest of equals
    double chance = 0;
};
/// Empty once the answers contradict each other, which they can only with no noise.
std::optional<Likeliest> likeliestNumber(const Position& position);

/// How many more times this question was answered yes than no.
Count leadOfYes(const Position& position, Value question);

} // namespace guesswork
