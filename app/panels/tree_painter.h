#pragma once

#include "model/store.h"
#include "panels/tree_camera.h"
#include "widgets/canvas.h"

#include <unordered_map>

namespace guesswork {

using NodePlaces = std::unordered_map<std::uint64_t, QPointF>;

struct TreeStyle {
    const Frame& frame;
    const TreePicture& picture;
    Hover hover;
    int cursor = -1;    ///< the node with the keyboard's focus
    bool plain = false; ///< with no game on it, for a worksheet
    const NodePlaces* movingFrom = nullptr;
    double motion = 1;
};

/// A node without its label: square for a secret, dashed for weight 0. The thickness is in em.
void paintNodeShape(const Canvas& canvas, const QRectF& bounds, bool square, const QColor& fill,
                    const QColor& edge, double thickness, bool dashed);

/// Draws the nodes and edges within the room, and returns where the nodes will come to rest.
NodePlaces paintTree(const Canvas& canvas, const QRectF& room, const TreeCamera& camera,
                     const TreeStyle& style);

} // namespace guesswork
