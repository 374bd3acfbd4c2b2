#include "model/tree_layout.h"

#include <algorithm>
#include <limits>

namespace guesswork {
namespace {

constexpr double gap = 0.35;

/// A subtree's left and right edge at each depth, deepest first so that a parent is appended.
struct Outline {
    struct Edges {
        double left;
        double right;
    };
    std::vector<Edges> levels;
    double shift = 0;

    Edges at(std::size_t depth) const {
        const Edges& edges = levels[levels.size() - 1 - depth];
        return {edges.left + shift, edges.right + shift};
    }
    void addOnTop(double width) { levels.push_back({-width / 2 - shift, width / 2 - shift}); }

    /// Moves `next` just clear of this outline, takes it in, and returns how far it moved.
    double join(Outline next) {
        const std::size_t shared = std::min(levels.size(), next.levels.size());
        double move = shared == 0 ? 0 : std::numeric_limits<double>::lowest();
        for (std::size_t depth = 0; depth < shared; ++depth)
            move = std::max(move, at(depth).right + gap - next.at(depth).left);
        next.shift += move;
        if (next.levels.size() > levels.size())
            std::swap(*this, next);
        for (std::size_t depth = 0; depth < shared; ++depth) {
            Edges& edges = levels[levels.size() - 1 - depth];
            edges.left = std::min(edges.left, next.at(depth).left - shift);
            edges.right = std::max(edges.right, next.at(depth).right - shift);
        }
        return move;
    }
};

/// An only child still leans to the side of its answer.
double leanOf(const TreeNode& child) {
    constexpr double lean = 0.9;
    return lean * child.side;
}

} // namespace

double layOutTree(std::vector<TreeNode>& nodes, int root) {
    std::vector<int> order{root};
    for (std::size_t index = 0; index < order.size(); ++index)
        for (const int child : nodes[order[index]].children)
            order.push_back(child);

    std::vector<Outline> outlines(nodes.size() - root);
    for (std::size_t pending = order.size(); pending > 0; --pending) {
        const int index = order[pending - 1];
        const TreeNode& node = nodes[index];
        Outline outline;
        for (const int child : node.children)
            nodes[child].x = outline.join(std::move(outlines[child - root]));
        if (!node.children.empty()) {
            const TreeNode& last = nodes[node.children.back()];
            const double middle = node.children.size() == 1 ? -leanOf(last) : last.x / 2;
            for (const int child : node.children)
                nodes[child].x -= middle;
            outline.shift -= middle;
        } else if (node.isFolded()) {
            outline.addOnTop(node.width); // a triangle and its caption hang into the next row
        }
        outline.addOnTop(std::max(node.width, node.leastRoom));
        outlines[index - root] = std::move(outline);
    }

    double left = 0;
    double right = 0;
    for (std::size_t depth = 0; depth < outlines.front().levels.size(); ++depth) {
        left = std::min(left, outlines.front().at(depth).left);
        right = std::max(right, outlines.front().at(depth).right);
    }
    for (const int index : order)
        nodes[index].x = index == root ? -left : nodes[index].x + nodes[nodes[index].parent].x;
    return right - left;
}

} // namespace guesswork
