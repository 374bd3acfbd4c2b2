#include "state/conductor.h"

#include "liar/facts.h"
#include "state/scene_edits.h"

#include <QRandomGenerator>

#include <algorithm>

namespace guesswork {

Conductor::Conductor(Store& store) : store_(store) {
    setSpeed(speed_);
    connect(&autoplay_, &QTimer::timeout, this, [this] {
        if (const Frame* frame = store_.playedFrame(); frame && frame->canStep())
            step();
        else if (frame)
            setPlaying(false);
    });
    const auto forgetEdits = [this] {
        undone_.clear();
        redone_.clear();
    };
    connect(&store_, &Store::loaded, this, [this, forgetEdits] {
        setPlaying(false);
        forgetEdits();
    });
    connect(&store_, &Store::changed, this, [this, forgetEdits] {
        if (std::exchange(editedRange_, store_.scene().setup.range) != store_.scene().setup.range)
            forgetEdits();
    });
    // A student's game ends in its review. Queued, since the views have yet to see this frame.
    connect(&store_, &Store::changed, this, &Conductor::offerReview, Qt::QueuedConnection);
}

void Conductor::offerReview() {
    const Frame& frame = store_.frame();
    const bool over = frame.lines && !frame.comparing() && frame.line().isOver() &&
                      std::ranges::any_of(frame.scene->moves, &Move::byHand);
    if (!std::exchange(reviewOffered_, over) && over && frame.scene.get() == &store_.scene())
        store_.edit([](Scene& scene) { scene.tab = PanelId::Review; });
}

void Conductor::step() {
    store_.edit([](Scene& scene) { scene.beat = std::min(scene.beat + 1, finalBeat); });
}

void Conductor::back() {
    // While the AI is still thinking, going back means staying at what is on show.
    const Frame* frame = store_.playedFrame();
    const bool farAhead = store_.scene().beat == finalBeat;
    goToBeat(frame || !farAhead ? store_.scene().beat - 1 : store_.frame().beat());
}

void Conductor::goToBeat(Count beat) {
    setPlaying(false);
    store_.edit([beat](Scene& scene) { scene.beat = std::max<Count>(beat, 0); });
}

void Conductor::goTo(std::vector<Move> moves) {
    setPlaying(false);
    store_.edit([&](Scene& scene) {
        // A step back along the line already played keeps the rest of that line.
        const auto same = [](const Move& wanted, const Move& played) {
            return wanted.guess == played.guess &&
                   (!wanted.answer || wanted.answer == played.answer);
        };
        scene.beat = beatsOf(moves);
        const auto differ = std::ranges::mismatch(moves, scene.moves, same);
        if (differ.in1 != moves.end()) {
            std::copy(scene.moves.begin(), differ.in2, moves.begin());
            scene.moves = std::move(moves);
        }
    });
}

void Conductor::newGame(std::optional<Value> secret) {
    store_.edit([secret](Scene& scene) {
        restart(scene);
        scene.seed = QRandomGenerator::global()->generate();
        scene.secret = secret;
        scene.lieAt.reset();
        if (secret)
            scene.responder = Responder::Hidden;
    });
}

void Conductor::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        if (const Frame* frame = store_.playedFrame();
            frame && frame->awaiting() == Awaiting::Nothing)
            goToBeat(0);
        else
            step();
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
    const Frame* frame = store_.playedFrame();
    if (!frame || !frame->engine->game->isGuess(guess))
        return;
    if (frame->awaiting() == Awaiting::Guess) {
        store_.edit([guess](Scene& scene) {
            dropFuture(scene);
            scene.moves.push_back({guess, std::nullopt, true});
            scene.beat += 2;
        });
    } else if (frame->awaiting() == Awaiting::Prediction) {
        predict(*frame, guess);
    } else if (frame->editsTree() && !frame->line().hasEnded()) {
        const Range span = frame->line().position()->span();
        TreeEdits edits = store_.scene().ownTree;
        edits[span] = std::clamp(guess, span.low, span.high);
        changeTree(std::move(edits));
    }
}

