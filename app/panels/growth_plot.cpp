#include "panels/growth_plot.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "panels/histogram_plot.h"
#include "widgets/charts/chart_view.h"
#include "widgets/ticks.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace guesswork {
namespace {

class GrowthMaker {
public:
    GrowthMaker(const Frame& frame, const Colors& colors, QSizeF size)
        : frame_(frame), scene_(*frame.scene), colors_(colors), size_(size),
          points_(frame.growth->points) {}

    Plot make() {
        if (scene_.view.growthLog)
            scaleByLogarithm();
        else
            scalePlainly();
        addCurves();
        double most = 1;
        for (const Plot::Curve& curve : plot_.curves)
            for (const QPointF& point : curve.points)
                most = std::max(most, point.y());
        if (scene_.view.growthLog)
            most = cutSteepCurves(most);
        ChartView::scaleUpTo(plot_, most * 1.08, size_.height() - 3,
                             [](double score, int decimals) {
                                 return decimals > 0 ? decimalText(score, decimals)
                                                     : roundCountText(std::llround(score));
                             });
        plot_.yTitle = frame_.ui().scoring.title();
        return plot_;
    }

private:
    QString sizeTitle() const {
        const QString title = points_.back().size == points_.back().secrets
                                  ? Text::tr("possible secrets")
                                  : Text::tr("items in the list");
        // The bounds are formulas in n.
        return title + (boundsOnShow(frame_).empty() ? QString() : QStringLiteral(" n"));
    }

    void scalePlainly() {
        // Past this, all that a logarithm does would happen in the first pixel.
        constexpr Count most = 10'000;
        const Count size =
            std::clamp<Count>(frame_.ui().maths.sizeOf(*frame_.engine->game), 16, most);
        while (points_.size() > 3 && points_.back().size > size)
            points_ = points_.first(points_.size() - 1);
        const Count last = points_.back().size;
        plot_.right = static_cast<double>(last);
        plot_.xTitle = sizeTitle();
        const double width = Spacing::digit * static_cast<double>(countText(last).size()) + 1.5;
        for (const Count tick :
             roundTicks({1, last}, std::clamp((size_.width() - 14) / width, 2.0, 10.0)))
            plot_.xTicks.push_back({static_cast<double>(tick), roundCountText(tick)});
        plot_.xTicks.push_back({0, countText(0)});
    }

    void scaleByLogarithm() {
        plot_.left = placeOf(points_.front());
        plot_.right = std::max(plot_.left + 0.3, placeOf(points_.back()));
        plot_.xTitle = Text::tr("%1, log scale").arg(sizeTitle());
        const int step = std::max(
            1, static_cast<int>(std::ceil(plot_.right * 3.5 / std::max(7.0, size_.width() - 12))));
        for (const double lead : {1, 2, 5})
            for (int power = 0; power <= plot_.right; power += plot_.right > 5 ? step : 1)
                if (const double at = power + std::log10(lead); at >= plot_.left - 1e-9 &&
                                                                at <= plot_.right &&
                                                                (lead == 1 || plot_.right < 2.5))
                    plot_.xTicks.push_back({at, roundCountText(std::llround(std::pow(10, at)))});
    }

    double placeOf(const Growth::Point& point) const {
        const auto size = static_cast<double>(point.size);
        return scene_.view.growthLog ? std::log10(size) : size;
    }

    template <class ValueAt>
    void trace(Plot::Curve curve, ValueAt valueAt) {
        for (const Growth::Point& point : points_)
            if (const auto value = valueAt(point))
                curve.points << QPointF(placeOf(point), static_cast<double>(*value));
        if (!curve.points.isEmpty())
            plot_.curves.push_back(std::move(curve));
    }

