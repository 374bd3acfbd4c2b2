#include "widgets/charts/chart_painter.h"

#include "widgets/crowd.h"

#include <algorithm>
#include <cmath>

namespace guesswork {

void ChartPainter::paintUnderSeries() const {
    canvas_.cover(layout_.rect, canvas_.colors.card);
    const Type type{TextSize::tick, canvas_.colors.muted};
    Crowd crowd(layout_.rect);
    for (const Plot::Tick& tick : plot_.yTicks) {
        const double y = layout_.pointOf({0, tick.at}).y();
        if (crowd.label(canvas_, {area_.left() - 0.35 * em_, y}, tick.label, type, Qt::AlignRight))
            canvas_.line({area_.left(), y}, {area_.right(), y}, canvas_.colors.paleGrey);
    }
    Crowd bottom(QRectF(layout_.rect).adjusted(Spacing::hair * em_, 0, -Spacing::hair * em_, 0));

    std::vector<double> inSecondRow;
    for (const Plot::Tick& tick : plot_.xTicks) {
        const double row = plot_.staggered && std::lround(tick.at) % 2 != 0 ? 1.8 : 0.8;
        const QPointF anchor(layout_.pointOf({tick.at, 0}).x(), area_.bottom() + row * em_);
        if (bottom.label(canvas_, anchor, tick.label,
                         tick.strong ? Type{TextSize::tick, canvas_.colors.ink, QFont::Bold}
                                     : type) &&
            row > 1)
            inSecondRow.push_back(anchor.x());
    }
    for (const double x : inSecondRow) {
        const bool isClear = bottom.claim({x - 0.5, area_.bottom() + 0.6 * em_, 1, 0.4 * em_});
        canvas_.line({x, area_.bottom()}, {x, area_.bottom() + (isClear ? 1.25 : 0.25) * em_},
                     canvas_.colors.paleGrey);
    }
    paintTitleAndKeys();
    canvas_.painter.save();
    canvas_.painter.translate(0.55 * em_, area_.center().y());
    canvas_.painter.rotate(-90);
    canvas_.text({-layout_.rect.height() / 2.0, -em_, 1.0 * layout_.rect.height(), 2 * em_},
                 plot_.yTitle, type, Qt::AlignHCenter);
    canvas_.painter.restore();
}

void ChartPainter::paintTitleAndKeys() const {
    const Type type{TextSize::tick, canvas_.colors.muted};
    QRectF row(area_.left(), layout_.rect.height() - 1.1 * em_, area_.width(), em_);
    const auto widthOf = [&](const Plot::Key& key) {
        return canvas_.width(key.label, type) + (swatchWidth + 0.8) * em_;
    };
    for (const Plot::Key& key : plot_.keys)
        row.setRight(row.right() - widthOf(key));
    QPointF left(row.right() + Spacing::wide * em_, row.center().y());
    for (const Plot::Key& key : plot_.keys) {
        canvas_.label({paintSwatch(canvas_, left, key.color), left.y()}, key.label, type,
                      Qt::AlignLeft);
        left.rx() += widthOf(key);
    }
    if (plot_.keys.empty() && canvas_.width(plot_.xTitle, type) > row.width())
        row = {0, row.top(), 1.0 * layout_.rect.width(), row.height()};
    if (row.width() > 0)
        canvas_.text(row, plot_.xTitle, type, Qt::AlignHCenter);
}

void ChartPainter::paintMotifs() const {
    const double densePitch = layout_.pitchOfManyBars();
    for (const Plot::Bars& bars : plot_.bars)
        for (const Plot::Bar& bar : bars.bars)
            paintStripes(canvas_, layout_.boxOf(bar, bars, densePitch), bars.motif, bars.stripes);
    const double pitch = 5 * em_;
    for (const Plot::Curve& curve : plot_.curves) {
        if (!curve.motif || curve.points.isEmpty())
            continue;
        // Each motif has places of its own, so that curves which coincide all show.
        double x = layout_.pointOf(curve.points.front()).x() +
                   pitch * (static_cast<int>(*curve.motif) + 0.5) / 4;
        for (qsizetype index = 1; index < curve.points.size(); ++index) {
            const QLineF piece(layout_.pointOf(curve.points[index - 1]),
                               layout_.pointOf(curve.points[index]));
            while (x < piece.x2()) {
                paintMark(canvas_, piece.pointAt((x - piece.x1()) / piece.dx()), *curve.motif,
                          curve.color);
                x += pitch;
            }
        }
    }
}

void ChartPainter::paintOverSeries(std::optional<double> pointer) const {
    paintMotifs();
    // Rivals' bars are strong enough in colour to swallow a cap that has no rim.
    const bool rimmed = std::ranges::any_of(
        plot_.bars, [](const Plot::Bars& bars) { return bars.motif != Motif::Circle; });
    for (const Plot::Bars& bars : plot_.bars)
        for (const Plot::Bar& bar : bars.capsOnly ? bars.bars : std::vector<Plot::Bar>()) {
            const QLineF cap(layout_.pointOf({bar.left, bar.top}),
                             layout_.pointOf({bar.right, bar.top}));
            if (rimmed && bars.color == canvas_.colors.ink)
                canvas_.line(cap.p1(), cap.p2(), canvas_.colors.card, em_ / 3.5);
            canvas_.line(cap.p1(), cap.p2(), bars.color, em_ / 7, bars.capStyle);
        }

    Crowd crowd(QRectF(layout_.rect).adjusted(area_.left(), 0, 0, 0));
    paintMarkers(crowd);
    paintTags(crowd);
    paintCurveLabels();
    if (pointer && *pointer >= plot_.left && *pointer <= plot_.right)
        canvas_.line(layout_.pointOf({*pointer, plot_.bottom}),
                     layout_.pointOf({*pointer, plot_.top}), canvas_.colors.ink, 1, Qt::DotLine);
}

void ChartPainter::paintMarkers(Crowd& crowd) const {
    const QRectF bounds = QRectF(layout_.rect).adjusted(area_.left(), 0, 0, 0);
    const auto typeOf = [](const Plot::Marker& marker) {
        return Type{TextSize::tick, marker.color, QFont::DemiBold};
    };
    std::vector<std::pair<QRectF, const Plot::Marker*>> labels;
    for (const Plot::Marker& marker : plot_.markers)
        for (const double row : {0.1, 1.15, 2.2}) {
            const QPointF anchor(layout_.pointOf({marker.at, 0}).x(), area_.top() + row * em_);
            const QRectF place =
                keptWithin(canvas_.place(anchor, marker.label, typeOf(marker)), bounds);
            if (crowd.claim(place)) {
                labels.emplace_back(place, &marker);
                break;
            }
        }
    for (const Plot::Marker& marker : plot_.markers) {
        const double x = layout_.pointOf({marker.at, 0}).x();
        const double reach = layout_.pointOf({marker.at + marker.margin, 0}).x() - x;
        // It starts under every label that is in its way.
        double top = area_.top();
        for (const auto& label : labels)
            if (label.first.left() - 2 < x + reach && x - reach < label.first.right() + 2)
                top = std::max(top, label.first.bottom() + 1);
        QColor band = marker.color;
        band.setAlphaF(0.2F);
        if (marker.margin > 0)
            canvas_.box(QRectF(x - reach, top, 2 * reach, area_.height()) & area_, band);
        canvas_.line({x, top}, {x, area_.bottom()}, marker.color, em_ / 9, marker.style);
        for (const double edge : {x - reach, x, x + reach})
            crowd.reserve({edge, top, edge, area_.bottom()}, edge == x ? em_ / 4 : 1);
    }
    for (const auto& [place, marker] : labels)
        canvas_.label(place.center(), marker->label, typeOf(*marker));
}

// A tag steps aside from a marker, and rises over curves and over the bars beside its own.
void ChartPainter::paintTags(Crowd& crowd) const {
    if (plot_.tags.empty())
        return;
    for (const Plot::Curve& curve : plot_.curves)
        for (qsizetype index = 1; !curve.filled && index < curve.points.size(); ++index)
            crowd.reserve(
                {layout_.pointOf(curve.points[index - 1]), layout_.pointOf(curve.points[index])},
                em_ / 6);
    for (const Plot::Bars& bars : plot_.bars) {
        if (std::abs(bars.color.lightnessF() - canvas_.colors.card.lightnessF()) < 0.17F)
            continue;
        for (const Plot::Bar& bar : bars.bars) {
            const QRectF box = layout_.boxOf(bar, bars, 0);
            crowd.reserve({box.topLeft(), box.topRight()}, 1);
            for (const double x : {box.left(), box.right()})
                crowd.reserve({x, box.top(), x, bars.capsOnly ? box.top() : box.bottom()}, 1);
        }
    }
    const QRectF bounds = QRectF(layout_.rect).adjusted(area_.left(), 0, 0, 0);
    for (const Plot::Tag& tag : plot_.tags) {
        const Type type{TextSize::tick, tag.color, QFont::DemiBold};
        const QRectF usual = keptWithin(
            canvas_.place(layout_.pointOf(tag.at) - QPointF(0, 0.6 * em_), tag.text, type), bounds);
        std::vector<QRectF> places{usual};
        for (const Plot::Marker& marker : plot_.markers)
            if (const double x = layout_.pointOf({marker.at, 0}).x();
                std::abs(x - usual.center().x()) < usual.width() / 2 + em_ / 4)
                places.push_back(usual.translated(x < usual.center().x()
                                                      ? x + em_ / 4 - usual.left()
                                                      : x - em_ / 4 - usual.right(),
                                                  0));
        for (int step = 1; usual.top() - step * em_ / 3 > -2; ++step)
            places.push_back(usual.translated(0, -step * em_ / 3));
        const auto place =
            std::ranges::find_if(places, [&](const QRectF& each) { return crowd.claim(each); });
        if (place != places.end())
            canvas_.label(place->center(), tag.text, type);
    }
}

void ChartPainter::paintCurveLabels() const {
    for (const auto& [place, curve] : layout_.curveLabels()) {
        const QPointF left(place.left(), place.center().y());
        if (curve->motif) {
            // A curve that stops short of its label, or is one point, is found by its last mark.
            if (curve->points.back().x() < plot_.right || curve->points.size() == 1)
                paintMark(canvas_, layout_.pointOf(curve->points.back()), *curve->motif,
                          curve->color);
            paintMark(canvas_, left + QPointF(0.45 * em_, 0), *curve->motif, curve->color);
        } else {
            canvas_.line(left, left + QPointF(0.9 * em_, 0), curve->color, em_ / 8, curve->style);
        }
        canvas_.text(place.adjusted(ChartLayout::markWidth * em_, 0, 0, 0), curve->label,
                     {TextSize::tick, curve->color, QFont::DemiBold});
    }
}

} // namespace guesswork