void Conductor::predict(const Frame& frame, Value prediction) {
    const auto asked = frame.scene;
    predictionJob_.start(
        [frame](const Task& task) {
            return frame.engine->contenders.front().strategy->guess(*frame.line().position(),
                                                                    frame.scene->seed, task);
        },
        [this, asked, prediction](Value guess) {
            if (asked.get() != &store_.scene())
                return;
            store_.edit([&](Scene& scene) {
                dropFuture(scene);
                scene.moves.push_back({guess, std::nullopt, false, prediction});
                ++scene.beat;
            });
        });
    predictionJob_.settle(std::chrono::milliseconds(8));
}

void Conductor::answer(Answer answer) {
    const Frame* frame = store_.playedFrame();
    if (!frame || frame->awaiting() != Awaiting::Answer)
        return;
    store_.edit([answer](Scene& scene) {
        dropFuture(scene);
        scene.moves.back().answer = answer;
        scene.beat += scene.guesser == Guesser::Ai ? 2 : 1;
    });
}

void Conductor::takeBack(std::size_t turn) {
    const Frame* frame = store_.playedFrame();
    if (!frame || frame->awaiting() != Awaiting::TakeBack || turn >= frame->line().answersShown())
        return;
    store_.edit([turn](Scene& scene) {
        dropFuture(scene);
        if (turn + 1 == scene.moves.size())
            scene.moves.back().answer.reset();
        else
            scene.moves.erase(scene.moves.begin() + static_cast<std::ptrdiff_t>(turn));
        scene.beat = beatsOf(scene.moves);
    });
}

bool Conductor::canGoOnAsLiar() const {
    const Frame& frame = store_.frame();
    return frame.awaiting() == Awaiting::TakeBack && frame.setup().game == GameKind::Number &&
           frame.line().lastAnswered()->move.answer != Answer::Correct;
}

void Conductor::goOnAsLiar() {
    if (!store_.playedFrame() || !canGoOnAsLiar())
        return;
    const std::vector<Turn> turns = asLiarTurns(store_.frame().line().answeredTurns());
    store_.edit([&](Scene& scene) {
        Setup setup = scene.setup;
        setup.game = GameKind::Liar;
        setup.lies = 1;
        setup.odds = {};
        changeSetup(scene, setup);
        for (const Turn& turn : turns)
            scene.moves.push_back({turn.guess, turn.answer});
        scene.beat = beatsOf(scene.moves) + 1;
    });
}

void Conductor::nudge(Value by) {
    const Frame* frame = store_.playedFrame();
    if (frame && frame->editsTree() && !frame->line().hasEnded())
        pick(frame->engine->contenders.front().strategy->guess(*frame->line().position(), 0, {}) +
             by);
}

void Conductor::resetTree() {
    changeTree({});
}

void Conductor::changeTree(TreeEdits edits) {
    if (edits == store_.scene().ownTree)
        return;
    undone_.push_back(store_.scene().ownTree);
    redone_.clear();
    showTree(std::move(edits));
}

void Conductor::travel(std::vector<TreeEdits>& from, std::vector<TreeEdits>& to) {
    if (from.empty() || !store_.frame().editsTree())
        return;
    to.push_back(store_.scene().ownTree);
    TreeEdits edits = std::move(from.back());
    from.pop_back();
    showTree(std::move(edits));
}

void Conductor::showTree(TreeEdits edits) {
    // The game stays on its path down to the first node whose guess is no longer the same.
    const StrategyPtr tree = makeOwnTree(edits);
    std::size_t kept = 0;
    if (const Frame* frame = store_.playedFrame()) {
        const Line& line = frame->line();
        while (kept < line.answersShown() &&
               tree->guess(*line.turns[kept]->before, 0, {}) == line.turns[kept]->move.guess)
            ++kept;
    }
    store_.edit([&](Scene& scene) {
        scene.ownTree = std::move(edits);
        scene.moves.resize(kept);
        scene.beat = beatsOf(scene.moves) + 1;
    });
}

} // namespace guesswork
