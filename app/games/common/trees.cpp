#include "games/common/trees.h"

#include "base/format.h"
#include "shared/referee.h"

#include <algorithm>
#include <limits>

namespace guesswork {
namespace {

/// About how wide a text is. Chinese signs take a whole em.
double emsOf(const QString& text, double perSign) {
    double ems = 0;
    for (const QChar sign : text)
        ems += sign.unicode() >= 0x2e80 || sign == u'…' ? 1
               : QStringView(u",. ").contains(sign)     ? perSign / 2
                                                        : perSign;
    return ems;
}

} // namespace

void fitToLabel(TreeNode& node, double least, double perSign) {
    node.width = std::max(least, emsOf(node.label, perSign) + 0.7);
}

void labelFolded(TreeNode& node) {
    if (node.count > 0)
        node.label = shortCountText(node.count, 5);
    if (node.count > 0 && node.sampled && !node.label.startsWith(u'≈'))
        node.label.prepend(u'≈');
    // At the top of its label, a triangle has little over half its width.
    node.width = std::max({2.7, emsOf(node.label, 0.98), emsOf(node.caption, 0.55)});
}

void GuessTree::describe(TreeNode& node, const Position& position, const Task& /*task*/) const {
    node.span = spanOf(position);
    if (const auto found = position.found()) {
        node.kind = TreeNode::Kind::Missing;
        node.value = *found;
        node.span = {*found, *found};
    }
}

void GuessTree::label(TreeNode& node, const Scene& scene, Range among) const {
    const auto spanText = [&] {
        return node.span.empty() ? QString()
                                 : scene.play.game->notation.writeSpan(scene, node.span);
    };
    constexpr qsizetype longestText = 13;
    node.caption.clear();
    if (node.isFolded()) {
        if (const QString span = spanText(); span.size() <= longestText)
            node.caption = span;
        labelFolded(node);
        return;
    }
    if (node.kind == TreeNode::Kind::Missing) {
        node.width = 1;
        node.caption = spanText();
        return;
    }
    node.label = node.kind == TreeNode::Kind::Unknown ? QStringLiteral("?")
                 : node.kind == TreeNode::Kind::Guess ? guessLabel(scene, node.value, among)
                                                      : secretText(scene, node.value, among);
    if (!scene.play.items.isEmpty() && node.label.size() > longestText)
        node.label = node.label.left(longestText - 1) + u'…';
    fitToLabel(node);
}

void GuessTree::trim(std::vector<TreeNode>& nodes, int& /*now*/, const Scene& scene,
                     const TreeWish& /*wish*/) const {
    if (shows(scene, Figure::Left))
        return;
    for (TreeNode& node : nodes)
        if (node.isFolded())
            node.label.clear();
}

NodeCaptions GuessTree::captions(const TreeNode& node, const Scene& /*scene*/) const {
    return {.below = node.isFolded() ? node.caption : QString()};
}

Hover GuessTree::hoverOf(const TreeNode& node) const {
    return {node.kind == TreeNode::Kind::Guess ? std::optional(node.value) : std::nullopt,
            node.span.empty() ? std::nullopt : std::optional(node.span)};
}

Count GuessTree::mostSecretsWalked() const {
    return std::numeric_limits<Count>::max();
}

std::optional<Count> GuessTree::exportedLevels(const Game& game) const {
    // With lies, each secret has many leaves.
    const Count mostWhole = liesAgreed(game.setup()) == 0 ? 5040 : 8;
    return game.secretCount() <= mostWhole ? std::nullopt : std::optional<Count>(10);
}

void QuestionTree::describe(TreeNode& node, const Position& position, const Task& task) const {
    GuessTree::describe(node, position, task);
    if (position.found())
        node.kind = TreeNode::Kind::Found;
    node.leastRoom = 2.3; // for the answers beside its edge and its neighbour's
}

NodeCaptions QuestionTree::captions(const TreeNode& node, const Scene& scene) const {
    NodeCaptions made = GuessTree::captions(node, scene);
    if (node.parent >= 0)
        made.edge = answerText(scene, node.answer);
    return made;
}

Hover QuestionTree::hoverOf(const TreeNode& node) const {
    const bool isNumber = node.kind == TreeNode::Kind::Guess || node.kind == TreeNode::Kind::Found;
    return {isNumber ? std::optional(node.value) : std::nullopt};
}

} // namespace guesswork
