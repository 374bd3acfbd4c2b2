#include "guesswork/simulation.h"

#include <benchmark/benchmark.h>

#include <array>
#include <cstdlib>

namespace guesswork {
namespace {

constexpr Count games = 16'000'000;
constexpr int numbers = 16;

void simulate(benchmark::State& state, std::string_view strategy) {
    while (state.KeepRunning()) {
        const GamePtr game = makeGame({.range = {0, numbers - 1}});
        const Simulator simulator(game, {makeStrategy(game, strategy)});
        benchmark::DoNotOptimize(simulator.run({.seed = 1, .games = games, .threads = 2}));
    }
}

/// One game at a time, as a first program would.
template <typename Guess>
void playOneByOne(benchmark::State& state, Guess guessIn) {
    while (state.KeepRunning()) {
        std::array<Count, numbers + 1> histogram{};
        for (Count game = 0; game < games; ++game) {
            const int secret = std::rand() % numbers;
            int low = 0;
            int high = numbers - 1;
            int score = 1;
            for (int guess = guessIn(low, high); guess != secret; guess = guessIn(low, high)) {
                if (guess < secret)
                    low = guess + 1;
                else
                    high = guess - 1;
                ++score;
            }
            ++histogram[score];
        }
        benchmark::DoNotOptimize(histogram);
    }
}

void randomFast(benchmark::State& state) {
    simulate(state, "random");
}

void randomPlain(benchmark::State& state) {
    playOneByOne(state, [](int low, int high) { return low + std::rand() % (high - low + 1); });
}

void binaryFast(benchmark::State& state) {
    simulate(state, "binary");
}

void binaryPlain(benchmark::State& state) {
    playOneByOne(state, [](int low, int high) { return (low + high) / 2; });
}

BENCHMARK(randomFast)->Name("random-games/fast");
BENCHMARK(randomPlain)->Name("random-games/plain");
BENCHMARK(binaryFast)->Name("binary-games/fast");
BENCHMARK(binaryPlain)->Name("binary-games/plain");

} // namespace
} // namespace guesswork
