#include "widgets/charts/chart_layout.h"

#include "widgets/look.h"

#include <QFontMetricsF>

#include <algorithm>
#include <cmath>

namespace guesswork {

void ChartLayout::fitArea(const Look& look) {
    const QFontMetricsF metrics(look.font(TextSize::tick * em));
    double labels = 0;
    for (const Plot::Tick& tick : plot.yTicks)
        labels = std::max(labels, metrics.horizontalAdvance(tick.label));
    double legend = 0;
    for (const Plot::Curve& curve : plot.curves)
        if (!curve.label.isEmpty())
            legend = std::max(legend, metrics.horizontalAdvance(curve.label) * 1.08 +
                                          (markWidth + Spacing::beside) * em);
    legend = std::min(legend, rect.width() / 2.0);
    const double left = std::max(labels, plot.yTicks.empty() ? 0.3 * em : 1.4 * em) +
                        (plot.yTitle.isEmpty() ? 0.4 : 1.6) * em;
    const QRectF room =
        QRectF(rect).adjusted(left, 0.5 * em, -legend - 0.5 * em,
                              (plot.xTitle.isEmpty() && !plot.staggered ? -1.3 : -2.4) * em);
    area = {room.topLeft(), room.size().expandedTo({1, 1})};
}

QPointF ChartLayout::pointOf(QPointF value) const {
    return {
        std::lerp(area.left(), area.right(), (value.x() - plot.left) / (plot.right - plot.left)),
        std::lerp(area.bottom(), area.top(), (value.y() - plot.bottom) / (plot.top - plot.bottom))};
}

double ChartLayout::valueAt(double x) const {
    return std::lerp(plot.left, plot.right, std::clamp((x - area.left()) / area.width(), 0.0, 1.0));
}

double ChartLayout::pitchOfManyBars() const {
    constexpr std::size_t many = 32;
    const auto row = std::ranges::find_if(
        plot.bars, [](const Plot::Bars& each) { return each.bars.size() > many; });
    if (row == plot.bars.end())
        return 0;
    double pitch = plot.right - plot.left;
    for (std::size_t index = 1; index < row->bars.size(); ++index)
        pitch = std::min(pitch, row->bars[index].left - row->bars[index - 1].left);
    return pitch * area.width() / (plot.right - plot.left);
}

QRectF ChartLayout::boxOf(const Plot::Bar& bar, const Plot::Bars& row, double densePitch) const {
    const auto snap = [this](double x) { return std::round(x * pixelRatio + 1e-4) / pixelRatio; };
    QRectF box(pointOf({bar.left, bar.top}), pointOf({bar.right, plot.bottom}));
    // Many thin bars are sharper, and their gaps more even, on whole pixels.
    if (densePitch > 0) {
        const double gap = snap(box.width() / 5);
        const double pitch = std::min(densePitch, box.width() * 1.25);
        const double middle = box.center().x();
        box.setLeft(snap(middle - pitch / 2));
        box.setRight(snap(middle + pitch / 2) - gap);
    }
    if (const double thin = 0.2 * em - box.width(); thin > 0 && row.bars.size() <= 2)
        box.adjust(-thin / 2, 0, thin / 2, 0);
    box.setTop(std::min(box.top(), box.bottom() - (bar.top > plot.bottom ? 1 : 0)));
    return box;
}

// In the order of the curves' ends, each as near to its own as the others allow.
std::vector<std::pair<QRectF, const Plot::Curve*>> ChartLayout::curveLabels() const {
    const double pitch = labelPitch * em;
    const double left = area.right() + Spacing::gap * em;
    std::vector<std::pair<QRectF, const Plot::Curve*>> labels;
    for (const Plot::Curve& curve : plot.curves)
        if (!curve.points.isEmpty() && !curve.label.isEmpty())
            labels.emplace_back(QRectF(left, pointOf(curve.points.back()).y() - pitch / 2,
                                       rect.width() - left, pitch),
                                &curve);
    std::ranges::stable_sort(labels, {}, [](const auto& label) { return label.first.top(); });
    double top = 0;
    for (auto& [place, curve] : labels) {
        place.moveTop(std::max(top, place.top()));
        top = place.bottom();
    }
    double bottom =
        std::max(area.bottom() + Spacing::tight * em, static_cast<double>(labels.size()) * pitch);
    for (std::size_t index = labels.size(); index-- > 0;) {
        QRectF& place = labels[index].first;
        place.moveBottom(std::min(bottom, place.bottom()));
        bottom = place.top();
    }
    return labels;
}

} // namespace guesswork
