#include "games/common/charts.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "shared/referee.h"
#include "widgets/charts/plot.h"
#include "widgets/look.h"
#include "widgets/ticks.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// A plot for bars from 0 to `last`. A few bars keep the width that several would have.
Plot plotUpTo(double last) {
    const double margin = 0.5 + std::max(last / 200, (5 - last) / 2);
    Plot plot;
    plot.left = -margin;
    plot.right = last + margin;
    return plot;
}

/// In em, by the names of the first option and the last.
double widthOfNames(const QString& first, const QString& last) {
    return Spacing::digit * static_cast<double>(std::max(first.size(), last.size()));
}

QString chancesText(const Scene& scene, const Split& split) {
    QStringList parts;
    for (const Branch& branch : split.branches)
        parts << answerText(scene, branch.answer) + u' ' + percentText(branch.chance);
    return parts.join(QStringLiteral(" · "));
}

} // namespace

void LineChart::rate(GuessRatings& ratings, const Setup& setup, const Task& task) const {
    constexpr Count mostOnALine = 256;
    const Position& position = *ratings.position;
    const auto ranked = position.bestGuesses(2, task);
    for (const RatedGuess& rated : ranked)
        if (ratings.best.empty() || isTie(position, setup, ranked.front(), rated))
            ratings.best.push_back(rated.guess);
    std::vector<Value> guesses = ratings.best;
    if (ratings.chosen)
        guesses.push_back(*ratings.chosen);

    Range places{0, position.guessCount() - 1};
    if (const auto part = focus(position)) {
        const auto [lowest, highest] = std::ranges::minmax(guesses);
        const Value first = position.guessAt(0);
        places = {std::max(places.low, std::min(part->low, lowest) - first),
                  std::min(places.high, std::max(part->high, highest) - first)};
    }
    const Count count = places.size();
    const Count points = std::min(count, mostOnALine);
    ratings.complete = points == count;
    for (Count point = 0; point < points; ++point)
        guesses.push_back(
            position.guessAt(places.low + point * (count - 1) / std::max<Count>(points - 1, 1)));
    std::ranges::sort(guesses);
    guesses.erase(std::unique(guesses.begin(), guesses.end()), guesses.end());
    for (const Value guess : guesses)
        ratings.options.push_back(rateGuess(position, guess, task));
}

bool LineChart::isTie(const Position& /*position*/, const Setup& /*setup*/, const RatedGuess& first,
                      const RatedGuess& second) const {
    return std::abs(first.information - second.information) <= 1e-12 * first.information;
}

bool HalvingChart::isTie(const Position& position, const Setup& setup, const RatedGuess& first,
                         const RatedGuess& second) const {
    // Doubles cannot tell the middle of a long, odd interval from its neighbour.
    return hasOdds(setup) ? LineChart::isTie(position, setup, first, second)
                          : position.guessCount() % 2 == 0;
}

std::optional<Option> LineChart::rateAtOnce(const Frame& frame, Value guess) const {
    if (!frame.engine->game->isGuess(guess))
        return {};
    return rateGuess(*frame.ratings->position, guess, {});
}

double LineChart::placeOf(const GuessRatings& ratings, Value guess) const {
    return static_cast<double>(guess - ratings.options.front().guess);
}

Value LineChart::guessAt(const GuessRatings& ratings, double place) const {
    const Value first = ratings.options.front().guess;
    return first + std::clamp<Value>(std::llround(place), 0, ratings.options.back().guess - first);
}

Plot LineChart::axis(const Frame& frame, QSizeF sizeInEm) const {
    const GuessRatings& ratings = *frame.ratings;
    const Range span{ratings.options.front().guess, ratings.options.back().guess};
    const auto name = [&](Value guess) { return guessText(*frame.scene, guess, span); };
    Plot plot = plotUpTo(placeOf(ratings, span.high));
    if (ratings.chosen)
        plot.xTicks.push_back({placeOf(ratings, *ratings.chosen), name(*ratings.chosen), true});
    std::vector<Value> ticks = roundTicks(
        span, (sizeInEm.width() - 3) / (widthOfNames(name(span.low), name(span.high)) + 0.6));
    ticks.insert(ticks.end(), {span.low, span.high});
    for (const Value tick : ticks)
        plot.xTicks.push_back({placeOf(ratings, tick), name(tick)});
    return plot;
}

QString LineChart::describe(const Scene& scene, const Option& option) const {
    return chancesText(scene, option.split);
}

void RankChart::rate(GuessRatings& ratings, const Setup& /*setup*/, const Task& task) const {
    constexpr std::size_t mostRanked = 7;
    const Position& position = *ratings.position;
    std::vector<std::pair<RatedGuess, Count>> kinds;
    for (const RatedGuess& rated : position.bestGuesses(position.guessCount(task), task)) {
        if (kinds.empty() || std::abs(kinds.back().first.information - rated.information) > 1e-9)
            kinds.emplace_back(rated, 0);
        ++kinds.back().second;
        if (rated.guess == ratings.chosen)
            kinds.back().first = rated;
    }
    for (std::size_t rank = 0; rank < kinds.size(); ++rank) {
        const Value guess = kinds[rank].first.guess;
        if (rank + 1 < mostRanked || rank + 1 == kinds.size() || guess == ratings.chosen) {
            ratings.options.push_back(rateGuess(position, guess, task));
            ratings.options.back().alike = kinds[rank].second;
        }
    }
    if (ratings.chosen && !ratings.find(*ratings.chosen))
        ratings.options.push_back(rateGuess(position, *ratings.chosen, task));
    std::ranges::stable_sort(ratings.options, std::greater{},
                             [](const Option& option) { return option.split.information; });
    if (!ratings.options.empty())
        ratings.best = {ratings.options.front().guess};
}

double RankChart::placeOf(const GuessRatings& ratings, Value guess) const {
    const Option* option = ratings.find(guess);
    return option ? static_cast<double>(option - ratings.options.data()) : -1;
}

Value RankChart::guessAt(const GuessRatings& ratings, double place) const {
    return ratings
        .options[std::clamp<Count>(std::llround(place), 0, std::ssize(ratings.options) - 1)]
        .guess;
}

Plot RankChart::axis(const Frame& frame, QSizeF sizeInEm) const {
    const GuessRatings& ratings = *frame.ratings;
    const auto bars = static_cast<double>(ratings.options.size());
    Plot plot = plotUpTo(bars - 1);
    for (const Option& option : ratings.options)
        plot.xTicks.push_back(
            {placeOf(ratings, option.guess),
             option.name.isEmpty() ? guessText(*frame.scene, option.guess) : option.name});
    const double pitch = (sizeInEm.width() - 3) / (plot.right - plot.left);
    for (std::size_t index = 1; index < plot.xTicks.size(); ++index)
        plot.staggered |=
            pitch < widthOfNames(plot.xTicks[index - 1].label, plot.xTicks[index].label) + 0.5;
    if (const Option* chosen = ratings.chosen ? ratings.find(*ratings.chosen) : nullptr) {
        const auto tick = plot.xTicks[chosen - ratings.options.data()];
        plot.xTicks.insert(plot.xTicks.begin(), {tick.at, tick.label, true});
    }
    return plot;
}

QString RankChart::describe(const Scene& scene, const Option& option) const {
    return option.name.isEmpty()
               ? Text::tr("one of %1 guess(es) like it", "", pluralOf(option.alike))
                     .arg(countText(option.alike))
               : chancesText(scene, option.split);
}

} // namespace guesswork
