#pragma once

#include "model/tree_picture.h"

#include <QRectF>

namespace guesswork {

/// In em, from the middle of its row.
constexpr double triangleTop = -0.6;
constexpr double answerMiddle = -1.5; ///< in a tree on rails

/// How far a tree's type may shrink, to show more of it.
constexpr double leastTreeScale = 0.88;

/// Where a tree picture stands on the page.
struct TreeCamera {
    QPointF origin;    ///< of x = 0 on the root's row
    double across = 1; ///< pixels to an em of the layout
    double pitch = 1;  ///< pixels from row to row
    double em = 1;     ///< for the nodes themselves

    QPointF centreOf(const TreeNode& node) const {
        // An end with no guess of its own hangs just under the last one.
        const bool hangs = node.kind == TreeNode::Kind::Missing && node.parent >= 0;
        return origin + QPointF(node.x * across, (node.depth - (hangs ? 0.3 : 0)) * pitch);
    }
    QRectF boundsOf(const TreeNode& node) const;
};

/// Shows all of the picture if it can at this size of type, else the part around the current node.
TreeCamera aimAt(const TreePicture& picture, const QRectF& room, double em);
/// As aimAt(), but the type gives a little, either way, to show the whole and to fill the room.
TreeCamera aimSnugly(const TreePicture& picture, const QRectF& room, double em);
/// Shows all of the picture, however small.
TreeCamera fitAll(const TreePicture& picture, const QRectF& room, double em);

} // namespace guesswork
