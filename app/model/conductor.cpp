#include "model/conductor.h"

#include "model/scene_edits.h"
#include "model/work_out.h"
#include "model/working_steps.h"
#include "shared/referee.h"

#include <QRandomGenerator>
#include <QUndoStack>

#include <algorithm>

namespace guesswork {
namespace {

void addAnswer(Scene& scene, Answer answer) {
    dropFuture(scene);
    scene.play.moves.back().answer = answer;
    scene.view.beat += scene.play.guesser == Guesser::Ai ? 2 : 1;
}

} // namespace

Conductor::Conductor(Store& store, TreeEditor& treeEditor, QUndoStack& history)
    : store_(store), treeEditor_(treeEditor), history_(history), secretGuard_(store) {
    setSpeed(speed_);
    connect(&autoplay_, &QTimer::timeout, this, [this] {
        const Frame* frame = store_.playedFrame();
        if (!frame)
            return;
        if (frame->stepsWorking() ? frame->place() == frame->lastPlace() : !frame->canStep())
            setPlaying(false);
        else if (!playWorking(store_))
            step();
    });
    connect(&store_, &Store::loaded, this, [this] { setPlaying(false); });
    // A student's game ends in its review. Queued, since the views have yet to see this frame.
    connect(&store_, &Store::changed, this, &Conductor::offerReview, Qt::QueuedConnection);
}

void Conductor::offerReview() {
    const Frame& frame = store_.frame();
    const bool over = endsInReview(frame);
    if (!std::exchange(reviewOffered_, over) && over && frame.scene.get() == &store_.scene())
        store_.edit([](Scene& scene) { scene.view.tab = PanelId::Review; });
}

void Conductor::step() {
    store_.inTurn([this] {
        if (!moveWorking(store_, 1))
            store_.edit(
                [](Scene& scene) { scene.view.beat = std::min(scene.view.beat + 1, finalBeat); });
    });
}

void Conductor::back() {
    store_.inTurn([this] {
        if (moveWorking(store_, -1)) {
            setPlaying(false);
            return;
        }
        // While the AI is still thinking, going back means staying at what is on show.
        const Count beat = store_.scene().view.beat;
        goToBeat(beat == finalBeat ? store_.frame().beat() : beat - 1);
    });
}

void Conductor::goToBeat(Count beat) {
    store_.inTurn([this, beat] {
        setPlaying(false);
        if (!goToWorkingStep(store_, beat))
            store_.edit([beat](Scene& scene) { scene.view.beat = std::max<Count>(beat, 0); });
    });
}

void Conductor::goTo(const EnginePtr& engine, const std::vector<Move>& moves) {
    store_.whenPlayed([=, this](const Frame& frame) {
        if (frame.engine != engine)
            return;
        setPlaying(false);
        store_.edit([&](Scene& scene) { changeMoves(scene, moves); });
        store_.whenPlayed([this, secret = frame.line().secret](const Frame& after) {
            if (after.line().secret != secret)
                emit secretRedrawn();
        });
    });
}

void Conductor::newGame(std::optional<Value> secret) {
    store_.inTurn([this, secret] {
        const auto start = [secret](Scene& scene) {
            restart(scene);
            scene.play.seed = QRandomGenerator::global()->generate();
            // The game may have changed while this waited for its turn.
            scene.play.secret =
                secret && isSecret(scene.play.setup, *secret) ? secret : std::nullopt;
            scene.play.lieAt.reset();
            if (secret)
                scene.play.responder = Responder::Hidden;
        };
        // A game that has not begun is no loss, so one Undo takes back several in a row.
        if (store_.scene().play.moves.empty() && store_.scene().view.beat == 0 &&
            !store_.scene().play.secret)
            store_.edit(start);
        else
            editUndoably(store_, history_, start);
    });
}

void Conductor::undo() {
    store_.inTurn([this] { history_.undo(); });
}

void Conductor::redo() {
    store_.inTurn([this] { history_.redo(); });
}

void Conductor::setGuesser(Guesser guesser) {
    store_.inTurn([this, guesser] {
        if (isOver() && guesser != Guesser::Ai)
            newGame();
        store_.edit([guesser](Scene& scene) { changeGuesser(scene, guesser); });
    });
}

bool Conductor::isOver() const {
    return store_.playedFrame() && store_.playedFrame()->awaiting() == Awaiting::Nothing;
}

void Conductor::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        store_.inTurn([this] {
            if (playWorking(store_))
                return;
            store_.edit([this](Scene& scene) {
                scene.view.beat = isOver() ? 0 : std::min(scene.view.beat + 1, finalBeat);
            });
        });
        autoplay_.start();
    } else {
        autoplay_.stop();
    }
    emit playingChanged();
}

