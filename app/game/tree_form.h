#pragma once

#include "game/scene.h"

namespace guesswork {

struct Hover;
struct TreeNode;
struct TreeWish;

/// The texts around a node of the tree. Most are empty.
struct NodeCaptions {
    QString above = {};
    QString below = {};
    QString aside = {}; ///< below the node where there is room, else to its right
    QString edge = {};  ///< on the edge that leads to it, unless a chance stands there
};

/// How a game's decision tree is grown and labelled.
class TreeForm {
public:
    virtual ~TreeForm() = default;

    /// In em.
    virtual double rowHeight() const = 0;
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
