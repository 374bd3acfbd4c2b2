#pragma once

#include "widgets/canvas.h"
#include "widgets/charts/chart_layout.h"

namespace guesswork {

class Crowd;

/// Paints all of a chart but its series, which are left to Qt Charts.
class ChartPainter {
public:
    ChartPainter(const Canvas& canvas, const ChartLayout& layout)
        : canvas_(canvas), layout_(layout), plot_(layout.plot), area_(layout.area), em_(layout.em) {
    }

    /// The ground, the grid, and the axes' labels and titles.
    void paintUnderSeries() const;
    /// The marks and labels, and a dotted line at the `pointer`'s value.
    void paintOverSeries(std::optional<double> pointer) const;

private:
    void paintTitleAndKeys() const;
    void paintMotifs() const;
    void paintMarkers(Crowd& crowd) const;
    void paintTags(Crowd& crowd) const;
    void paintCurveLabels() const;

    const Canvas& canvas_;
    const ChartLayout& layout_;
    const Plot& plot_;
    QRectF area_;
    double em_;
};

} // namespace guesswork
