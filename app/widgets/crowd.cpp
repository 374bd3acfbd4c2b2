#include "widgets/crowd.h"

#include <algorithm>

namespace guesswork {

bool Crowd::isFree(const QRectF& place) const {
    const QRectF padded = place.adjusted(-place.height() / 4, 0, place.height() / 4, 0);
    const auto crosses = [&](const std::pair<QLineF, double>& line) {
        return cutTo(place + QMarginsF(1, 1, 1, 1) * (line.second / 2), line.first).has_value();
    };
    return place.left() >= bounds_.left() - 0.5 && place.right() <= bounds_.right() + 0.5 &&
           std::ranges::none_of(taken_,
                                [&](const QRectF& other) { return other.intersects(padded); }) &&
           std::ranges::none_of(lines_, crosses);
}

bool Crowd::claim(const QRectF& place) {
    if (!isFree(place))
        return false;
    reserve(place);
    return true;
}

bool Crowd::label(const Canvas& canvas, QPointF anchor, const QString& words, const Type& type,
                  Qt::Alignment align) {
    QRectF place = canvas.place(anchor, words, type, align);
    if (align & Qt::AlignHCenter)
        place = keptWithin(place, bounds_);
    if (!claim(place))
        return false;
    canvas.label(place.center(), words, type);
    return true;
}

// By the method of Liang and Barsky.
std::optional<QLineF> cutTo(const QRectF& room, const QLineF& line) {
    double enter = 0;
    double leave = 1;
    const std::pair<double, double> sides[] = {{-line.dx(), line.x1() - room.left()},
                                               {line.dx(), room.right() - line.x1()},
                                               {-line.dy(), line.y1() - room.top()},
                                               {line.dy(), room.bottom() - line.y1()}};
    for (const auto& [toward, distance] : sides) {
        if (toward < 0)
            enter = std::max(enter, distance / toward);
        else if (toward > 0)
            leave = std::min(leave, distance / toward);
        else if (distance < 0)
            return std::nullopt;
    }
    return enter < leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave)))
                         : std::nullopt;
}

QRectF keptWithin(QRectF rect, const QRectF& bounds) {
    rect.moveLeft(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())));
    return rect;
}

} // namespace guesswork
