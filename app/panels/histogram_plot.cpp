#include "panels/histogram_plot.h"

#include "base/format.h"
#include "game/scores.h"
#include "widgets/charts/chart_view.h"
#include "widgets/ticks.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

using Shares = std::map<Score, double>;

class HistogramMaker {
    Q_DECLARE_TR_FUNCTIONS(HistogramMaker)

public:
    HistogramMaker(const Frame& frame, const Played& played, const Colors& colors, QSizeF size)
        : frame_(frame), exact_(exactFigures(frame)), played_(played), colors_(colors), size_(size),
          rivals_(frame.engine->contenders.size()), log_(frame.scene->view.repeats.logScale) {}

    Plot make() {
        chooseBins();
        std::vector<Shares> seen(rivals_);
        std::vector<Shares> exact(rivals_);
        for (std::size_t rival = 0; rival < rivals_; ++rival) {
            if (played_.games > 0)
                for (const auto& [score, count] : played_.results.tallies[rival].histogram)
                    seen[rival][binOf(score)] +=
                        static_cast<double>(count) / static_cast<double>(played_.games);
            exact[rival] = binned(analysisOf(rival));
        }
        const Shares best = binned(bestAnalysis());
        scaleShares(seen, exact, best);

        for (std::size_t rival = 0; rival < rivals_; ++rival) {
            const QColor hue = colors_.rivals[rival];
            if (played_.games == 0)
                addBars(exact[rival], rival,
                        {.color = blend(colors_.card, hue, 0.12),
                         .motif = motifOf(rival),
                         .stripes = blend(colors_.card, hue, 0.55)});
            addBars(seen[rival], rival,
                    {.color = rivals_ > 1 ? rivalFill(colors_, rival)
                                          : blend(colors_.paleBlue, hue, 0.35),
                     .motif = motifOf(rival),
                     .stripes = colors_.card});
            addBars(exact[rival], rival,
                    {played_.games == 0 && rivals_ > 1 ? hue : colors_.ink, {}, true});
            tagPeak(seen[rival], exact[rival], rival);
        }
        addBars(best, 0, {colors_.rivals[2], {}, true, Qt::DotLine});
        if (rivals_ == 1)
            addMarkers(seen.front(), exact.front());
        return plot_;
    }

private:
    const Analysis* analysisOf(std::size_t rival) const {
        return exact_ ? &exact_->analyses[rival] : nullptr;
    }
    const Analysis* bestAnalysis() const {
        return exact_ && exact_->best ? &*exact_->best : nullptr;
    }
    Score binOf(Score score) const { return score - score % width_; }
    double middleOf(Score bin) const {
        return static_cast<double>(bin) + static_cast<double>(width_ - 1) / 2;
    }

    Shares binned(const Analysis* analysis) const {
        Shares shares;
        if (analysis && analysis->distribution)
            for (const Outcome& outcome : *analysis->distribution)
                if (scores_.contains(outcome.score))
                    shares[binOf(outcome.score)] += outcome.probability;
        return shares;
    }

    void chooseBins() {
        scores_ = {std::numeric_limits<Score>::max(), 0};
        const auto include = [this](Score score) {
            scores_ = {std::min(scores_.low, score), std::max(scores_.high, score)};
        };
        const auto includeAll = [&](const Analysis* analysis) {
            if (!analysis || !analysis->distribution)
                return;
            // A long tail that nobody will see played would squeeze the rest.
            const double rare = analysis->distribution->size() <= 20 ? -1 : (log_ ? 1e-12 : 2e-4);
            double below = 0;
            for (const Outcome& outcome : *analysis->distribution) {
                if (below + outcome.probability > rare && 1 - below > rare)
                    include(outcome.score);
                below += outcome.probability;
            }
        };
        for (std::size_t rival = 0; rival < rivals_; ++rival) {
            includeAll(analysisOf(rival));
            if (played_.games > 0) {
                include(played_.results.tallies[rival].histogram.begin()->first);
                include(played_.figures[rival].worst);
            }
        }
        includeAll(bestAnalysis());
        if (rivals_ == 1)
            for (const Bound& bound : boundsOnShow(frame_))
                include(bound.value);

        const Scoring& scoring = frame_.ui().scoring;
        plot_.xTitle = scoring.title();
        // Until a score is known, any scale would be made up.
        if (scores_.empty())
            return;
        const double bins = scoring.mostBars(std::clamp(
            size_.width() * (rivals_ > 1 ? 2 : 3.6) / static_cast<double>(rivals_), 10.0, 128.0));
        const Score least = std::max(played_.bucket, frame_.figures ? frame_.figures->bucket : 1);
        width_ = std::llround(roundStep(
            std::max(static_cast<double>(least), static_cast<double>(scores_.size()) / bins)));
        plot_.left = static_cast<double>(binOf(scores_.low)) - 0.6;
        plot_.right = static_cast<double>(binOf(scores_.high) + width_) - 0.4;
        if (width_ > 1)
            plot_.xTitle = tr("%1, in groups of %2").arg(plot_.xTitle, countText(width_));
        const auto signs = static_cast<double>(scoring.tick(scores_.high).size());
        for (const Score tick :
             roundTicks(scores_, (size_.width() - 3) / (Spacing::digit * signs + 0.55)))
            plot_.xTicks.push_back({static_cast<double>(tick), scoring.tick(tick)});
    }

