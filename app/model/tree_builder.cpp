#include "model/frame.h"
#include "model/tree_layout.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {
namespace {

using Kind = TreeNode::Kind;
using Role = TreeNode::Role;

constexpr std::size_t mostNewNodes = 1500;
constexpr std::size_t mostTurns = 500;

class TreeBuilder {
public:
    TreeBuilder(const Frame& frame, const Line& line, const TreeWish& wish, bool conceal,
                const Task& task)
        : engine_(*frame.engine), scene_(*frame.scene), form_(frame.ui().tree), line_(line),
          wish_(wish), conceal_(conceal), task_(task) {}

    TreePicture build() {
        followPath();
        if (!conceal_ && !unfoldAll())
            unfoldBelowNow();
        form_.trim(nodes_, now_, scene_, wish_);

        TreePicture picture;
        picture.width = layOutTree(nodes_, 0);
        picture.now = now_;
        picture.skipped = skipped_;
        picture.rowHeight = form_.rowHeight();
        picture.rows.push_back({0});
        for (std::vector<int> row; true; row.clear()) {
            for (const int parent : picture.rows.back())
                row.insert(row.end(), nodes_[parent].children.begin(),
                           nodes_[parent].children.end());
            if (row.empty())
                break;
            picture.rows.push_back(row);
        }
        picture.nodes = std::move(nodes_);
        return picture;
    }

private:
    void followPath() {
        TreeNode root;
        root.count = engine_.game->secretCount();
        for (const auto& turn : std::span(line_.turns).first(skipped_)) {
            root.key = childKey(root.key, turn->turn());
            root.chance *= turn->branch() ? turn->branch()->chance : 0;
            root.paid = turn->score;
        }
        add(root, skipped_ > 0 ? line_.turns[skipped_]->before : line_.start);
        for (std::size_t index = skipped_; index < line_.guessesShown(); ++index) {
            task_.check();
            const PlayedTurn& turn = *line_.turns[index];
            const bool answered = index < line_.answersShown() && !turn.contradicts;
            nodes_[now_].role = answered ? Role::Taken : Role::Now;
            nodes_[now_].byHand = turn.move.byHand;
            const int next = open(now_, turn.move.guess, turn.split, answered ? &turn : nullptr);
            if (next >= 0)
                now_ = next;
        }
        nodes_[now_].role = Role::Now;
        if (nodes_[now_].kind == Kind::Folded && conceal_) {
            nodes_[now_].kind = Kind::Unknown;
            label(nodes_[now_]);
        } else if (nodes_[now_].kind == Kind::Folded) {
            unfold(now_);
        }
        unfoldWished(0);
    }

    /// Adds the children for a guess; returns the one that `taken` leads to, or -1.
    int open(int index, Value guess, const Split& split, const PlayedTurn* taken = nullptr) {
        nodes_[index].kind = Kind::Guess;
        nodes_[index].value = guess;
        label(nodes_[index]);

        std::vector<Branch> branches = split.branches;
        if (taken && !taken->branch()) // an answer that the sample missed
            branches.push_back({taken->turn().answer});
        const auto hit = std::ranges::find_if(branches, [&](const Branch& branch) {
            return isRightGuess(scene_, *engine_.game, {guess, branch.answer});
        });
        if (hit != branches.end()) {
            nodes_[index].weightless |= hasNoWeight(*hit);
            branches.erase(hit);
        }
        std::ranges::stable_sort(branches, {}, [this](const Branch& branch) {
            return engine_.ui->answers.side(branch.answer);
        });
        TreeNode others = othersOf(nodes_[index], index);
        const bool gather = taken && branches.size() > 3 && wishFor(others.key) != true;

        int next = -1;
        for (const Branch& branch : branches) {
            TreeNode child = childOf(index, branch);
            child.sampled = split.sampled;
            if (taken && branch.answer == taken->turn().answer) {
                next = add(child, taken->after);
            } else if (gather) {
                others.count += branch.count;
            } else {
                child.role = taken ? Role::RuledOut : child.role;
                add(child, positions_[index]->after({guess, branch.answer}));
            }
        }
        if (gather) {
            others.sampled = split.sampled;
            add(others, nullptr);
            // Alternating sides keeps the path from drifting off.
            if (nodes_[index].depth % 2 == 1)
                std::ranges::reverse(nodes_[index].children);
        }
        return next;
    }

    bool hasNoWeight(const Branch& branch) const {
        return !countsForWorst(scene_.play.setup, branch);
    }

    std::optional<bool> wishFor(std::uint64_t key) const {
        const auto wish = wish_.unfolded.find(key);
        return wish == wish_.unfolded.end() ? std::nullopt : std::optional(wish->second);
    }

