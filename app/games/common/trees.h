#pragma once

#include "game/tree_form.h"
#include "model/store.h"

namespace guesswork {

/// A tree whose nodes are guesses. A right guess needs no node for its secret.
class GuessTree : public TreeForm {
public:
    double rowHeight() const override { return 2.45; }
    Count turnsAtTop() const override { return 1; }
    void describe(TreeNode& node, const Position& position, const Task& task) const override;
    void label(TreeNode& node, const Scene& scene, Range among) const override;
    void trim(std::vector<TreeNode>& nodes, int& now, const Scene& scene,
              const TreeWish& wish) const override;
    NodeCaptions captions(const TreeNode& node, const Scene& scene) const override;
    Hover hoverOf(const TreeNode& node) const override;
    Count mostSecretsWalked() const override;
    std::optional<Count> exportedLevels(const Game& game) const override;

protected:
    /// The candidates of a position, where they lie side by side on a line.
    virtual Range spanOf(const Position& position) const { return position.span(); }
};

/// A tree of questions with their answers on its edges, which ends in the secrets themselves.
class QuestionTree : public GuessTree {
public:
    double rowHeight() const override { return 3; }
    Count turnsAtTop() const override { return 0; }
    void describe(TreeNode& node, const Position& position, const Task& task) const override;
    NodeCaptions captions(const TreeNode& node, const Scene& scene) const override;
    /// No span: with lies, one may hold numbers that are ruled out.
    Hover hoverOf(const TreeNode& node) const override;
};

inline const GuessTree treeOfGuesses;
inline const QuestionTree treeOfQuestions;

/// Makes a node that is not folded wide enough for its label. Both sizes are in em.
void fitToLabel(TreeNode& node, double least = 2, double perSign = 0.61);
/// Writes its count on a folded node, and makes it wide enough for that and its caption.
void labelFolded(TreeNode& node);

} // namespace guesswork