void Conductor::setSpeed(double beatsPerSecond) {
    speed_ = beatsPerSecond;
    autoplay_.setInterval(static_cast<int>(1000 / speed_));
}

bool Conductor::canPick() const {
    const Frame& frame = store_.frame();
    return frame.conceals() || (frame.editsTree() && frame.lines && !frame.line().hasEnded());
}

void Conductor::pick(Value guess) {
    store_.whenPlayed([this, guess](const Frame& frame) {
        if (!frame.engine->game->isGuess(guess))
            return;
        if (!frame.conceals()) {
            treeEditor_.place(guess);
            return;
        }
        store_.edit([&](Scene& scene) {
            dropFuture(scene);
            const bool predicting = frame.awaiting() == Awaiting::Prediction;
            if (predicting)
                scene.play.prediction = guess;
            else
                scene.play.moves.push_back({guess, std::nullopt, true});
            scene.view.beat += predicting ? 1 : 2;
        });
    });
}

void Conductor::answer(Answer given) {
    store_.whenPlayed([this, given, game = &store_.frame().ui()](const Frame& frame) {
        if (frame.awaiting() != Awaiting::Answer || &frame.ui() != game)
            return;
        store_.edit([given](Scene& scene) { addAnswer(scene, given); });
    });
}

void Conductor::answerByKey(Qt::Key key, const std::function<void()>& otherwise) {
    store_.whenPlayed([this, key, otherwise](const Frame& frame) {
        const std::map<Qt::Key, Answer> keys = frame.ui().answers.keys();
        if (frame.awaiting() == Awaiting::Answer && keys.contains(key))
            store_.edit([&](Scene& scene) { addAnswer(scene, keys.at(key)); });
        else if (otherwise)
            otherwise();
    });
}

void Conductor::takeBack(std::size_t turn) {
    store_.whenPlayed([this, turn](const Frame& frame) {
        if (frame.awaiting() != Awaiting::TakeBack || turn >= frame.line().answersShown())
            return;
        store_.edit([turn](Scene& scene) {
            dropFuture(scene);
            if (turn + 1 == scene.play.moves.size())
                scene.play.moves.back().answer.reset();
            else
                scene.play.moves.erase(scene.play.moves.begin() +
                                       static_cast<std::ptrdiff_t>(turn));
            scene.view.beat = beatsOf(scene.play.moves);
        });
    });
}

void Conductor::tellSecret(Value secret) {
    store_.inTurn([this, secret] {
        store_.edit([secret](Scene& scene) { scene.play.toldSecret = secret; });
    });
}

void Conductor::correctAnswers() {
    store_.whenPlayed([this](const Frame& frame) {
        const std::optional<Value> secret = frame.scene->play.toldSecret;
        if (!secret)
            return;
        editUndoably(store_, history_, [&](Scene& scene) {
            dropFuture(scene);
            for (Move& move : scene.play.moves)
                move.answer = frame.engine->game->truthfulAnswer(*secret, move.guess);
        });
    });
}

void Conductor::takeWayOut() {
    store_.whenPlayed([this](const Frame& frame) {
        if (const auto offer = frame.wayOut())
            store_.edit(offer->edit);
    });
}

} // namespace guesswork
