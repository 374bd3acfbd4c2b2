#pragma once

#include "game/game_ui.h"

namespace guesswork {

struct ListedNode {
    Count depth = 1;              ///< 1 for the root
    std::optional<Answer> answer; ///< what leads here from its parent
    Value value = 0;
    bool isSecret = false; ///< the value is no guess but a secret that needs none
    std::optional<Count> remaining;
};

constexpr Count mostListedNodes = 250'000;

/// A decision tree, whole or down to `depth`, each node before its children. It is flat so that a
/// chain of any length needs no recursion. Throws Failure past mostListedNodes, and for
/// the whole of a tree that has no end.
std::vector<ListedNode> listTree(const Scene& scene, const Game& game, const Strategy& strategy,
                                 std::optional<Count> depth, const Task& task = {});

} // namespace guesswork
