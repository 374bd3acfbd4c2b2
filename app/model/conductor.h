#pragma once

#include "model/secret_guard.h"
#include "model/tree_editor.h"

namespace guesswork {

/// Turns what people do into changes of scene. Each waits its turn in the store.
class Conductor : public QObject {
    Q_OBJECT

public:
    Conductor(Store& store, TreeEditor& treeEditor, QUndoStack& history);

    void step();
    void back();
    /// Or to that step of the working, while it is being stepped.
    void goToBeat(Count beat);
    /// Starts a new line of play with moves from this engine's tree, if that is still the game.
    void goTo(const EnginePtr& engine, const std::vector<Move>& moves);
    void newGame(std::optional<Value> secret = {});

    void undo();
    void redo();
    /// People who take over a finished game get a new one.
    void setGuesser(Guesser guesser);

    bool isPlaying() const { return autoplay_.isActive(); }
    void setPlaying(bool playing);
    double speed() const { return speed_; }
    void setSpeed(double beatsPerSecond);

    /// A student's guess, the class's prediction or a change to the tree, as the scene calls for.
    void pick(Value guess);
    bool canPick() const;

    /// Gives an answer of the game on show, if the class is being asked.
    void answer(Answer given);
    /// The same for the answer that this key has in the game. Else calls `otherwise`.
    void answerByKey(Qt::Key key, const std::function<void()>& otherwise = {});
    /// Withdraws one of the answers that clash.
    void takeBack(std::size_t turn);
    /// Marks the answers that are wrong for this secret, in place of those that clash.
    void tellSecret(Value secret);
    /// Puts right the answers that the told secret shows to be wrong.
    void correctAnswers();
    /// The game's own way to go on from answers that clash.
    void takeWayOut();

signals:
    void playingChanged();
    /// The hidden secret is not on the path that was gone to.
    void secretRedrawn();

private:
    void offerReview();
    bool isOver() const;

    Store& store_;
    TreeEditor& treeEditor_;
    QUndoStack& history_;
    SecretGuard secretGuard_;
    QTimer autoplay_;
    double speed_ = 1;
    bool reviewOffered_ = false;
};

} // namespace guesswork
