// The part of a chart that is painted under and over its series.
#include "widgets/charts/chart_view.h"

#include "widgets/crowd.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

void ChartView::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const Canvas canvas(*painter, look_, em_);
    canvas.cover(rect(), canvas.colors.card);
    const Type type{TextSize::tick, canvas.colors.muted};
    Crowd crowd(rect());
    for (const Plot::Tick& tick : plot_.yTicks) {
        const double y = pointOf({0, tick.at}).y();
        if (crowd.label(canvas, {area_.left() - 0.35 * em_, y}, tick.label, type, Qt::AlignRight))
            canvas.line({area_.left(), y}, {area_.right(), y}, canvas.colors.paleGrey);
    }
    Crowd bottom(QRectF(rect()).adjusted(Spacing::hair * em_, 0, -Spacing::hair * em_, 0));

    std::vector<double> inSecondRow;
    for (const Plot::Tick& tick : plot_.xTicks) {
        const double row = plot_.staggered && std::lround(tick.at) % 2 != 0 ? 1.8 : 0.8;
        const QPointF anchor(pointOf({tick.at, 0}).x(), area_.bottom() + row * em_);
        if (bottom.label(canvas, anchor, tick.label,
                         tick.strong ? Type{TextSize::tick, canvas.colors.ink, QFont::Bold}
                                     : type) &&
            row > 1)
            inSecondRow.push_back(anchor.x());
    }
    for (const double x : inSecondRow) {
        const bool isClear = bottom.claim({x - 0.5, area_.bottom() + 0.6 * em_, 1, 0.4 * em_});
        canvas.line({x, area_.bottom()}, {x, area_.bottom() + (isClear ? 1.25 : 0.25) * em_},
                    canvas.colors.paleGrey);
    }
    paintTitleAndKeys(canvas);
    painter->save();
    painter->translate(0.55 * em_, area_.center().y());
    painter->rotate(-90);
    canvas.text({-height() / 2.0, -em_, 1.0 * height(), 2 * em_}, plot_.yTitle, type,
                Qt::AlignHCenter);
    painter->restore();
}

void ChartView::paintTitleAndKeys(const Canvas& canvas) const {
    const Type type{TextSize::tick, canvas.colors.muted};
    QRectF row(area_.left(), height() - 1.1 * em_, area_.width(), em_);
    const auto widthOf = [&](const Plot::Key& key) {
        return canvas.width(key.label, type) + (swatchWidth + 0.8) * em_;
    };
    for (const Plot::Key& key : plot_.keys)
        row.setRight(row.right() - widthOf(key));
    QPointF left(row.right() + Spacing::wide * em_, row.center().y());
    for (const Plot::Key& key : plot_.keys) {
        canvas.label({paintSwatch(canvas, left, key.color), left.y()}, key.label, type,
                     Qt::AlignLeft);
        left.rx() += widthOf(key);
    }
    if (plot_.keys.empty() && canvas.width(plot_.xTitle, type) > row.width())
        row = {0, row.top(), 1.0 * width(), row.height()};
    if (row.width() > 0)
        canvas.text(row, plot_.xTitle, type, Qt::AlignHCenter);
}

