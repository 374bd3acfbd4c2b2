#include "panels/tree_camera.h"

#include <algorithm>

namespace guesswork {

namespace {

constexpr double nodeHeight = 1.9;
constexpr double triangleBottom = 1.3;

/// How far the last row reaches below its middle, in em.
double overhangOf(const TreePicture& picture) {
    const bool captioned = std::ranges::any_of(picture.rows.back(), [&](int node) {
        return picture.nodes[node].isFolded() && !picture.nodes[node].caption.isEmpty();
    });
    return captioned ? 2.45 : 2.05;
}

double emThatFits(const TreePicture& picture, const QRectF& room) {
    const double height = static_cast<double>(picture.rows.size() - 1) * picture.rowHeight + 1.1 +
                          overhangOf(picture);
    return std::max(1e-4, std::min(room.width() / picture.width, room.height() / height));
}

} // namespace

QRectF TreeCamera::boundsOf(const TreeNode& node) const {
    const QPointF centre = centreOf(node);
    const double unit = std::max(em, 1.0);
    if (node.isFolded())
        return {centre + QPointF(-node.width / 2, triangleTop) * unit,
                centre + QPointF(node.width / 2, triangleBottom) * unit};
    const double height = node.kind == TreeNode::Kind::Missing ? node.width - 0.1 : nodeHeight;
    const QPointF half = QPointF(node.width - 0.1, height) * unit / 2;
    return {centre - half, centre + half};
}

TreeCamera aimAt(const TreePicture& picture, const QRectF& room, double em) {
    const auto steps = static_cast<double>(picture.rows.size() - 1);
    const double ends = 1.1 + overhangOf(picture);
    TreeCamera camera;
    camera.em = em;
    camera.pitch = std::clamp((room.height() - ends * em) / std::max(steps, 1.0),
                              picture.rowHeight * em, 5.2 * em);
    const TreeNode& now = picture.nodes[picture.now];
    const double spareHeight = room.height() - steps * camera.pitch - ends * em;
    const double y = std::min(0.0, std::max(spareHeight, camera.pitch * (1 - now.depth)));

    // Only the rows in view decide the width, or a long path would push them to one side.
    double left = now.x - now.width / 2;
    double right = now.x + now.width / 2;
    const auto end = std::min(picture.rows.size(),
                              static_cast<std::size_t>((room.height() - y) / camera.pitch) + 1);
    for (auto row = static_cast<std::size_t>(-y / camera.pitch); row < end; ++row)
        for (const int index : {picture.rows[row].front(), picture.rows[row].back()}) {
            const TreeNode& node = picture.nodes[index];
            const double half = std::max(node.width, node.leastRoom) / 2;
            left = std::min(left, node.x - half);
            right = std::max(right, node.x + half);
        }
    camera.across = std::clamp(room.width() / (right - left), em, 3.2 * em);
    const double spareWidth = room.width() - (right - left) * camera.across;
    const double x = spareWidth >= 0 ? spareWidth / 2
                                     : std::clamp(room.width() / 2 - (now.x - left) * camera.across,
                                                  spareWidth, 0.0);
    camera.origin = room.topLeft() + QPointF(x - left * camera.across, y + 1.1 * em);
    return camera;
}

TreeCamera aimSnugly(const TreePicture& picture, const QRectF& room, double em) {
    const double fit = emThatFits(picture, room);
    if (fit >= leastTreeScale * em)
        return aimAt(picture, room, std::min(fit, 1.3 * em));
    return aimAt(picture, room, std::clamp(room.width() / picture.width, leastTreeScale * em, em));
}

TreeCamera fitAll(const TreePicture& picture, const QRectF& room, double em) {
    return aimAt(picture, room, std::min(emThatFits(picture, room), 1.3 * em));
}

} // namespace guesswork
