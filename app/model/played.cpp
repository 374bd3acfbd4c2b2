#include "model/played.h"

#include "model/figures.h"
#include "shared/margin.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace guesswork {

void Played::add(const Results& more) {
    const Count added = more.tallies.front().games();
    if (added == 0)
        return;
    figures.resize(more.tallies.size());
    const auto before = static_cast<double>(games);
    games += added;
    for (std::size_t index = 0; index < figures.size(); ++index) {
        // Chan's rule for pooling two samples.
        const Tally& tally = more.tallies[index];
        Figures& pooled = figures[index];
        const double mean = tally.mean();
        const double shift = mean - pooled.mean;
        const double share = static_cast<double>(added) / static_cast<double>(games);
        for (const auto& [score, count] : tally.histogram)
            pooled.squares +=
                static_cast<double>(count) * std::pow(static_cast<double>(score) - mean, 2);
        pooled.squares += shift * shift * before * share;
        // From the whole totals, so that it rounds alike however the games arrive.
        pooled.mean =
            (std::round(pooled.mean * before) + std::round(mean * static_cast<double>(added))) /
            static_cast<double>(games);
        pooled.worst = std::max(pooled.worst, tally.histogram.rbegin()->first);
        bucket = std::max(bucket, bucketFor(pooled.worst));
    }
    results.add(more);
    if (bucket == 1)
        return;
    for (Tally& tally : results.tallies)
        for (const auto& [score, count] : std::exchange(tally.histogram, {}))
            tally.histogram[score - score % bucket] += count;
}

std::optional<double> Played::margin(std::size_t contender) const {
    return meanMargin(games, figures[contender].squares);
}

std::vector<Pairing> pairingsOf(const Results& results) {
    const std::vector<Tally>& tallies = results.tallies;
    std::vector<Pairing> pairings;
    for (std::size_t first = 0; first < tallies.size(); ++first) {
        const Count games = tallies[first].games();
        for (std::size_t second = first + 1; second < tallies.size(); ++second) {
            const Count won = tallies[first].winsOver[second];
            const Count lost = tallies[second].winsOver[first];
            pairings.push_back({first, second, won, lost, games - won - lost});
        }
    }
    return pairings;
}

bool isExactRun(const Game& game, const Strategy& strategy, SecretOrder order, Count games) {
    const Deceit deceit = deceitOf(game.setup());
    const bool liesByChance = deceit.mostLies > 0 && deceit.chance > 0 && deceit.chance < 1;
    return order == SecretOrder::Each && games > 0 && games % game.secretCount() == 0 &&
           strategy.isFixed() && !liesByChance;
}

bool ignoresOdds(const Setup& setup, SecretOrder order) {
    return order == SecretOrder::Each && hasOdds(setup);
}

} // namespace guesswork
