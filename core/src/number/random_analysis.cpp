#include "number/random_analysis.h"

#include <numbers>

namespace guesswork {
namespace {

// Terms are dropped well before they become denormal and slow, and far enough below the least
// chance reported to leave all its digits.
constexpr double negligible = 1e-280;
constexpr double leastReported = 1e-250;

constexpr Count mostNumbersInProfile = 1'000'000;
constexpr Count mostNumbersByIntervals = 2000;
/// Among mostNumbersByIntervals numbers, a longer game is rarer than leastReported.
constexpr Count longestReportedGame = 300;
constexpr Count mostStepsByIntervals = 2'000'000'000;
constexpr Count mostCellsByIntervals = 16'000'000;

double harmonic(Count terms) {
    const auto n = static_cast<double>(terms);
    if (terms > 200) // Euler–Maclaurin; the next term is below a double's last digit.
        return std::log(n) + std::numbers::egamma + 1 / (2 * n) - 1 / (12 * n * n) +
               1 / (120 * n * n * n * n);
    double sum = 0;
    for (Count term = terms; term > 0; --term)
        sum += 1 / static_cast<double>(term);
    return sum;
}

/// A number d away from the secret is guessed if it comes first of those d + 1: once in d + 1.
double meanForSecret(const IntervalGame& game, Value secret) {
    const Count below = secret - game.range().low;
    const Count above = game.range().high - secret;
    const double guessesBelow = harmonic(below + 1) - 1;
    const double guessesAbove = harmonic(above + 1) - 1;
    if (!game.isPaid())
        return guessesBelow + guessesAbove + 1;
    return static_cast<double>(secret + 1) * guessesBelow +
           static_cast<double>(secret - 1) * guessesAbove + static_cast<double>(above - below);
}

std::vector<double> chancesOfSecrets(const IntervalGame& game, const Task& task) {
    const WeightTree* odds = game.odds();
    std::vector<double> chances(game.secretCount(), 1 / static_cast<double>(game.secretCount()));
    if (odds) {
        const WideReal total = odds->weightOf(game.range());
        for (Count index = 0; index < game.secretCount(); ++index) {
            task.check();
            const Value secret = game.secretAt(index);
            chances[index] = (odds->weightOf({secret, secret}) / total).toDouble();
        }
    }
    return chances;
}

/// Any secret can be the last number left; it is dearest to pay for all but the lowest.
Score worstScore(const IntervalGame& game) {
    const Range range = game.range();
    if (!game.isPaid())
        return range.size();
    const Value lowestSecret = game.odds() ? game.odds()->numberAt(0) : range.low;
    return (range.low + range.high) * range.size() / 2 - lowestSecret;
}

template <typename ScoreAt>
std::vector<Outcome> outcomes(std::span<const double> chances, ScoreAt scoreAt) {
    std::vector<Outcome> result;
    for (Count index = 0; index < std::ssize(chances); ++index)
        if (chances[index] >= leastReported)
            result.push_back({scoreAt(index), chances[index]});
    return result;
}

/// The expected profile of a random search tree (Lynch, 1965). Each new node fills a gap drawn
/// evenly, and leaves two gaps one level down.
std::vector<Outcome> distributionByProfile(Count size, const Task& task) {
    std::vector<double> gaps{1}; // the chance that a gap is at each depth
    std::vector<double> next;
    std::vector<double> nodes;
    for (Count placed = 0; placed < size; ++placed) {
        if (placed % 1024 == 0)
            task.report(static_cast<double>(placed) / static_cast<double>(size));
        if (gaps.back() > negligible)
            gaps.push_back(0);
        next.resize(gaps.size());
        nodes.resize(gaps.size());
        const double down = 2 / static_cast<double>(placed + 2);
        const double stay = static_cast<double>(placed) / static_cast<double>(placed + 2);
        nodes[0] += gaps[0];
        next[0] = gaps[0] * stay;
        for (std::size_t depth = 1; depth < gaps.size(); ++depth) {
            nodes[depth] += gaps[depth];
            next[depth] = gaps[depth] * stay + gaps[depth - 1] * down;
        }
        gaps.swap(next);
    }
    for (double& count : nodes)
        count /= static_cast<double>(size);
    return outcomes(nodes, [](Count depth) { return depth + 1; });
}

void addShifted(std::span<double> sums, std::span<const double> terms, Count shift) {
    const Count count = std::min<Count>(std::ssize(terms), std::ssize(sums) - shift);
    for (Count index = 0; index < count; ++index)
        sums[index + shift] += terms[index];
}

/// The chance of each total price of the wrong guesses, for totals below `totals`.
/// An interval's chances are the mean, over its guesses, of those of the two sides shifted by the
/// guess's price. Running sums over the lower and the higher sides make that O(n² · totals).
std::vector<double> chancesOfTotals(std::span<const double> chances, std::span<const Count> prices,
                                    Count totals, const Task& task) {
    const Count size = std::ssize(chances);
    std::vector<std::vector<double>> higherSides(size);
    std::vector<double> interval;
    for (Count first = size - 1; first >= 0; --first) {
        higherSides[first].resize(totals);
        std::vector<double> lowerSides(totals);
        double chance = 0;
        Count price = 0;
        for (Count last = first; last < size; ++last) {
            task.check();
            chance += chances[last];
            price += prices[last];
            const double share = 1 / static_cast<double>(last - first + 1);
            const std::vector<double>& higher = higherSides[last];
            interval.resize(std::min(totals, price + 1));
            for (std::size_t total = 0; total < interval.size(); ++total) {
                const double sum = (lowerSides[total] + higher[total]) * share;
                interval[total] = sum < negligible ? 0 : sum;
            }
            interval[0] += chance * share;
            if (last + 1 < size)
                addShifted(lowerSides, interval, prices[last + 1]);
            if (first > 0)
                addShifted(higherSides[last], interval, prices[first - 1]);
        }
        task.report(std::pow(1 - static_cast<double>(first) / static_cast<double>(size), 2));
    }
    return interval;
}

std::optional<std::vector<Outcome>> distributionByIntervals(const IntervalGame& game,
                                                            std::span<const double> chances,
                                                            const Task& task) {
    const Count size = game.secretCount();
    if (size > mostNumbersByIntervals)
        return {};
    std::vector<Count> prices(size, 1);
    if (!game.isPaid())
        return outcomes(chancesOfTotals(chances, prices, longestReportedGame, task),
                        [](Count wrong) { return wrong + 1; });

    // A bill is a multiple of the lowest number plus some offsets from it. Any base above the sum
    // of all offsets keeps the two apart as well as the lowest number does, in fewer totals.
    const Value lowest = game.range().low;
    const Count offsets = size * (size - 1) / 2;
    const Count base = std::min(lowest, offsets + 1);
    const Count totals = size * base + offsets + 1;
    if (size * totals > mostCellsByIntervals || size * size * totals > mostStepsByIntervals)
        return {};
    for (Count index = 0; index < size; ++index)
        prices[index] = base + index;
    return outcomes(chancesOfTotals(chances, prices, totals, task), [&](Count total) {
        return base == lowest ? total : total / base * lowest + total % base;
    });
}

} // namespace

Analysis analyzeRandomGuessing(const IntervalGame& game, const Task& task) {
    const Count size = game.secretCount();
    Analysis analysis;
    analysis.worst = worstScore(game);
    if (!game.odds() && !game.isPaid()) {
        analysis.mean = 2 * (1 + 1 / static_cast<double>(size)) * harmonic(size) - 3;
        if (size <= mostNumbersInProfile)
            analysis.distribution = distributionByProfile(size, task);
        return analysis;
    }
    const std::vector<double> chances = chancesOfSecrets(game, task);
    double mean = 0;
    for (Count index = 0; index < size; ++index) {
        task.check();
        mean += chances[index] * meanForSecret(game, game.secretAt(index));
    }
    analysis.mean = mean;
    analysis.distribution = distributionByIntervals(game, chances, task);
    return analysis;
}

} // namespace guesswork
