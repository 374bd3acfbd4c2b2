#pragma once

#include "games/common/trees.h"

namespace guesswork {

/// A tree whose guesses have many answers, each shown above its node. The smallest are gathered
/// into "others" until the tree is no wider than wished, and the fan in focus gives way last.
class FanTree : public GuessTree {
public:
    double rowHeight() const override { return 3.7; }
    bool hasRails() const override { return true; }
    void label(TreeNode& node, const Scene& scene, Range among) const override;
    bool isWorthUnfolding(const TreeNode& node) const override { return node.count <= 40; }
    void trim(std::vector<TreeNode>& nodes, int& now, const Scene& scene,
              const TreeWish& wish) const override;
    NodeCaptions captions(const TreeNode& node, const Scene& scene) const override;
    /// Searching a larger tree for each new game would keep a core busy for long.
    Count mostSecretsWalked() const override { return 1296; }
    std::optional<Count> exportedLevels(const Game& game) const override;

protected:
    Range spanOf(const Position& /*position*/) const override { return {}; }
};

} // namespace guesswork
