#pragma once

#include "widgets/canvas_report.h"
#include "widgets/crowd.h"
#include "widgets/picture_file.h"

#include <QImage>

#include <algorithm>
#include <cmath>

namespace guesswork {

/// As WCAG 2 defines it.
inline double contrast(const QColor& one, const QColor& other) {
    const auto light = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    const double ratio = light(one) / light(other);
    return std::max(ratio, 1 / ratio);
}

struct DrawnFault {
    QString what; ///< such as: lies on an edge: “no”
    QRectF place;
};

/// The darkest and the lightest colour in a part of a picture.
inline std::pair<QColor, QColor> extremesIn(const QImage& picture, const QRect& part) {
    QRgb darkest = picture.pixel(part.topLeft());
    QRgb lightest = darkest;
    QRgb last = darkest;
    const int left = part.left();
    const int right = part.right();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(picture.constScanLine(y));
        for (int x = left; x <= right; ++x) {
            if (row[x] == last)
                continue;
            last = row[x];
            darkest = qGray(last) < qGray(darkest) ? last : darkest;
            lightest = qGray(last) > qGray(lightest) ? last : lightest;
        }
    }
    return {darkest, lightest};
}

/// Paints a drawing whose canvases have this look, and finds every text that is missing, too small,
/// cut, hidden, over another, or on a line or an outline. Pale guide lines do not count.
inline std::vector<DrawnFault> drawnFaults(const Look& look, QSize size, const Drawing& drawing,
                                           int leastPixels) {
    constexpr double pale = 1.45;
    CanvasReport report;
    look.reportTo(&report);
    const QImage ground = imageOf(size, 1, drawing);
    look.reportTo(nullptr);
    std::erase_if(report.texts, [](const auto& text) { return text.words.trimmed().isEmpty(); });
    std::erase_if(report.lines, [&](const auto& line) {
        return contrast(line.color, look.colors().card) < pale;
    });

    std::vector<DrawnFault> faults;
    for (const QString& words : report.missing)
        faults.push_back({"is missing: “" + words + "”", {}});
    std::ranges::sort(report.texts, {}, [](const auto& text) { return text.place.top(); });
    for (auto text = report.texts.begin(); text != report.texts.end(); ++text) {
        const QRectF& place = text->place;
        const auto add = [&](const QString& what) {
            faults.push_back({what + ": “" + text->words + "”", place});
        };
        if (text->pixels < leastPixels)
            add(QString("is %1 px high").arg(text->pixels));
        const QRectF inner = place.adjusted(1, 0.5, -1, -0.5);
        if (text->isCut || !(text->widget & ground.rect()).contains(inner.normalized())) {
            add("is cut");
            continue;
        }
        const QRectF spaced = place.adjusted(0.5, 0, -0.5, 0.15 * text->pixels);
        for (auto other = std::next(text);
             other != report.texts.end() && other->place.top() < spaced.bottom(); ++other)
            if (spaced.intersects(other->place))
                add("overlaps “" + other->words + "”");
        // An edge that ends under a label is that of its own node, which covers it.
        const auto crosses = [&](const CanvasReport::Line& line) {
            const QLineF& at = line.place;
            return std::max(at.y1(), at.y2()) > inner.top() &&
                   std::min(at.y1(), at.y2()) < inner.bottom() && cutTo(inner, at) &&
                   !place.contains(at.p1()) && !place.contains(at.p2());
        };
        const auto [dark, light] = extremesIn(ground, inner.toRect() & ground.rect());
        if (contrast(dark, light) >= pale || std::ranges::any_of(report.lines, crosses))
            add("lies on an edge");
        else if (contrast(text->color, light) < 3)
            add("is hidden");
    }
    return faults;
}

} // namespace guesswork
