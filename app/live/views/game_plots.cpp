#include "live/views/game_plots.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "live/activities/own_games.h"
#include "panels/entropy_plots.h"
#include "widgets/ticks.h"

#include <cmath>

namespace guesswork::live {
namespace {

std::span<const Yardsticks::Exact> exactOf(const OwnGames& games) {
    return games.yardsticks() ? games.yardsticks()->exact : std::span<const Yardsticks::Exact>();
}

/// The score that all but one game in a hundred stay within.
Score usualWorst(const std::vector<Outcome>& distribution) {
    double share = 0;
    for (const Outcome& outcome : distribution) {
        share += outcome.probability;
        if (share >= 0.99)
            return outcome.score;
    }
    return 0;
}

} // namespace

Plot scoresPlot(const OwnGames& games, Count classSize, const Colors& colors, QSizeF sizeInEm) {
    const Scene& scene = games.scene();
    const Scoring& scoring = scene.play.game->scoring;
    const std::map<Score, Count> scores = games.scores();
    Score worst = std::max<Score>(scores.empty() ? 0 : scores.rbegin()->first, 7);
    Score best = std::min<Score>(scores.empty() ? 1 : scores.begin()->first, 1);
    for (const Yardsticks::Exact& exact : exactOf(games)) {
        worst = std::max(worst, usualWorst(exact.distribution));
        best = std::min(best, exact.distribution.at(0).score);
    }
    constexpr double mostBars = 30;
    const auto bucket =
        static_cast<Score>(roundStep(std::max(1.0, static_cast<double>(worst) / mostBars)));
    const auto placeOfScore = [bucket](Score score) {
        return static_cast<std::size_t>(score / bucket);
    };

    Plot plot;
    plot.left = static_cast<double>(placeOfScore(best)) - 0.6;
    plot.right = static_cast<double>(placeOfScore(worst)) + 0.6;
    plot.xTitle = scoring.title();
    plot.yTitle = Text::tr("students");
    for (const Value tick : roundTicks({best / bucket * bucket, worst}, sizeInEm.width() / 3))
        plot.xTicks.push_back({static_cast<double>(placeOfScore(tick)), scoring.tick(tick)});
    double most = 3;
    std::vector<double> heights(placeOfScore(worst) + 1);
    for (const auto& [score, count] : scores)
        heights[placeOfScore(score)] += static_cast<double>(count);
    Plot::Bars bars{colors.orange};
    for (std::size_t place = 0; place < heights.size(); ++place)
        if (heights[place] > 0)
            bars.bars.push_back(barAt(static_cast<double>(place), heights[place]));
    most = std::max(most, std::ranges::max(heights));
    plot.bars = {bars};

    for (const Yardsticks::Exact& exact : exactOf(games)) {
        std::ranges::fill(heights, 0);
        for (const Outcome& outcome : exact.distribution)
            if (placeOfScore(outcome.score) < heights.size())
                heights[placeOfScore(outcome.score)] +=
                    outcome.probability * static_cast<double>(classSize);
        const std::size_t rival = plot.curves.size();
        Plot::Curve curve{.color = colors.rivals.at(rival),
                          .style = rival == 0 ? Qt::SolidLine : Qt::DashLine};
        for (std::size_t place = placeOfScore(best); place < heights.size(); ++place)
            curve.points << QPointF(static_cast<double>(place), heights[place]);
        most = std::max(most, std::ranges::max(heights));
        plot.keys.push_back({curve.color, strategyTitle(scene, exact.strategy)});
        plot.curves.push_back(std::move(curve));
    }
    ChartView::scaleUpTo(plot, most * 1.05, std::min(sizeInEm.height() - 3, 1.9 * most),
                         decimalText);
    return plot;
}

QString scoresSummary(const OwnGames& games) {
    double sum = 0;
    for (const auto& [score, count] : games.scores())
        sum += static_cast<double>(score) * static_cast<double>(count);
    if (games.answered() == 0)
        return {};
    return Text::tr("average %1")
        .arg(meanText(games.scene(), sum / static_cast<double>(games.answered())));
}

Plot openingsPlot(const OwnGames& games, const Colors& colors, QSizeF sizeInEm) {
    constexpr double shareOfCurve = 0.5;
    Plot plot = bitsPlot(games.yardsticks()->frame, colors,
                         {sizeInEm.width(), sizeInEm.height() * shareOfCurve});
    plot.top /= shareOfCurve;
    plot.tags.clear();
    return plot;
}

std::vector<Pile> firstGuesses(const OwnGames& games, const Colors& colors) {
    const Frame& frame = games.yardsticks()->frame;
    const GuessRatings& ratings = *frame.ratings;
    std::map<double, Pile> piles;
    for (const auto& [student, game] : games.games()) {
        const OwnGame& own = game;
        if (!own.answerer)
            continue;
        const Value guess = own.turns[games.opening().turns.size()].guess;
        QPointF foot(placeOf(frame, guess), own.firstInformation);
        if (frame.ui().chart.guessAt(ratings, foot.x()) != guess) {
            const Option& alike =
                *std::ranges::min_element(ratings.options, {}, [&](const Option& each) {
                    return std::abs(each.split.information - own.firstInformation);
                });
            foot = {placeOf(frame, alike.guess), alike.split.information};
        }
        ++piles.try_emplace(foot.x(), Pile{foot, 0, colors.orange}).first->second.count;
    }
    std::vector<Pile> all;
    all.reserve(piles.size());
    for (const auto& [place, pile] : piles)
        all.push_back(pile);
    return all;
}

} // namespace guesswork::live
