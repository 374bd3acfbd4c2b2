#include "games/common/fan_tree.h"

#include "model/tree_layout.h"

#include <algorithm>
#include <set>

#include <QCoreApplication>

namespace guesswork {
namespace {

class FanFolder {
public:
    FanFolder(std::vector<TreeNode>& nodes, int now, const TreeWish& wish)
        : nodes_(nodes), wish_(wish), focus_(now) {
        const auto focus = std::ranges::find(nodes_, wish.focus.node, &TreeNode::key);
        if (focus != nodes_.end() && wish.focus.now == nodes_[now].key) {
            focus_ = static_cast<int>(focus - nodes_.begin());
            passed_ = wish.focus.passed;
        }
        for (const int end : {now, focus_})
            for (int node = end; node >= 0; node = nodes_[node].parent)
                needed_.insert(node);
    }

    void fold() {
        const auto all = static_cast<int>(nodes_.size());
        for (int fan = all - 1; fan >= 0; --fan)
            if (!needed_.contains(fan))
                narrow(fan, 0);
        for (const int fan : needed_)
            if (fan != focus_)
                narrow(fan, 0);
        narrow(focus_, passed_);
    }

private:
    bool fits() { return layOutTree(nodes_, 0) <= wish_.width; }

    /// The children that may be hidden, those to be hidden first last.
    std::vector<int> spareChildren(int fan, std::size_t passed) const {
        std::vector<int> spare;
        for (const int child : nodes_[fan].children)
            if (!needed_.contains(child) && nodes_[child].kind != TreeNode::Kind::Others)
                spare.push_back(child);
        std::ranges::stable_sort(spare, std::greater{},
                                 [this](int child) { return nodes_[child].count; });
        if (passed < spare.size())
            std::rotate(spare.begin(), spare.begin() + static_cast<std::ptrdiff_t>(passed),
                        spare.end());
        return spare;
    }

    void narrow(int fan, std::size_t passed) {
        std::vector<int> spare = spareChildren(fan, passed);
        const std::size_t all = spare.size();
        if (all < 2 || fits())
            return;
        TreeNode gathered = othersOf(nodes_[fan], fan);
        gathered.role = nodes_[fan].role == TreeNode::Role::Now ? TreeNode::Role::Possible
                                                                : nodes_[spare.front()].role;
        const auto others = static_cast<int>(nodes_.size());
        nodes_.push_back(gathered);
        nodes_[fan].children.push_back(others);
        // No node is under 2 em wide, so a fan of a hundred needs no layout to be refused.
        const auto isTooWide = [&] {
            return 2 * static_cast<double>(spare.size()) > wish_.width || !fits();
        };
        // The fan in focus keeps one, so that clicks on "others" come round to them all.
        while (spare.size() > (fan == focus_ ? 1U : 0U) && isTooWide()) {
            nodes_[others].count += nodes_[spare.back()].count;
            nodes_[others].sampled = nodes_[spare.back()].sampled;
            labelFolded(nodes_[others]);
            std::erase(nodes_[fan].children, spare.back());
            spare.pop_back();
        }
        nodes_[others].passed = passed + spare.size() < all ? passed + spare.size() : 0;
    }

    std::vector<TreeNode>& nodes_;
    const TreeWish& wish_;
    int focus_;
    std::size_t passed_ = 0;
    std::set<int> needed_; ///< the ways to the current node and to the focus
};

} // namespace

void FanTree::trim(std::vector<TreeNode>& nodes, int& now, const Scene& scene,
                   const TreeWish& wish) const {
    FanFolder(nodes, now, wish).fold();
    std::vector<TreeNode> kept{nodes.front()};
    for (std::size_t index = 0; index < kept.size(); ++index)
        for (const int child : std::exchange(kept[index].children, {})) {
            kept[index].children.push_back(static_cast<int>(kept.size()));
            kept.push_back(nodes[child]);
            kept.back().parent = static_cast<int>(index);
        }
    now = static_cast<int>(std::ranges::find(kept, nodes[now].key, &TreeNode::key) - kept.begin());
    nodes = std::move(kept);
    GuessTree::trim(nodes, now, scene, wish);
}

void FanTree::label(TreeNode& node, const Scene& scene, Range among) const {
    GuessTree::label(node, scene, among);
    if (!node.isFolded())
        fitToLabel(node, 2.7, 0.66);
    node.leastRoom = node.parent < 0 ? 0 : answerWidth(scene);
}

NodeCaptions FanTree::captions(const TreeNode& node, const Scene& scene) const {
    if (node.parent < 0)
        return {};
    return {.above = node.kind == TreeNode::Kind::Others
                         ? QCoreApplication::translate("Tree", "others")
                         : answerText(scene, node.answer)};
}

std::optional<Count> FanTree::exportedLevels(const Game& game) const {
    return GuessTree::exportedLevels(game) ? std::optional<Count>(2) : std::nullopt;
}

} // namespace guesswork
