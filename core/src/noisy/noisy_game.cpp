#include "noisy/position.h"
#include "noisy/strategies.h"
#include "number/interval_position.h"
#include "number/odds/weights.h"
#include "shared/range_check.h"
#include "shared/range_game.h"

#include <array>

namespace guesswork {
namespace {

constexpr Count mostNoisyNumbersWithOdds = 100'000;
constexpr Count mostQuestions = 100'000;

class NoisyGame final : public GreaterThanGame {
public:
    NoisyGame(const Setup& rules, const std::shared_ptr<const WeightTree>& odds)
        : GreaterThanGame(rules, std::make_shared<NoisyPosition>(rules, odds)),
          prior_(rules.range, odds) {}

    Value drawSecret(Seed seed) const override { return prior_.drawCandidate(seed, {}); }

private:
    IntervalPosition prior_;
};

GamePtr makeNoisyGame(const Setup& setup, const Task& task) {
    return std::make_shared<NoisyGame>(setup, oddsOverRange(setup, task));
}

std::optional<Error> refuseIfLong(const Setup& setup, double questions, std::string_view name) {
    if (setup.range.size() == 1 || questions <= mostQuestions)
        return {};
    const auto about = static_cast<Count>(std::ceil(std::min(questions, 1e18)));
    return Error(Problem::TooManyQuestions, about, {0, mostQuestions}, std::string(name));
}

void validateLength(const Setup& setup) {
    const double mostBits = std::log2(static_cast<double>(setup.range.size()));
    if (questionsByEntropy(setup, mostBits) <= mostQuestions)
        return;
    // The odds are worked out only where they may save the setup.
    const NoisyPosition start(setup, oddsOverRange(setup, {}));
    const double questions = start.found() ? 0 : questionsByEntropy(setup, start.bitsLeft({}));
    if (const std::optional<Error> refusal = refuseIfLong(setup, questions, {}))
        throw Error(*refusal);
}

void validateNoisy(const Setup& setup) {
    validateRange(setup.range, numberBounds);
    if (hasUnevenOdds(setup) && setup.range.size() > mostNoisyNumbersWithOdds)
        throw Error(Problem::TooManyForOdds, setup.range.size(), {1, mostNoisyNumbersWithOdds});
    validateOdds(setup.odds, setup.range);
    if (!(setup.noise >= 0 && setup.noise < 0.5))
        throw Error(Problem::BadNoise);
    if (!(setup.confidence > 0.5 && setup.confidence < 1))
        throw Error(Problem::BadConfidence);
    validateLength(setup);
}

std::optional<Error> refuseLongRepeating(const Setup& setup, std::string_view name) {
    return refuseIfLong(setup, questionsByRepeating(setup), name);
}

// Any question may be worth asking again, so only a game far longer than any mean shows a fault.
bool isNotOverlong(const Position& /*position*/, std::span<const Turn> history, Value /*guess*/) {
    return std::ssize(history) < 20 * mostQuestions;
}

Deceit noiseOf(const Setup& setup) {
    return {setup.noise > 0 ? anyLies : 0, setup.noise};
}

constexpr std::array noisyRows{
    StrategyRow{"entropy", upTo<anySize>, makeNoisyEntropy},
    StrategyRow{"repeat", upTo<anySize>, makeNoisyRepeat, refuseLongRepeating},
};

} // namespace

GameModule noisyModule() {
    return {.validate = validateNoisy,
            .secretCount = rangeSize,
            .make = makeNoisyGame,
            .strategies = noisyRows,
            .isSecret = isInRange,
            .isGuess = GreaterThanGame::isQuestion,
            .secrets = wholeRange,
            .guesses = wholeRange,
            .hasOdds = hasUnevenOdds,
            .deceit = noiseOf,
            .makesProgress = isNotOverlong,
            .endsInDoubt = true};
}

} // namespace guesswork
