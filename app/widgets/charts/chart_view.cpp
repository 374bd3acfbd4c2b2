#include "widgets/charts/chart_view.h"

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
    plot_ = std::move(plot);
    em_ = em;
    const QString subject = parentWidget()->accessibleName();
    setSpokenName(*this, plot_.yTitle.isEmpty() ? tr("Chart: %1").arg(subject)
                                                : tr("Chart: %1 (%2)").arg(subject, plot_.yTitle));
    setGeometry(place.toRect());
    const QFontMetricsF metrics(look_.font(TextSize::tick * em));
    double labels = 0;
    for (const Plot::Tick& tick : plot_.yTicks)
        labels = std::max(labels, metrics.horizontalAdvance(tick.label));
    double legend = 0;
    for (const Plot::Curve& curve : plot_.curves)
        if (!curve.label.isEmpty())
            legend = std::max(legend, metrics.horizontalAdvance(curve.label) * 1.08 +
                                          (markWidth + Spacing::beside) * em);
    legend = std::min(legend, width() / 2.0);
    const double left = std::max(labels, plot_.yTicks.empty() ? 0.3 * em : 1.4 * em) +
                        (plot_.yTitle.isEmpty() ? 0.4 : 1.6) * em;
    const QRectF area =
        QRectF(rect()).adjusted(left, 0.5 * em, -legend - 0.5 * em,
                                (plot_.xTitle.isEmpty() && !plot_.staggered ? -1.3 : -2.4) * em);
    area_ = {area.topLeft(), area.size().expandedTo({1, 1})};
    setSceneRect(rect());
    chart_->setGeometry(rect());
    chart_->setPlotArea(area_);
    fillSeries();
    viewport()->update();
}

QPointF ChartView::pointOf(QPointF value) const {
    return {std::lerp(area_.left(), area_.right(),
                      (value.x() - plot_.left) / (plot_.right - plot_.left)),
            std::lerp(area_.bottom(), area_.top(),
                      (value.y() - plot_.bottom) / (plot_.top - plot_.bottom))};
}

double ChartView::valueAt(double x) const {
    return std::lerp(plot_.left, plot_.right,
                     std::clamp((x - area_.left()) / area_.width(), 0.0, 1.0));
}

double ChartView::pitchOfManyBars() const {
    constexpr std::size_t many = 32;
    const auto row = std::ranges::find_if(
        plot_.bars, [](const Plot::Bars& each) { return each.bars.size() > many; });
    if (row == plot_.bars.end())
        return 0;
    double pitch = plot_.right - plot_.left;
    for (std::size_t index = 1; index < row->bars.size(); ++index)
        pitch = std::min(pitch, row->bars[index].left - row->bars[index - 1].left);
    return pitch * area_.width() / (plot_.right - plot_.left);
}

QRectF ChartView::boxOf(const Plot::Bar& bar, const Plot::Bars& row, double densePitch) const {
    const auto snap = [dots = devicePixelRatio()](double x) {
        return std::round(x * dots + 1e-4) / dots;
    };
    QRectF box(pointOf({bar.left, bar.top}), pointOf({bar.right, plot_.bottom}));
    // Many thin bars are sharper, and their gaps more even, on whole pixels.
    if (densePitch > 0) {
        const double gap = snap(box.width() / 5);
        const double pitch = std::min(densePitch, box.width() * 1.25);
        const double middle = box.center().x();
        box.setLeft(snap(middle - pitch / 2));
        box.setRight(snap(middle + pitch / 2) - gap);
    }
    if (const double thin = 0.2 * em_ - box.width(); thin > 0 && row.bars.size() <= 2)
        box.adjust(-thin / 2, 0, thin / 2, 0);
    box.setTop(std::min(box.top(), box.bottom() - (bar.top > plot_.bottom ? 1 : 0)));
    return box;
}

// A row of bars is one area series, which unlike a bar set is refilled in a single call.
QList<QPointF> ChartView::outlineOf(const Plot::Bars& bars, double densePitch) const {
    QList<QPointF> outline;
    for (const Plot::Bar& bar : bars.bars) {
        const QRectF box = boxOf(bar, bars, densePitch);
        const double round = box.width() > em_ ? std::min(0.22 * em_, box.height()) : 0;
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
            point = {(point.x() - area_.left()) / area_.width(),
                     (area_.bottom() - point.y()) / area_.height()};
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
    for (const Plot::Curve& curve : plot_.curves) {
        QList<QPointF> points;
        for (const QPointF& value : curve.points)
            points << pointOf(value);
        if (points.size() < 2)
            continue;
        if (curve.filled) {
            addArea(points, curve.color);
            continue;
        }
        if (lines == lines_.size())
            lines_.push_back(adopt(new QLineSeries, true));
        QLineSeries* line = lines_[lines++];
        line->setPen(QPen(curve.color, em_ / 6, curve.style, Qt::FlatCap, Qt::BevelJoin));
        line->replace(scaled(points));
        line->show();
    }
    const double densePitch = pitchOfManyBars();
    for (const Plot::Bars& bars : plot_.bars)
        if (!bars.capsOnly && !bars.bars.empty())
            addArea(outlineOf(bars, densePitch), bars.color);
    for (; areas < areas_.size(); ++areas)
        areas_[areas]->hide();
    for (; lines < lines_.size(); ++lines)
        lines_[lines]->hide();
}

void ChartView::setPointer(std::optional<double> x) {
    if (std::exchange(pointer_, x) != x)
        viewport()->update();
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    emit pointed(valueAt(event->position().x()));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        emit clicked(valueAt(event->position().x()));
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    emit pointed(std::nullopt);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace guesswork
