#pragma once

#include "widgets/charts/chart_view.h"

namespace guesswork::live {

/// Students who have given the same answer, a dot for each.
struct Pile {
    QPointF foot;
    Count count = 0;
    QColor color;
};

/// Takes piles from left to right. Those that would cover each other are stacked, and dots shrink
/// and then close up where the highest would pass `top`. A pile of several has its count above it.
void paintPiles(const Canvas& canvas, const std::vector<Pile>& piles, QSizeF dotSize, double top);

struct PiledPlot {
    Plot plot;
    std::vector<Pile> piles; ///< their feet are values of the plot
};

/// A chart with piles standing on it.
class PiledChart : public ChartView {
    Q_OBJECT

public:
    PiledChart(const Look& look, QWidget* parent) : ChartView(look, parent), dress_(look) {}

    void presentPiled(PiledPlot piled, const QRectF& place, double em);

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    const Look& dress_;
    std::vector<Pile> piles_;
};

} // namespace guesswork::live
