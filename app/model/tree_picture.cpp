#include "model/tree_picture.h"

#include "shared/random.h"

#include <algorithm>

namespace guesswork {

std::uint64_t childKey(std::uint64_t parent, Turn turn) {
    const std::uint64_t guessed = Random(parent, static_cast<std::uint64_t>(turn.guess)).next64();
    return Random(guessed, static_cast<std::uint64_t>(turn.answer)).next64();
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
