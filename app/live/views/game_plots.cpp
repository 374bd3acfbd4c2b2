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

struct Opening {
    Value guess = 0;
    double information = 0;
    Count count = 0;
};

/// Where guesses have no order, the class's own stand beside the best, by what they teach.
PiledPlot rankedOpenings(const Frame& frame, std::map<Value, Opening> openings,
                         const Colors& colors, QSizeF sizeInEm) {
    const Option& best = frame.ratings->options.front();
    openings.try_emplace(best.guess, Opening{best.guess, best.split.information});
    std::vector<Opening> ranked;
    ranked.reserve(openings.size());
    for (const auto& [guess, opening] : openings)
        ranked.push_back(opening);
    std::ranges::stable_sort(ranked, std::greater{}, &Opening::information);

    PiledPlot piled;
    Plot& plot = piled.plot;
    plot.bars = {{blend(colors.paleBlue, colors.blue, 0.12)}, {colors.blue}};
    std::multimap<Count, Plot::Tick, std::greater<>> ticks;
    double place = 0;
    for (const Opening& opening : ranked) {
        plot.bars[opening.guess == best.guess ? 1 : 0].bars.push_back(
            barAt(place, opening.information));
        ticks.emplace(opening.count, Plot::Tick{place, guessLabel(*frame.scene, opening.guess)});
        if (opening.count > 0)
            piled.piles.push_back({{place, opening.information}, opening.count, colors.orange});
        ++place;
    }
    for (const auto& [count, tick] : ticks)
        plot.xTicks.push_back(tick);
    const double margin = std::max(0.6, (5 - place) / 2);
    plot.left = -margin;
    plot.right = place - 1 + margin;
    plot.yTitle = QCoreApplication::translate("Charts", "bits");
    ChartView::scaleUpTo(plot, ranked.front().information, sizeInEm.height(), decimalText);
    return piled;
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
    Plot::Bars bars{blend(colors.orange, colors.card, 0.4)};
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
        plot.keys.push_back(
            {curve.color, Text::tr("%1 (%2)").arg(strategyTitle(scene, exact.strategy),
                                                  meanText(scene, exact.mean))});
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

PiledPlot openingsPlot(const OwnGames& games, const Colors& colors, QSizeF sizeInEm) {
    constexpr double shareOfCurve = 0.5;
    const Frame& frame = games.yardsticks()->frame;
    std::map<Value, Opening> openings;
    for (const auto& [student, own] : games.games())
        if (own.answerer) {
            const Value guess = own.turns[games.opening().turns.size()].guess;
            ++openings.try_emplace(guess, Opening{guess, own.firstInformation}).first->second.count;
        }
    sizeInEm.rheight() *= shareOfCurve;
    PiledPlot piled;
    if (frame.ui().chart.isRanked()) {
        piled = rankedOpenings(frame, std::move(openings), colors, sizeInEm);
    } else {
        piled.plot = bitsPlot(frame, colors, sizeInEm);
        piled.plot.tags.clear();
        for (const auto& [guess, opening] : openings)
            piled.piles.push_back(
                {{std::clamp(placeOf(frame, guess), piled.plot.left, piled.plot.right),
                  opening.information},
                 opening.count,
                 colors.orange});
    }
    piled.plot.top /= shareOfCurve;
    return piled;
}

} // namespace guesswork::live
