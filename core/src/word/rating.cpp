#include "word/rating.h"

#include "shared/parallel.h"
#include "word/lexicon.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace guesswork {
namespace {

/// Sums of the same parts in another order, or with another library's logarithm, differ by less.
constexpr double wordRounding = 1e-11;
/// About a millisecond's work.
constexpr std::size_t patternsPerShare = 1 << 20;

/// Adds up each guess's parts, and then their costs. `shareOf(index)` is what a candidate adds to
/// its part, and `fold(cost, part)` takes in a part, which may be empty.
template <typename Part, typename Share, typename Fold>
std::vector<double> foldParts(const WordPosition& position, const GuessBlocks& guesses,
                              const Task& task, Share shareOf, Fold fold) {
    constexpr std::size_t atOnce = GuessBlocks::lanes;
    const WordIds secrets = position.candidates();
    const std::size_t patterns = patternCount(position.words().length());
    const std::size_t blocksPerShare = patternsPerShare / (atOnce * secrets.size()) + 1;
    std::vector<double> costs(guesses.blocks() * atOnce);
    const auto rateShare = [&](std::size_t share) {
        std::vector<GuessBlocks::Row> given(secrets.size());
        std::vector<std::array<Part, atOnce>> parts(patterns);
        const std::size_t end = std::min(guesses.blocks(), (share + 1) * blocksPerShare);
        for (std::size_t block = share * blocksPerShare; block < end; ++block) {
            guesses.mark(block, secrets, given.data());
            for (std::size_t index = 0; index < given.size(); ++index) {
                const Part added = shareOf(index);
#pragma GCC unroll 16
                for (std::size_t lane = 0; lane < atOnce; ++lane)
                    parts[given[index][lane]][lane] += added;
            }
            std::array<double, atOnce> sums{};
            const auto takeIn = [&](std::size_t pattern, std::size_t lane) {
                sums[lane] = fold(sums[lane], std::exchange(parts[pattern][lane], 0));
            };
            for (std::size_t index = 0; index < std::min(patterns, given.size()); ++index)
                for (std::size_t lane = 0; lane < atOnce; ++lane)
                    takeIn(given.size() < patterns ? given[index][lane] : index, lane);
            std::ranges::copy(sums, &costs[block * atOnce]);
        }
    };
    const std::size_t shares = (guesses.blocks() + blocksPerShare - 1) / blocksPerShare;
    forEachInParallel(shares, shares == 1 ? 1 : 0, task, rateShare);
    costs.resize(guesses.guesses());
    return costs;
}

double costOfPart(WordMeasure measure, double size, double candidates) {
    if (measure == WordMeasure::BitsLeft)
        return size * std::log2(size) / candidates;
    return measure == WordMeasure::SquaredSizes ? size * (size - 1) : size - 1;
}

/// A guess that tells all candidates apart costs 0.
std::vector<double> costsOfGuesses(const WordPosition& position, const GuessBlocks& guesses,
                                   WordMeasure measure, const Task& task) {
    if (measure == WordMeasure::BitsLeft && position.hasOdds()) {
        const std::vector<double> chances = chancesOfWordsLeft(position);
        std::vector<double> costs = foldParts<double>(
            position, guesses, task, [&](std::size_t index) { return chances[index]; },
            [](double sum, double part) { return part > 0 ? sum + part * std::log2(part) : sum; });
        const double before = position.bitsLeft(task);
        for (double& cost : costs)
            cost += before;
        return costs;
    }
    const std::size_t candidates = position.candidates().size();
    std::vector<double> bySize(candidates + 1);
    for (std::size_t size = 2; size <= candidates; ++size)
        bySize[size] =
            costOfPart(measure, static_cast<double>(size), static_cast<double>(candidates));
    const bool worstOnly = measure == WordMeasure::LargestPart;
    return foldParts<std::uint32_t>(
        position, guesses, task, [](std::size_t) { return 1U; },
        [&](double cost, std::uint32_t size) {
            return worstOnly ? std::max(cost, bySize[size]) : cost + bySize[size];
        });
}

std::vector<double> costsOfAllGuesses(const WordPosition& position, WordMeasure measure,
                                      const Task& task) {
    const Lexicon& lexicon = position.words().lexicon();
    const auto rate = [&] { return costsOfGuesses(position, *lexicon.allGuesses, measure, task); };
    const bool isOpening = position.candidates().size() == lexicon.secrets.size();
    return isOpening && measure == WordMeasure::BitsLeft ? lexicon.openingBitsLeft.get(task, rate)
                                                         : rate();
}

std::size_t firstCostingAtMost(const std::vector<double>& costs, double most) {
    const auto isLow = [most](double cost) { return cost <= most + wordRounding; };
    return std::ranges::find_if(costs, isLow) - costs.begin();
}

} // namespace

Value bestRatedWord(const WordPosition& position, WordMeasure measure, const Task& task) {
    const WordIds all = position.candidates();
    const std::vector<WordId> winners = measure == WordMeasure::BitsLeft
                                            ? position.likelyCandidates()
                                            : std::vector(all.begin(), all.end());
    if (winners.size() <= 2)
        return winners.front();
    // In most of a tree some candidate tells all apart, and no other word need be tried.
    if (winners.size() <= 32) {
        const GuessBlocks own(position.words().lexicon(), winners);
        const std::size_t best =
            firstCostingAtMost(costsOfGuesses(position, own, measure, task), 0);
        if (best < winners.size())
            return winners[best];
    }
    const std::vector<double> costs = costsOfAllGuesses(position, measure, task);
    const double least = std::ranges::min(costs);
    for (const WordId winner : winners)
        if (costs[winner] <= least + wordRounding)
            return winner;
    return static_cast<Value>(firstCostingAtMost(costs, least));
}

std::vector<RatedGuess> wordsByBits(const WordPosition& position, Count most, const Task& task) {
    if (position.candidates().empty())
        return {};
    const std::vector<double> costs = costsOfAllGuesses(position, WordMeasure::BitsLeft, task);
    std::vector<bool> cannotWin(costs.size(), true);
    for (const WordId winner : position.likelyCandidates())
        cannotWin[winner] = false;
    std::vector<WordId> order(costs.size());
    std::iota(order.begin(), order.end(), WordId{0});
    std::ranges::sort(order, {}, [&](WordId word) { return costs[word]; });

    const double before = position.bitsLeft(task);
    std::vector<RatedGuess> best;
    for (auto next = order.begin(); next != order.end() && std::ssize(best) < most;) {
        const double least = costs[*next];
        const auto tiesEnd = std::find_if(
            next, order.end(), [&](WordId word) { return costs[word] > least + wordRounding; });
        std::ranges::sort(next, tiesEnd, {},
                          [&](WordId word) { return std::pair<bool, int>(cannotWin[word], word); });
        for (; next != tiesEnd && std::ssize(best) < most; ++next)
            best.push_back({*next, before - least > wordRounding ? before - least : 0});
    }
    return best;
}

} // namespace guesswork
