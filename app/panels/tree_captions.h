#pragma once

#include "panels/tree_painter.h"

namespace guesswork {

/// A node as it was drawn, with the edge that leads to it.
struct DrawnNode {
    const TreeNode* node = nullptr;
    QRectF bounds;
    QPolygonF edge; ///< from its parent; empty for the root
    double thickness = 0;
    bool isInView = false;
    bool isDearest = false;
};

/// Captions shrink less than their tree does, unless the user has zoomed out.
double treeCaptionSize(const Canvas& canvas);

/// Writes the answers, chances and captions, each clear of all edges and nodes.
void paintTreeCaptions(const Canvas& canvas, const QRectF& room,
                       const std::vector<DrawnNode>& nodes, const TreeStyle& style);

} // namespace guesswork
