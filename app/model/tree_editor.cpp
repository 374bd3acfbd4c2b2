#include "model/tree_editor.h"

#include "model/scene_edits.h"

#include <algorithm>

namespace guesswork {

void TreeEditor::place(Value guess) {
    store_.whenPlayed([this, guess](const Frame& frame) {
        if (!frame.editsTree() || frame.line().hasEnded())
            return;
        const Range span = frame.line().position()->span();
        TreeEdits edits = frame.scene->play.ownTree;
        edits[span] = std::clamp(guess, span.low, span.high);
        change(frame, std::move(edits));
    });
}

void TreeEditor::nudge(Value by) {
    store_.whenPlayed([this, by](const Frame& frame) {
        if (frame.editsTree() && !frame.line().hasEnded())
            place(frame.engine->strategy().guess(*frame.line().position(), 0, {}) + by);
    });
}

void TreeEditor::reset() {
    store_.whenPlayed([this](const Frame& frame) {
        if (frame.editsTree())
            change(frame, {});
    });
}

void TreeEditor::change(const Frame& frame, TreeEdits edits) {
    if (edits == frame.scene->play.ownTree)
        return;
    // The game stays on its path down to the first node whose guess is no longer the same.
    Scene edited = *frame.scene;
    edited.play.ownTree = edits;
    const StrategyPtr tree = frame.ui().strategy(edited.play.strategy).byHand.value().make(edited);
    const Line& line = frame.line();
    std::size_t kept = 0;
    while (kept < line.answersShown() &&
           tree->guess(*line.turns[kept]->before, 0, {}) == line.turns[kept]->move.guess)
        ++kept;
    editUndoably(store_, history_, [&](Scene& scene) {
        scene.play.ownTree = std::move(edits);
        scene.play.moves.resize(kept);
        scene.view.beat = beatsOf(scene.play.moves) + 1;
    });
}

} // namespace guesswork