    void scaleShares(const std::vector<Shares>& seen, const std::vector<Shares>& exact,
                     const Shares& best) {
        double most = 0;
        double least = 0.1;
        for (const auto& group : {seen, exact, {best}})
            for (const Shares& shares : group)
                for (const auto& [bin, share] : shares) {
                    most = std::max(most, share);
                    least = std::min(least, share);
                }
        const double height = size_.height() - 3;
        const double headroom = 1 + (detailed() ? 3.4 : 1.0) / std::max(3.0, height);
        if (!log_) {
            ChartView::scaleUpTo(
                plot_, 100 * (most > 0 ? most : 0.5) * headroom, height,
                [](double share, int decimals) { return decimalText(share, decimals) + u'%'; });
            return;
        }
        plot_.bottom = std::max(-13.0, std::floor(std::log10(least) - 0.1));
        plot_.top = -plot_.bottom * (headroom - 1);
        const int step =
            std::max(1, static_cast<int>(std::ceil(-plot_.bottom * 1.3 / std::max(1.0, height))));
        for (int power = 0; power >= plot_.bottom; power -= step)
            plot_.yTicks.push_back({1.0 * power, power == 0
                                                     ? tr("all")
                                                     : tr("1 in %1").arg(roundCountText(
                                                           std::llround(std::pow(10, -power))))});
    }

    bool detailed() const { return size_.height() > 14 && rivals_ == 1; }
    double heightOf(double share) const {
        return log_ ? std::max(plot_.bottom, std::log10(share)) : 100 * share;
    }

    Plot::Bar barOf(Score bin, double share, std::size_t rival, double fill) const {
        const double each = fill * static_cast<double>(width_) / static_cast<double>(rivals_);
        const double left =
            middleOf(bin) + (static_cast<double>(rival) - static_cast<double>(rivals_) / 2) * each;
        return {left, left + each, heightOf(share)};
    }

    void addBars(const Shares& shares, std::size_t rival, Plot::Bars bars) {
        for (const auto& [bin, share] : shares)
            bars.bars.push_back(
                barOf(bin, share, rival, bars.capsOnly && rivals_ == 1 ? 0.92 : 0.82));
        plot_.bars.push_back(std::move(bars));
    }

    void tagPeak(Shares shares, const Shares& exact, std::size_t rival) {
        for (const auto& [bin, share] : exact)
            shares[bin] = std::max(shares[bin], share);
        if (rivals_ == 1 || shares.empty())
            return;
        const auto peak = std::ranges::max_element(shares, {}, &Shares::value_type::second);
        const Plot::Bar bar = barOf(peak->first, peak->second, rival, 0.82);
        plot_.tags.push_back(
            {{(bar.left + bar.right) / 2, bar.top}, rivalLetter(rival), colors_.rivals[rival]});
    }

    void addMarkers(const Shares& seen, Shares exact) {
        if (played_.games > 0)
            plot_.markers.push_back({played_.figures.front().mean, colors_.orange, tr("average"),
                                     shownMargin(frame_, played_, 0).value_or(0)});
        if (!detailed())
            return;
        for (const Bound& bound : boundsOnShow(frame_))
            plot_.markers.push_back({1.0 * bound.value, colors_.muted,
                                     tr("worst case: %1").arg(bound.name), 0, Qt::DashLine});
        const auto bins = static_cast<double>(scores_.size()) / static_cast<double>(width_);
        const auto signs = static_cast<double>(shortCountText(played_.games / 4, 7).size());
        for (const auto& [bin, share] : seen)
            if (seen.size() <= 20 &&
                (size_.width() - 3) / bins > Spacing::digit * std::min(signs, 5.0))
                plot_.tags.push_back(
                    {{middleOf(bin), heightOf(std::max(share, exact[bin]))},
                     shortCountText(std::llround(share * static_cast<double>(played_.games)),
                                    seen.size() > 10 ? 5 : 7),
                     colors_.ink});
    }

    const Frame& frame_;
    const Figures* exact_;
    const Played& played_;
    const Colors& colors_;
    QSizeF size_;
    std::size_t rivals_;
    bool log_;
    Range scores_;
    Score width_ = 1;
    Plot plot_;
};

} // namespace

bool exactApplies(const Scene& scene) {
    return !racesAdversary(scene) && !ignoresOdds(scene.play.setup, scene.view.repeats.secrets);
}

const Figures* exactFigures(const Frame& frame) {
    return frame.shows(Figure::Exact) && exactApplies(*frame.scene) ? frame.figures.get() : nullptr;
}

std::vector<Bound> boundsOnShow(const Frame& frame) {
    if (!frame.shows(Figure::Exact) || frame.scene->teaching.visibility.beginner)
        return {};
    return shownBounds(frame.ui(), *frame.engine->game);
}

bool isExactRun(const Frame& frame, const Played& played, std::size_t contender) {
    if (racesAdversary(*frame.scene))
        return played.games > 0 && frame.engine->contenders[contender].strategy->isFixed();
    return isExactRun(*frame.engine->game, *frame.engine->contenders[contender].strategy,
                      frame.scene->view.repeats.secrets, played.games);
}

std::optional<double> shownMargin(const Frame& frame, const Played& played, std::size_t contender) {
    return frame.scene->teaching.visibility.beginner || isExactRun(frame, played, contender)
               ? std::nullopt
               : played.margin(contender);
}

Plot histogramPlot(const Frame& frame, const Played& played, const Colors& colors,
                   QSizeF sizeInEm) {
    return HistogramMaker(frame, played, colors, sizeInEm).make();
}

} // namespace guesswork
