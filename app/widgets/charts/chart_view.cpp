#include "widgets/charts/chart_view.h"

#include "widgets/charts/chart_painter.h"
#include "widgets/spoken.h"
#include "widgets/ticks.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <cmath>

namespace guesswork {

ChartView::ChartView(const Look& look, QWidget* parent)
    : QGraphicsView(parent), look_(look), chart_(new QChart), xAxis_(new QValueAxis),
      yAxis_(new QValueAxis) {
    setRole(*this, QAccessible::Chart);
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(chart_);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    chart_->setBackgroundVisible(false);
    chart_->legend()->hide();
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->addAxis(xAxis_, Qt::AlignBottom);
    chart_->addAxis(yAxis_, Qt::AlignLeft);
    for (QValueAxis* axis : {xAxis_, yAxis_}) {
        axis->setTickCount(2);
        axis->hide();
    }
    // The axes stay at 0 to 1 and the data is scaled to them, since each change of range lays
    // out every series again.
    xAxis_->setRange(0, 1);
    yAxis_->setRange(0, 1);
}

void ChartView::scaleUpTo(Plot& plot, double most, double heightInEm,
                          const std::function<QString(double, int)>& label) {
    most = most > 1e-300 ? most : 1;
    const double step = roundStep(most / std::clamp(heightInEm / 1.9, 2.6, 7.0));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    plot.top = most;
    for (int tick = 0; tick * step <= most * (1 + 1e-9); ++tick)
        plot.yTicks.push_back({tick * step, label(tick * step, decimals)});
}

void ChartView::present(Plot plot, const QRectF& place, double em) {
    setGeometry(place.toRect());
    layout_ = {std::move(plot), rect(), em, devicePixelRatio()};
    layout_.fitArea(look_);
    const QString& yTitle = layout_.plot.yTitle;
    const QString subject = parentWidget()->accessibleName();
    setSpokenName(*this, yTitle.isEmpty() ? tr("Chart: %1").arg(subject)
                                          : tr("Chart: %1 (%2)").arg(subject, yTitle));
    setSceneRect(rect());
    chart_->setGeometry(rect());
    chart_->setPlotArea(layout_.area);
    fillSeries();
    viewport()->update();
}

// A row of bars is one area series, which unlike a bar set is refilled in a single call.
QList<QPointF> ChartView::outlineOf(const Plot::Bars& bars, double densePitch) const {
    QList<QPointF> outline;
    for (const Plot::Bar& bar : bars.bars) {
        const QRectF box = layout_.boxOf(bar, bars, densePitch);
        const double round =
            box.width() > layout_.em ? std::min(0.22 * layout_.em, box.height()) : 0;
        outline << box.bottomLeft() << box.topLeft() + QPointF(0, round);
        if (round > 0)
            outline << box.topLeft() + QPointF(0.3, 0.3) * round
                    << box.topLeft() + QPointF(round, 0) << box.topRight() - QPointF(round, 0)
                    << box.topRight() + QPointF(-0.3, 0.3) * round;
        outline << box.topRight() + QPointF(0, round) << box.bottomRight();
    }
    // Qt files edges in a list sorted by x, which takes quadratic time from left to right.
    std::ranges::reverse(outline);
    return outline;
}

template <class Series>
Series* ChartView::adopt(Series* series, bool line) {
    const QList<QGraphicsItem*> known = chart_->childItems();
    chart_->addSeries(series);
    series->attachAxis(xAxis_);
    series->attachAxis(yAxis_);
    // Lines stay above areas, whichever was made first.
    for (QGraphicsItem* item : chart_->childItems())
        if (line && !known.contains(item))
            item->setZValue(item->zValue() + 0.5);
    return series;
}

void ChartView::fillSeries() {
    std::size_t areas = 0;
    std::size_t lines = 0;
    const auto scaled = [this](QList<QPointF> points) {
        for (QPointF& point : points)
            point = {(point.x() - layout_.area.left()) / layout_.area.width(),
                     (layout_.area.bottom() - point.y()) / layout_.area.height()};
        return points;
    };
    const auto addArea = [&](const QList<QPointF>& outline, const QColor& color) {
        if (areas == areas_.size())
            areas_.push_back(adopt(new QAreaSeries(new QLineSeries(this)), false));
        QAreaSeries* area = areas_[areas++];
        area->setPen(QPen(Qt::transparent, 0, Qt::NoPen));
        area->setBrush(color);
        area->upperSeries()->replace(scaled(outline));
        area->show();
    };
    for (const Plot::Curve& curve : layout_.plot.curves) {
        QList<QPointF> points;
        for (const QPointF& value : curve.points)
            points << layout_.pointOf(value);
        if (points.size() < 2)
            continue;
        if (curve.filled) {
            addArea(points, curve.color);
            continue;
        }
        if (lines == lines_.size())
            lines_.push_back(adopt(new QLineSeries, true));
        QLineSeries* line = lines_[lines++];
        line->setPen(QPen(curve.color, layout_.em / 6, curve.style, Qt::FlatCap, Qt::BevelJoin));
        line->replace(scaled(points));
        line->show();
    }
    const double densePitch = layout_.pitchOfManyBars();
    for (const Plot::Bars& bars : layout_.plot.bars)
        if (!bars.capsOnly && !bars.bars.empty())
            addArea(outlineOf(bars, densePitch), bars.color);
    for (; areas < areas_.size(); ++areas)
        areas_[areas]->hide();
    for (; lines < lines_.size(); ++lines)
        lines_[lines]->hide();
}

void ChartView::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    ChartPainter({*painter, look_, layout_.em}, layout_).paintUnderSeries();
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    ChartPainter({*painter, look_, layout_.em}, layout_).paintOverSeries(pointer_);
}

void ChartView::setPointer(std::optional<double> x) {
    if (std::exchange(pointer_, x) != x)
        viewport()->update();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    emit pointed(layout_.valueAt(event->position().x()));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked(layout_.valueAt(event->position().x()));
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    emit pointed(std::nullopt);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace guesswork
