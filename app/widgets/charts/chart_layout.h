#pragma once

#include "widgets/charts/plot.h"

#include <QRectF>

namespace guesswork {

class Look;

/// Where the parts of a plot stand in a chart of some size. Lengths are in pixels.
struct ChartLayout {
    // In em.
    static constexpr double markWidth = 1.1;
    static constexpr double labelPitch = 1.05;

    Plot plot;
    QRect rect; ///< all of the chart
    double em = 1;
    double pixelRatio = 1; ///< device pixels to each of its own
    QRectF area = {};      ///< between the axes

    /// Gives the area all the room that the labels leave.
    void fitArea(const Look& look);

    QPointF pointOf(QPointF value) const;
    double valueAt(double x) const;
    /// 0 unless some row has many bars.
    double pitchOfManyBars() const;
    QRectF boxOf(const Plot::Bar& bar, const Plot::Bars& row, double densePitch) const;
    /// Where the labelled curves are named, from the top down.
    std::vector<std::pair<QRectF, const Plot::Curve*>> curveLabels() const;
};

} // namespace guesswork
