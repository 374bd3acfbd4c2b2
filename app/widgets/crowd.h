#pragma once

#include "widgets/canvas.h"

#include <optional>
#include <vector>

namespace guesswork {

/// Keeps labels apart, and off lines: the first to claim a place has it.
class Crowd {
public:
    explicit Crowd(const QRectF& bounds) : bounds_(bounds) {}

    bool isFree(const QRectF& place) const;
    /// Takes the place if it is free and within bounds.
    bool claim(const QRectF& place);
    /// Draws a label, nudged inside the bounds, if its place is free.
    bool label(const Canvas& canvas, QPointF anchor, const QString& words, const Type& type,
               Qt::Alignment align = Qt::AlignHCenter);
    void reserve(const QRectF& place) { taken_.push_back(place); }
    void reserve(const QLineF& line, double thickness) { lines_.emplace_back(line, thickness); }

private:
    QRectF bounds_;
    std::vector<QRectF> taken_;
    std::vector<std::pair<QLineF, double>> lines_; ///< each with its thickness
};

/// The part of a line that lies in a rectangle, if any does.
std::optional<QLineF> cutTo(const QRectF& room, const QLineF& line);

/// Moves a rectangle sideways, as little as will bring it within the bounds.
QRectF keptWithin(QRectF rect, const QRectF& bounds);

} // namespace guesswork
