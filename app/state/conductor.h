#pragma once

#include "state/store.h"

namespace guesswork {

/// Turns what people do into changes of scene. A change that cannot be played throws Failure.
class Conductor : public QObject {
    Q_OBJECT

public:
    explicit Conductor(Store& store);

    void step();
    void back();
    void goToBeat(Count beat);
    /// Starts a new line of play with these moves, as after a click in the tree.
    void goTo(std::vector<Move> moves);
    void newGame(std::optional<Value> secret = {});

    bool isPlaying() const { return autoplay_.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double beatsPerSecond);

    /// A student's guess, the class's prediction or a change to the tree, as the scene calls for.
    void pick(Value guess);
    bool canPick() const;
    bool isBusy() const { return predictionJob_.isRunning(); }
    void answer(Answer answer);
    /// Withdraws one of the answers that clash.
    void takeBack(std::size_t turn);
    bool canGoOnAsLiar() const;
    void goOnAsLiar();

    /// Moves the guess at the current node of the tree built by hand.
    void nudge(Value by);
    void resetTree();
    void undo() { travel(undone_, redone_); }
    void redo() { travel(redone_, undone_); }
    bool canUndo() const { return !undone_.empty(); }
    bool canRedo() const { return !redone_.empty(); }

signals:
    void playingChanged();

private:
    void offerReview();
    void predict(const Frame& frame, Value prediction);
    void changeTree(TreeEdits edits);
    void travel(std::vector<TreeEdits>& from, std::vector<TreeEdits>& to);
    void showTree(TreeEdits edits);

    Store& store_;
    QTimer autoplay_;
    double speed_ = 1;
    std::vector<TreeEdits> undone_;
    std::vector<TreeEdits> redone_;
    Range editedRange_;
    bool reviewOffered_ = false;
    Job predictionJob_;
};

} // namespace guesswork