void ChartView::paintMotifs(const Canvas& canvas) const {
    const double densePitch = pitchOfManyBars();
    for (const Plot::Bars& bars : plot_.bars)
        for (const Plot::Bar& bar : bars.bars)
            paintStripes(canvas, boxOf(bar, bars, densePitch), bars.motif, bars.stripes);
    const double pitch = 5 * em_;
    for (const Plot::Curve& curve : plot_.curves) {
        if (!curve.motif || curve.points.isEmpty())
            continue;
        // Each motif has places of its own, so that curves which coincide all show.
        double x =
            pointOf(curve.points.front()).x() + pitch * (static_cast<int>(*curve.motif) + 0.5) / 4;
        for (qsizetype index = 1; index < curve.points.size(); ++index) {
            const QLineF piece(pointOf(curve.points[index - 1]), pointOf(curve.points[index]));
            while (x < piece.x2()) {
                paintMark(canvas, piece.pointAt((x - piece.x1()) / piece.dx()), *curve.motif,
                          curve.color);
                x += pitch;
            }
        }
    }
}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    const Canvas canvas(*painter, look_, em_);
    paintMotifs(canvas);
    // Rivals' bars are strong enough in colour to swallow a cap that has no rim.
    const bool rimmed = std::ranges::any_of(
        plot_.bars, [](const Plot::Bars& bars) { return bars.motif != Motif::Circle; });
    for (const Plot::Bars& bars : plot_.bars)
        for (const Plot::Bar& bar : bars.capsOnly ? bars.bars : std::vector<Plot::Bar>()) {
            const QLineF cap(pointOf({bar.left, bar.top}), pointOf({bar.right, bar.top}));
            if (rimmed && bars.color == canvas.colors.ink)
                canvas.line(cap.p1(), cap.p2(), canvas.colors.card, em_ / 3.5);
            canvas.line(cap.p1(), cap.p2(), bars.color, em_ / 7, bars.capStyle);
        }

    const QRectF bounds = QRectF(rect()).adjusted(area_.left(), 0, 0, 0);
    Crowd crowd(bounds);
    const auto tag = [&](QPointF anchor, const QString& text, const QColor& color) {
        const Type type{TextSize::tick, color, QFont::DemiBold};
        const QRectF place = keptWithin(canvas.place(anchor, text, type), bounds);
        if (text.isEmpty() || !crowd.claim(place))
            return false;
        canvas.box(place.adjusted(-2, 0, 2, 0), canvas.colors.card, em_ / 4);
        canvas.label(place.center(), text, type);
        return true;
    };
    for (const Plot::Marker& marker : plot_.markers) {
        const double x = pointOf({marker.at, 0}).x();
        const double reach = pointOf({marker.at + marker.margin, 0}).x() - x;
        QColor band = marker.color;
        band.setAlphaF(0.2F);
        if (marker.margin > 0)
            canvas.box(QRectF(x - reach, area_.top(), 2 * reach, area_.height()) & area_, band);
        canvas.line({x, area_.top()}, {x, area_.bottom()}, marker.color, em_ / 9, marker.style);
    }
    for (const Plot::Marker& marker : plot_.markers)
        for (const double row : {0.1, 1.15, 2.2})
            if (tag({pointOf({marker.at, 0}).x(), area_.top() + row * em_}, marker.label,
                    marker.color))
                break;
    for (const Plot::Tag& each : plot_.tags)
        tag(pointOf(each.at) - QPointF(0, 0.65 * em_), each.text, each.color);
    paintCurveLabels(canvas);
    if (pointer_ && *pointer_ >= plot_.left && *pointer_ <= plot_.right)
        canvas.line(pointOf({*pointer_, plot_.bottom}), pointOf({*pointer_, plot_.top}),
                    canvas.colors.ink, 1, Qt::DotLine);
}

// In the order of the curves' ends, each as near to its own as the others allow.
std::vector<std::pair<QRectF, const Plot::Curve*>> ChartView::curveLabels() const {
    const double pitch = labelPitch * em_;
    const double left = area_.right() + Spacing::gap * em_;
    std::vector<std::pair<QRectF, const Plot::Curve*>> labels;
    for (const Plot::Curve& curve : plot_.curves)
        if (!curve.points.isEmpty() && !curve.label.isEmpty())
            labels.emplace_back(
                QRectF(left, pointOf(curve.points.back()).y() - pitch / 2, width() - left, pitch),
                &curve);
    std::ranges::stable_sort(labels, {}, [](const auto& label) { return label.first.top(); });
    double top = 0;
    for (auto& [place, curve] : labels) {
        place.moveTop(std::max(top, place.top()));
        top = place.bottom();
    }
    double bottom =
        std::max(area_.bottom() + Spacing::tight * em_, static_cast<double>(labels.size()) * pitch);
    for (std::size_t index = labels.size(); index-- > 0;) {
        QRectF& place = labels[index].first;
        place.moveBottom(std::min(bottom, place.bottom()));
        bottom = place.top();
    }
    return labels;
}

void ChartView::paintCurveLabels(const Canvas& canvas) const {
    for (const auto& [place, curve] : curveLabels()) {
        const QPointF left(place.left(), place.center().y());
        if (curve->motif) {
            // A curve that stops short of its label, or is one point, is found by its last mark.
            if (curve->points.back().x() < plot_.right || curve->points.size() == 1)
                paintMark(canvas, pointOf(curve->points.back()), *curve->motif, curve->color);
            paintMark(canvas, left + QPointF(0.45 * em_, 0), *curve->motif, curve->color);
        } else {
            canvas.line(left, left + QPointF(0.9 * em_, 0), curve->color, em_ / 8, curve->style);
        }
        canvas.text(place.adjusted(markWidth * em_, 0, 0, 0), curve->label,
                    {TextSize::tick, curve->color, QFont::DemiBold});
    }
}

} // namespace guesswork
