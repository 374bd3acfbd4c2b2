#pragma once

#include "widgets/canvas.h"
#include "widgets/charts/chart_layout.h"

#include <QGraphicsView>

class QAreaSeries;
class QChart;
class QLineSeries;
class QValueAxis;

namespace guesswork {

/// Shows a Plot with Qt Charts. It writes the labels itself, so that none is cut short or overlaps.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    ChartView(const Look& look, QWidget* parent);

    void present(Plot plot, const QRectF& place, double em);
    const Plot& plot() const { return layout_.plot; }
    const ChartLayout& chartLayout() const { return layout_; }
    /// A dotted line at the value that is lit in every view.
    void setPointer(std::optional<double> x);
    QPointF pointOf(QPointF value) const { return layout_.pointOf(value); }

    /// Round ticks from 0 to past `most`, as many as suit the height, with the plot's top to match.
    static void scaleUpTo(Plot& plot, double most, double heightInEm,
                          const std::function<QString(double value, int decimals)>& label);

    /// How many curves a chart of this height has room to name.
    static double curveLabelsIn(double heightInEm) {
        return (heightInEm - 2.1) / ChartLayout::labelPitch;
    }

signals:
    /// Empty when the pointer leaves.
    void pointed(std::optional<double> x);
    void clicked(double x);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fillSeries();
    QList<QPointF> outlineOf(const Plot::Bars& bars, double densePitch) const;
    template <class Series>
    Series* adopt(Series* series, bool line);

    const Look& look_;
    ChartLayout layout_;
    std::optional<double> pointer_;
    QChart* chart_;
    QValueAxis* xAxis_;
    QValueAxis* yAxis_;
    std::vector<QAreaSeries*> areas_;
    std::vector<QLineSeries*> lines_;
};

} // namespace guesswork