    TreeNode childOf(int index, const Branch& branch) const {
        const TreeNode& parent = nodes_[index];
        TreeNode child;
        child.role = parent.role == Role::RuledOut ? Role::RuledOut : Role::Possible;
        child.key = childKey(parent.key, {parent.value, branch.answer});
        child.parent = index;
        child.depth = parent.depth + 1;
        child.answer = branch.answer;
        child.side = engine_.ui->answers.side(branch.answer);
        child.count = branch.count;
        child.unreached = child.weightless = parent.unreached || hasNoWeight(branch);
        child.chance = parent.chance * branch.chance;
        child.paid = parent.paid + engine_.game->cost({parent.value, branch.answer});
        return child;
    }

    int add(TreeNode node, PositionPtr position) {
        const auto index = static_cast<int>(nodes_.size());
        if (position)
            form_.describe(node, *position, task_);
        label(node);
        if (node.parent >= 0)
            nodes_[node.parent].children.push_back(index);
        nodes_.push_back(std::move(node));
        positions_.push_back(std::move(position));
        return index;
    }

    void label(TreeNode& node) const {
        form_.label(node, scene_,
                    node.parent < 0 ? scene_.play.setup.range : nodes_[node.parent].span);
    }

    void unfold(int index) {
        task_.check();
        const PositionPtr position = positions_[index];
        const Value guess =
            checkedGuess(*engine_.game, engine_.strategy(), *position, {}, line_.key.seed, task_);
        open(index, guess, position->split(guess, task_));
    }

    /// A triangle for one secret would only hide it.
    void unfoldWished(std::size_t first) {
        for (std::size_t index = first; index < nodes_.size(); ++index) {
            const TreeNode& node = nodes_[index];
            const bool single =
                node.count == 1 && !node.sampled && liesAgreed(scene_.play.setup) == 0;
            const bool mayOpen =
                !conceal_ || (node.role == Role::RuledOut && shows(scene_, Figure::Best));
            if (node.kind == Kind::Folded && (single || (mayOpen && wishFor(node.key) == true)))
                unfold(static_cast<int>(index));
        }
    }

    /// Unfolds a level at a time for as long as the tree from `top` down stays in the room.
    /// Returns whether nothing is left to unfold.
    template <class Wanted>
    bool unfoldLevels(int top, int deepest, Wanted wanted) {
        const std::size_t limit = nodes_.size() + mostNewNodes;
        const double room = std::max(wish_.width, layOutTree(nodes_, top));
        for (std::size_t first = top;;) {
            const std::size_t end = nodes_.size();
            std::vector<std::pair<int, TreeNode>> level;
            for (std::size_t index = first; index < end; ++index) {
                const TreeNode& node = nodes_[index];
                if (node.kind == Kind::Folded && wishFor(node.key) != false && wanted(node))
                    level.emplace_back(static_cast<int>(index), node);
            }
            if (level.empty())
                return true;
            if (!std::ranges::all_of(level, [this](const auto& item) {
                    return form_.isWorthUnfolding(item.second);
                }))
                return false;
            for (const auto& item : level)
                unfold(item.first);
            unfoldWished(end);
            const bool tooDeep = std::any_of(
                nodes_.begin() + static_cast<std::ptrdiff_t>(end), nodes_.end(),
                [=](const TreeNode& node) { return node.depth + node.isFolded() > deepest; });
            if (tooDeep || nodes_.size() > limit || layOutTree(nodes_, top) > room) {
                nodes_.resize(end);
                positions_.resize(end);
                for (auto& item : level)
                    nodes_[item.first] = std::move(item.second);
                return false;
            }
            first = end;
        }
    }

    bool unfoldAll() {
        if (nodes_[now_].depth >= wish_.rows || nodes_[0].count > static_cast<Count>(mostNewNodes))
            return false;
        auto nodes = nodes_;
        auto positions = positions_;
        if (unfoldLevels(0, wish_.rows - 1, [](const TreeNode&) { return true; }))
            return true;
        nodes_ = std::move(nodes);
        positions_ = std::move(positions);
        return false;
    }

    void unfoldBelowNow() {
        const int deepest = std::max(wish_.rows - 1, nodes_[now_].depth + wish_.rows / 2);
        int top = now_;
        while (nodes_[top].depth > std::max(0, deepest - wish_.rows + 1))
            top = nodes_[top].parent;
        unfoldLevels(top, deepest,
                     [](const TreeNode& node) { return node.role == Role::Possible; });
    }

    const Engine& engine_;
    const Scene& scene_;
    const TreeForm& form_;
    const Line& line_;
    const TreeWish& wish_;
    bool conceal_;
    const Task& task_;

    std::vector<TreeNode> nodes_;
    std::vector<PositionPtr> positions_;
    std::size_t skipped_ = std::max(line_.guessesShown(), mostTurns) - mostTurns;
    int now_ = 0;
};

} // namespace

TreePicture buildTreePicture(const Frame& frame, const Line& line, const TreeWish& wish,
                             bool conceal, const Task& task) {
    return TreeBuilder(frame, line, wish, conceal, task).build();
}

} // namespace guesswork
