#include "panels/entropy_plots.h"

#include "base/format.h"
#include "game/scores.h"
#include "widgets/charts/chart_view.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

/// Stands each guess's noise on its information, and names the two beside the chart.
void addNoise(Plot& plot, const Frame& frame, const Colors& colors, bool asBars) {
    const QColor grey = blend(colors.paleGrey, colors.grey, 0.15);
    Plot::Bars bars{grey};
    Plot::Curve curve{.color = grey, .filled = true};
    for (const Option& option : frame.ratings->options) {
        curve.points << QPointF(placeOf(frame, option.guess), option.split.bits);
        bars.bars.push_back(barAt(curve.points.back().x(), option.split.bits));
    }
    if (asBars)
        plot.bars.insert(plot.bars.begin(), bars);
    else
        plot.curves.insert(plot.curves.begin(), curve);

    const Split& best = nearestOption(frame, frame.ratings->best.front()).split;
    plot.curves.push_back({.color = colors.muted,
                           .points = {{plot.right, best.bits - noiseOf(best) / 2}},
                           .label = QCoreApplication::translate("Charts", "noise")});
    plot.curves.push_back({.color = colors.blue,
                           .points = {{plot.right, best.information / 2}},
                           .label = QCoreApplication::translate("Charts", "information")});
}

} // namespace

double headroom(QSizeF sizeInEm) {
    return 1 + 1.1 / std::max(2.0, sizeInEm.height() - 3);
}

Plot::Bar barAt(double place, double top) {
    return {place - 0.42, place + 0.42, top};
}

double placeOf(const Frame& frame, Value guess) {
    return frame.ui().chart.placeOf(*frame.ratings, guess);
}

const Option& nearestOption(const Frame& frame, Value guess) {
    return *std::ranges::min_element(frame.ratings->options, {}, [guess](const Option& option) {
        return std::abs(option.guess - guess);
    });
}

Plot bitsPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) {
    const GuessRatings& ratings = *frame.ratings;
    const bool left = frame.scene->view.showBitsLeft;
    const std::vector<Value>& best = ratings.best;
    Plot plot = frame.ui().chart.axis(frame, sizeInEm);
    plot.yTitle = left ? QCoreApplication::translate("Charts", "bits left")
                       : QCoreApplication::translate("Charts", "bits");
    const bool asBars = ratings.complete && ratings.options.size() <= 128;

    const bool noisy = !left && noiseOf(ratings.options.front().split) > 0;
    const QColor plain = blend(colors.paleBlue, colors.blue, noisy ? 0.4 : 0.12);
    Plot::Bars others{plain};
    Plot::Bars bests{colors.blue};
    Plot::Bars chosen{colors.orange};
    Plot::Curve curve{.color = plain, .filled = true};
    double most = 0;
    for (const Option& option : ratings.options) {
        const QPointF top(placeOf(frame, option.guess),
                          left ? option.bitsLeft : option.split.information);
        const QPointF overNoise(top.x(), left ? top.y() : option.split.bits);
        const bool isBest = std::ranges::count(best, option.guess) > 0;
        most = std::max(most, overNoise.y());
        curve.points << top;
        if (option.guess == ratings.chosen) {
            chosen.bars.push_back(barAt(top.x(), top.y()));
            plot.tags.insert(
                isBest ? plot.tags.begin() : plot.tags.end(),
                {overNoise, isBest ? QStringLiteral("★") : QStringLiteral("▼"), colors.orange});
        } else if (isBest) {
            bests.bars.push_back(barAt(top.x(), top.y()));
            plot.tags.insert(plot.tags.begin() +
                                 (!plot.tags.empty() && plot.tags.front().text == u"★"),
                             {overNoise, QStringLiteral("★"), colors.blue});
        } else if (asBars) {
            others.bars.push_back(barAt(top.x(), top.y()));
        }
    }
    if (!asBars)
        plot.curves = {curve};
    plot.bars = {others, bests, chosen};
    if (noisy)
        addNoise(plot, frame, colors, asBars);
    if (const auto capacity = frame.ui().maths.capacity(frame.setup()); capacity && !left) {
        plot.curves.push_back({.color = colors.ink,
                               .points = {{plot.left, *capacity}, {plot.right, *capacity}},
                               .style = Qt::DotLine,
                               .label = QCoreApplication::translate("Charts", "capacity")});
        most = std::max(most, *capacity);
    }
    ChartView::scaleUpTo(plot, most * headroom(sizeInEm), sizeInEm.height() - 2, decimalText);
    return plot;
}

Plot choicesPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) {
    Plot plot = frame.ui().chart.axis(frame, sizeInEm);
    const std::vector<Option>& options = frame.ratings->options;
    Plot::Bars bars{blend(colors.paleBlue, colors.blue, 0.12)};
    if (frame.ratings->complete && options.size() <= 128) {
        for (const Option& option : options)
            bars.bars.push_back(barAt(placeOf(frame, option.guess), 1));
    } else {
        bars.bars.push_back({0, placeOf(frame, options.back().guess), 1});
    }
    plot.bars = {bars};
    return plot;
}

Plot splitPlot(const Scene& scene, const Option& option, const Colors& colors, QSizeF sizeInEm) {
    Plot plot;
    if (scene.play.game->chart.plotSplit(plot, scene.play.setup, option.split, colors, sizeInEm)) {
        plot.xTitle = QCoreApplication::translate("Charts", "%1: %2")
                          .arg(guessLabel(scene, option.guess), plot.xTitle);
        return plot;
    }
    Plot::Bars bars{blend(colors.paleBlue, colors.blue, 0.45)};
    const auto& branches = option.split.branches;
    plot.staggered = sizeInEm.width() - 2 < 2.9 * static_cast<double>(branches.size());
    double most = 1;
    for (const Branch& branch : branches) {
        const QPointF top(static_cast<double>(bars.bars.size()), static_cast<double>(branch.count));
        bars.bars.push_back(barAt(top.x(), top.y()));
        plot.xTicks.push_back({top.x(), answerText(scene, branch.answer)});
        plot.tags.push_back({top, shortCountText(branch.count, 5), colors.ink});
        most = std::max(most, top.y());
    }
    std::ranges::stable_sort(plot.tags, std::greater{},
                             [](const Plot::Tag& tag) { return tag.at.y(); });
    // Long counts would cover the bars beside them, so then only the largest is written.
    if (most >= 1000 && plot.staggered)
        plot.tags.resize(1);
    plot.left = -0.5;
    plot.right = static_cast<double>(branches.size()) - 0.5;
    plot.top = most * headroom(sizeInEm);
    plot.bars = {bars};
    return plot;
}

} // namespace guesswork
