#pragma once

#include "panels/tree_painter.h"

// The depth rows of the tree: how many secrets end on each, and how they add up to the mean.
namespace guesswork {

/// Draws the guide lines across `room`, the depths to its left and the counts to its right.
void paintTreeRows(const Canvas& canvas, const QRectF& body, const QRectF& room,
                   const TreeCamera& camera, const Frame& frame);

/// "(1·1 + 2·2 + 3·4 + 4·8 + 5·1) / 16 = 3.375", with the smallest terms left out if it has many.
QString meanAsSum(const Frame& frame, std::size_t mostTerms);

/// The figures of the very tree on show, or null while they are unknown or withheld.
const Analysis* figuresOfTree(const Frame& frame);

} // namespace guesswork
