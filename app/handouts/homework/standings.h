#pragma once

#include "model/frame.h"

#include <QJsonObject>

namespace guesswork {

/// Says how a game stands at any of its positions, as far as its scene shows that.
class Standings {
public:
    /// The engine must outlive it.
    Standings(const Scene& scene, const Engine& engine);

    /// A `Standing` of resources/homework/tables.d.ts.
    QJsonObject json(const PositionPtr& position, const Task& task) const;
    /// It has the scene and the engine alone.
    const Frame& frame() const { return frame_; }

private:
    Frame frame_;
    PositionPtr start_;
};

} // namespace guesswork
