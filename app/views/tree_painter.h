#pragma once

#include "state/store.h"
#include "views/canvas.h"

#include <unordered_map>

namespace guesswork {

/// Where a tree picture stands on the page.
struct TreeCamera {
    QPointF origin;    ///< of x = 0 on the root's row
    double across = 1; ///< pixels to an em of the layout
    double pitch = 1;  ///< pixels from row to row
    double em = 1;     ///< for the nodes themselves

    QPointF centreOf(const TreeNode& node) const {
        return origin + QPointF(node.x * across, node.depth * pitch);
    }
    QRectF boundsOf(const TreeNode& node) const;
};

/// Shows all of the picture if it can at this size of type, else the part around the current node.
TreeCamera aimAt(const TreePicture& picture, const QRectF& room, double em);
/// As aimAt(), but the type gives a little, either way, to show the whole and to fill the room.
TreeCamera aimSnugly(const TreePicture& picture, const QRectF& room, double em);
/// Shows all of the picture, however small.
TreeCamera fitAll(const TreePicture& picture, const QRectF& room, double em);

using NodePlaces = std::unordered_map<std::uint64_t, QPointF>;

struct TreeStyle {
    const Frame& frame;
    const TreePicture& picture;
    Hover hover;
    int cursor = -1;    ///< the node with the keyboard's focus
    bool plain = false; ///< with no game on it, for a worksheet
    bool blank = false; ///< for a worksheet to fill in
    const NodePlaces* movingFrom = nullptr;
    double motion = 1;
};

/// Draws the nodes and edges within the room, and returns where the nodes will come to rest.
NodePlaces paintTree(const Canvas& canvas, const QRectF& room, const TreeCamera& camera,
                     const TreeStyle& style);

} // namespace guesswork
