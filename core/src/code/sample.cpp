#include "code/sample.h"

#include "code/code_search.h"
#include "code/turn_random.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace guesswork {
namespace {

constexpr Count mostSampled = 4096;
/// Up to so many codes are found one by one.
constexpr Count mostFoundExactly = 10'000;

/// Keeps mostSampled of them, in order (Knuth, TAOCP 3.4.2, Algorithm S).
void thin(std::vector<PegDomains>& branches, Random& random) {
    const Count size = std::ssize(branches);
    Count kept = 0;
    for (Count index = 0; kept < mostSampled; ++index)
        if (random.below(size - index) < mostSampled - kept)
            branches[kept++] = branches[index];
    branches.resize(mostSampled);
}

/// Grows the search tree a peg at a time, and thins each level at random. Every code is as likely
/// to survive as any other, and the share dropped gives an unbiased count.
/// Rubinstein, "Stochastic enumeration method for counting NP-hard problems" (2013).
FittingCodes enumerateByChance(const Setup& setup, std::span<const Turn> turns, const Task& task) {
    const PegPropagator propagator(setup, turns, task);
    Random random = randomAfter(turns, 0);
    std::vector<PegDomains> level{propagator.startingDomains()};
    double codesPerSurvivor = 1;
    for (int peg = 0; peg < setup.pegs; ++peg) {
        std::vector<PegDomains> next;
        for (const PegDomains& domains : level) {
            task.check();
            for (ColorSet rest = domains[peg]; rest != 0; rest &= rest - 1) {
                PegDomains trial = domains;
                trial[peg] = onlyColor(std::countr_zero(rest));
                if (propagator.narrow(trial))
                    next.push_back(trial);
            }
        }
        if (std::ssize(next) > mostSampled) {
            codesPerSurvivor *= static_cast<double>(next.size()) / mostSampled;
            thin(next, random);
        }
        level = std::move(next);
    }
    FittingCodes sample;
    for (const PegDomains& domains : level)
        sample.codes.push_back(packCode(setup.pegs, settledCode(domains, setup.pegs)));
    sample.total = std::llround(codesPerSurvivor * static_cast<double>(level.size()));
    return sample;
}

} // namespace

FittingCodes sampleFittingCodes(const Setup& setup, std::span<const Turn> turns, const Task& task) {
    FittingCodes sample = enumerateByChance(setup, turns, task);
    const bool complete = !sample.codes.empty() && !sample.isSample();
    if (complete || sample.total > 2 * mostFoundExactly)
        return sample;

    const std::vector<Value> lowest = searchCodes(setup, turns, mostFoundExactly + 1, task).codes;
    const bool foundAll = std::ssize(lowest) <= mostFoundExactly;
    if (foundAll || sample.codes.empty()) {
        sample.codes.clear();
        for (const Value code : lowest)
            sample.codes.push_back(packCode(setup.pegs, code));
    }
    sample.total =
        foundAll ? std::ssize(lowest) : std::max<Count>(sample.total, std::ssize(lowest) + 1);
    return sample;
}

} // namespace guesswork
