#include "../core/pay_reference.h"
#include "pay/cost_table.h"

#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

constexpr Range range{1, 2000};

void costFast(benchmark::State& state) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(CostTable(range, {}).cost(range));
}

void costPlain(benchmark::State& state) {
    while (state.KeepRunning())
        benchmark::DoNotOptimize(testing::CubicCosts(range).cost(range));
}

BENCHMARK(costFast)->Name("min-cost/fast");
BENCHMARK(costPlain)->Name("min-cost/plain");

} // namespace
} // namespace guesswork
