#include "noisy/facts.h"

#include "noisy/position.h"
#include "shared/split.h"

namespace guesswork {

double channelCapacity(double noise) {
    return 1 - binaryEntropy(noise);
}

double posteriorChance(const Position& position, Range numbers) {
    return NoisyPosition::of(position).chanceOf(numbers);
}

Value posteriorQuantile(const Position& position, double share) {
    return NoisyPosition::of(position).posterior().reaching(share);
}

std::optional<Likeliest> likeliestNumber(const Position& position) {
    if (!position.isPossible())
        return {};
    const Value number = NoisyPosition::of(position).posterior().likeliest();
    return Likeliest{number, posteriorChance(position, {number, number})};
}

Count leadOfYes(const Position& position, Value question) {
    return NoisyPosition::of(position).posterior().leadOfYes(question);
}

} // namespace guesswork
