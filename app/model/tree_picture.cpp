#include "model/tree_picture.h"

#include "base/format.h"
#include "game/scores.h"
#include "shared/random.h"
#include "shared/referee.h"

#include <QCoreApplication>

#include <algorithm>

namespace guesswork {
namespace {

/// About how wide a text is. Chinese signs take a whole em.
double emsOf(const QString& text, double perSign) {
    double ems = 0;
    for (const QChar sign : text)
        ems += sign.unicode() >= 0x2e80 || sign == u'…' ? 1 : perSign;
    return ems;
}

} // namespace

std::uint64_t childKey(std::uint64_t parent, Turn turn) {
    const auto label = static_cast<std::uint64_t>(turn.guess) << 8 | static_cast<int>(turn.answer);
    return Random(parent, label).next64();
}

bool isRightGuess(const Game& game, Turn turn) {
    return turn.answer == (isPegAnswer(turn.answer) ? game.truthfulAnswer(turn.guess, turn.guess)
                                                    : Answer::Correct);
}

TreeNode othersOf(const TreeNode& parent, int parentIndex) {
    TreeNode others;
    others.kind = TreeNode::Kind::Others;
    others.role = TreeNode::Role::RuledOut;
    others.key = childKey(parent.key, {parent.value, Answer::Correct});
    others.parent = parentIndex;
    others.depth = parent.depth + 1;
    return others;
}

void labelFolded(TreeNode& node) {
    if (node.count > 0)
        node.label = shortCountText(node.count, 5);
    if (node.count > 0 && node.sampled && !node.label.startsWith(u'≈'))
        node.label.prepend(u'≈');
    node.width = std::max({2.7, emsOf(node.label, 0.5) + 1.3, emsOf(node.caption, 0.55)});
}

void labelNode(TreeNode& node, const Scene& scene, Range among) {
    const auto spanText = [&] {
        return node.span.empty() ? QString()
                                 : scene.play.game->notation.writeSpan(scene, node.span);
    };
    constexpr qsizetype longestText = 13;
    node.caption.clear();
    if (node.isFolded()) {
        if (endsInDoubt(scene.play.setup.game))
            node.caption = QCoreApplication::translate("Tree", "bits left");
        else if (const QString span = spanText(); span.size() <= longestText)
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
    // A question about one item would look like the item itself.
    if (node.kind == TreeNode::Kind::Guess && asksOfSets(scene.play.game->shape))
        node.label += u'?';
    const bool wide = fansOut(scene.play.game->shape);
    node.width = std::max(wide ? 2.7 : 2.0, emsOf(node.label, wide ? 0.66 : 0.61) + 0.7);
}

std::vector<Move> TreePicture::movesTo(int node, const Line& line) const {
    std::vector<Move> moves;
    if (nodes[node].kind == TreeNode::Kind::Guess)
        moves.push_back({nodes[node].value, std::nullopt, nodes[node].byHand});
    for (int child = node; nodes[child].parent >= 0; child = nodes[child].parent) {
        const TreeNode& parent = nodes[nodes[child].parent];
        moves.push_back({parent.value, nodes[child].answer, parent.byHand});
    }
    for (std::size_t turn = skipped; turn > 0; --turn)
        moves.push_back(line.turns[turn - 1]->move);
    std::ranges::reverse(moves);
    return moves;
}

} // namespace guesswork
