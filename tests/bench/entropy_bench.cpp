#include "guesswork/strategy.h"
#include "shared/random.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <numeric>

namespace guesswork {
namespace {

constexpr Count numbers = 10'000;

Setup weightedSetup() {
    Setup setup{.range = {1, numbers}, .odds = {.kind = OddsKind::Weights}};
    Random random(1, 0);
    for (Count index = 0; index < numbers; ++index)
        setup.odds.weights.push_back(static_cast<double>(1 + random.below(1000)));
    return setup;
}

/// The odds are prepared once for a whole game, so that is not timed.
void entropyFast(benchmark::State& state) {
    const GamePtr game = makeGame(weightedSetup());
    const StrategyPtr strategy = makeStrategy(game, "entropy");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(strategy->guess(*game->start(), 0, {}));
}

void entropyFromWeightsFast(benchmark::State& state) {
    const Setup setup = weightedSetup();
    while (state.KeepRunning()) {
        const GamePtr game = makeGame(setup);
        benchmark::DoNotOptimize(makeStrategy(game, "entropy")->guess(*game->start(), 0, {}));
    }
}

void entropyPlain(benchmark::State& state) {
    const std::vector<double> weights = weightedSetup().odds.weights;
    while (state.KeepRunning()) {
        Value best = 0;
        double most = -1;
        for (auto guess = weights.begin(); guess != weights.end(); ++guess) {
            const double lower = std::accumulate(weights.begin(), guess, 0.0);
            const double higher = std::accumulate(guess + 1, weights.end(), 0.0);
            double bits = 0;
            for (const double weight : {lower, *guess, higher})
                if (const double chance = weight / (lower + *guess + higher); chance > 0)
                    bits -= chance * std::log2(chance);
            if (bits > most) {
                best = guess - weights.begin() + 1;
                most = bits;
            }
        }
        benchmark::DoNotOptimize(best);
    }
}

BENCHMARK(entropyFast)->Name("entropy-guess/fast");
BENCHMARK(entropyPlain)->Name("entropy-guess/plain");
BENCHMARK(entropyFromWeightsFast)->Name("entropy-guess-with-setup/fast");
BENCHMARK(entropyPlain)->Name("entropy-guess-with-setup/plain");

} // namespace
} // namespace guesswork
