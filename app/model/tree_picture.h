#pragma once

#include "model/line.h"

namespace guesswork {

struct Frame;

/// A node's key stands for the turns that lead to it, so it outlasts any one picture.
constexpr std::uint64_t rootKey = 1;
std::uint64_t childKey(std::uint64_t parent, Turn turn);

struct TreeNode {
    enum class Kind {
        Guess,
        Found,   ///< a secret that needs no last guess
        Missing, ///< an end with no right guess, in a game that otherwise ends on one
        Unknown, ///< a guess that the class has yet to make or predict
        Folded,
        Others, ///< the answers not taken, or those with no room, folded into one
    };
    enum class Role { Taken, Now, Possible, RuledOut };

    Kind kind = Kind::Folded;
    Role role = Role::Possible;
    std::uint64_t key = rootKey;
    int parent = -1;
    int depth = 0;
    std::vector<int> children;
    Answer answer = Answer::Correct; ///< to the parent's guess
    int side = 0;                    ///< −1 if that answer leads left, 1 if right
    Value value = 0;
    bool byHand = false;

    Count count = 0;
    bool sampled = false;
    Range span;
    double chance = 1;       ///< of getting here from the root
    Score paid = 0;          ///< on the way here
    bool unreached = false;  ///< every secret from here down has weight 0
    bool weightless = false; ///< so, or the secret that its guess hits has weight 0
    std::size_t passed = 0;  ///< Others: what a click makes of TreeFocus::passed

    QString label;
    QString caption;  ///< below the node
    double width = 0; ///< in em, as is x
    double x = 0;
    double leastRoom = 0; ///< across, for what stands above it

    bool isFolded() const { return kind == Kind::Folded || kind == Kind::Others; }
};

/// An empty node for some of a guess's answers together.
TreeNode othersOf(const TreeNode& parent, int parentIndex);

/// The part of the decision tree that is on show, laid out. Parents come before their children.
struct TreePicture {
    std::vector<TreeNode> nodes;
    std::vector<std::vector<int>> rows; ///< the nodes of each depth, left to right
    int now = 0;
    /// The turns of a very long game that lie above the first node. Depths count from there.
    std::size_t skipped = 0;
    double width = 0;
    double rowHeight = 0;

    /// The moves that lead to a node, with its own guess last where that is known.
    std::vector<Move> movesTo(int node, const Line& line) const;
};

/// The node whose answers were last asked for, which get the room before any others.
struct TreeFocus {
    std::uint64_t node = 0;
    std::uint64_t now = 0;  ///< it holds while this is the current node
    std::size_t passed = 0; ///< how many of its largest answers have had their turn
    bool operator==(const TreeFocus&) const = default;
};

struct TreeWish {
    double width = 50; ///< the room, in em
    int rows = 7;
    std::map<std::uint64_t, bool> unfolded; ///< what the user has opened or closed
    TreeFocus focus;
    bool operator==(const TreeWish&) const = default;
};

/// The whole tree if it fits, else the path and as much below the current node as fits.
/// `conceal` hides a guess that has not been made yet.
TreePicture buildTreePicture(const Frame& frame, const Line& line, const TreeWish& wish,
                             bool conceal, const Task& task);

} // namespace guesswork
