#pragma once

#include "game/scene.h"

class QRectF;

namespace guesswork {

class Canvas;
struct Hover;
struct TreeNode;
struct TreeWish;

/// The texts around a node of the tree. Most are empty.
struct NodeCaptions {
    QString above = {}; ///< where its edge ends, in a tree on rails
    QString below = {};
    QString aside = {}; ///< below the node where there is room, else beside it
    QString edge = {};  ///< beside the edge that leads to it
};

/// How a game's decision tree is grown and labelled.
class TreeForm {
public:
    virtual ~TreeForm() = default;

    /// In em.
    virtual double rowHeight() const = 0;
    /// Whether children hang from a rail under their parent, which keeps any number of edges clear
    /// of the nodes.
    virtual bool hasRails() const { return false; }
    /// The turns that a game has taken if it ends in the top row.
    virtual Count turnsAtTop() const = 0;

    /// Fills in what a new node shows of its position.
    virtual void describe(TreeNode& node, const Position& position, const Task& task) const = 0;
    /// Sets a node's label, caption and width. `among` is what its parent has left.
    virtual void label(TreeNode& node, const Scene& scene, Range among) const = 0;
    /// False for a node that is slow to unfold, and whose children would not fit.
    virtual bool isWorthUnfolding(const TreeNode& /*node*/) const { return true; }
    /// Leaves out of the grown tree what has no room or is withheld, and renumbers `now`.
    virtual void trim(std::vector<TreeNode>& nodes, int& now, const Scene& scene,
                      const TreeWish& wish) const = 0;

    virtual NodeCaptions captions(const TreeNode& node, const Scene& scene) const = 0;
    /// In em, for a game that draws the answer above a node. At 0 it is written.
    virtual double answerWidth(const Scene& /*scene*/) const { return 0; }
    /// Returns false to have the node's caption written after all.
    virtual bool paintAnswer(const Canvas& /*canvas*/, const QRectF& /*place*/,
                             const TreeNode& /*node*/, const Scene& /*scene*/) const {
        return false;
    }
    /// What the node lights in other views, and is lit by.
    virtual Hover hoverOf(const TreeNode& node) const = 0;
    /// What the path with the worst score is called, where that is not simply the deepest.
    virtual QString worstPathName() const { return {}; }

    /// The largest game whose whole tree is walked again for each seed.
    virtual Count mostSecretsWalked() const = 0;
    /// The levels that the window exports; empty for the whole tree.
    virtual std::optional<Count> exportedLevels(const Game& game) const = 0;
    /// Throws Failure if the tree has no end.
    virtual void requireEnd() const {}
};

} // namespace guesswork