    void addCurves() {
        const std::size_t rivals = frame_.engine->contenders.size();
        const auto room =
            static_cast<std::size_t>(std::max(0.0, ChartView::curveLabelsIn(size_.height())));
        const auto curveOf = [&](std::size_t rival, Qt::PenStyle style, const QString& label) {
            const QString name =
                size_.width() > 45
                    ? rivalTitle(scene_, rival, frame_.engine->contenders[rival].info->name)
                    : rivalLetter(rival);
            return Plot::Curve{colors_.rivals[rival], {}, style, false, label.arg(name),
                               motifOf(rival)};
        };
        for (std::size_t rival = 0; rival < rivals; ++rival)
            trace(curveOf(rival, Qt::SolidLine, Text::tr("%1, average")),
                  [rival](const Growth::Point& point) { return point.analyses[rival].mean; });
        const bool roomForWorst = plot_.curves.size() + rivals <= room;
        for (std::size_t rival = 0; rival < rivals; ++rival)
            if (roomForWorst || !points_.front().analyses[rival].mean)
                trace(curveOf(rival, Qt::DashLine, Text::tr("%1, worst")),
                      [rival](const Growth::Point& point) { return point.analyses[rival].worst; });

        // The bounds count bits, so a scene that has none is spared their logarithms too.
        if (!frame_.shows(Figure::Bits))
            return;
        const std::vector<Bound> bounds = boundsOnShow(frame_);
        for (std::size_t bound = 0; bound < bounds.size() && plot_.curves.size() < room; ++bound)
            trace(
                {bound == 0 ? colors_.ink : colors_.muted,
                 {},
                 bound == 0 ? Qt::DotLine : Qt::DashDotLine,
                 false,
                 bounds[bound].shortName},
                [bound](const Growth::Point& point) { return std::optional(point.bounds[bound]); });
        if (plot_.curves.size() < room)
            trace({colors_.ink, {}, Qt::DotLine, false, Text::tr("least average")},
                  [](const Growth::Point& point) { return point.meanBound; });
    }

    /// A strategy that grows like n would flatten the rest. Returns the height that is kept.
    double cutSteepCurves(double most) {
        double tamest = most;
        double start = 2;
        for (const Plot::Curve& curve : plot_.curves) {
            tamest = std::min(tamest, curve.points.back().y());
            start = std::max(start, curve.points.front().y());
        }
        most = std::min(most, 3 * std::max(tamest, start));
        for (Plot::Curve& curve : plot_.curves) {
            const auto over = std::ranges::find_if(
                curve.points, [most](QPointF point) { return point.y() > most; });
            if (over == curve.points.end())
                continue;
            const QPointF below = *std::prev(over);
            *over = below + (*over - below) * (most - below.y()) / (over->y() - below.y());
            curve.label += QStringLiteral(" ↑");
            curve.points.erase(std::next(over), curve.points.end());
        }
        return most;
    }

    const Frame& frame_;
    const Scene& scene_;
    const Colors& colors_;
    QSizeF size_;
    std::span<const Growth::Point> points_;
    Plot plot_;
};

/// Whether the rival's mean has one slope from the smallest size to the largest.
bool growsInAStraightLine(const Growth& growth, std::size_t rival) {
    QList<QPointF> means;
    for (const Growth::Point& point : growth.points)
        if (const auto mean = point.analyses[rival].mean)
            means << QPointF(static_cast<double>(point.size), *mean);
    if (means.size() < 3)
        return false;
    const auto slope = [](QPointF rise) { return rise.y() / rise.x(); };
    const QPointF middle = means[means.size() / 2];
    const double late = slope(means.back() - middle);
    return std::abs(slope(middle - means.front()) - late) < 0.05 * late;
}

} // namespace

Plot growthPlot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) {
    return GrowthMaker(frame, colors, sizeInEm).make();
}

QString growthCaption(const Frame& frame) {
    const Growth& growth = *frame.growth;
    QStringList straight;
    QStringList missing;
    for (std::size_t rival = 0; rival < frame.engine->contenders.size(); ++rival) {
        const Analysis& smallest = growth.points.front().analyses[rival];
        if (!smallest.worst && !smallest.mean)
            missing << rivalLetter(rival);
        else if (growsInAStraightLine(growth, rival))
            straight << rivalLetter(rival);
    }
    QString caption;
    if (frame.scene->view.growthLog)
        caption =
            joined(Text::tr("Log scale: 10 to 100 is as wide as 100 to 1,000."),
                   straight.isEmpty() ? QString()
                                      : Text::tr("That bends a straight line, such as %1, upwards.")
                                            .arg(listText(straight)));
    return missing.isEmpty()
               ? caption
               : joined(caption, Text::tr("There is no curve for %1.").arg(listText(missing)));
}

} // namespace guesswork
