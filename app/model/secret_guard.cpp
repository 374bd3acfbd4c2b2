#include "model/secret_guard.h"

#include <QRandomGenerator>

#include <algorithm>

#include "model/scene_edits.h"

namespace guesswork {

SecretGuard::SecretGuard(Store& store) : store_(store) {
    connect(&store, &Store::loaded, this, [this] { seen_.reset(); });
    // Queued, since the views have yet to see this frame.
    connect(&store, &Store::changed, this, &SecretGuard::follow, Qt::QueuedConnection);
}

void SecretGuard::follow() {
    if (!store_.playedFrame())
        return;
    const Frame frame = *store_.playedFrame();
    const Play& play = frame.scene->play;
    if (seen_ && seen_->seed != play.seed)
        seen_.reset();
    if (seen_ && mustRedraw(frame)) {
        redraw(frame, std::exchange(seen_, std::nullopt).value().secret);
        return;
    }
    before_ = frame.scene;
    const Line& line = frame.line();
    const bool revealed = std::ranges::any_of(*frame.lines, &Line::isOver);
    // A secret that the teacher typed stays until it is revealed.
    if (line.secret && (revealed || (!seen_ && !play.secret && line.answersShown() > 0)))
        seen_ = {*line.secret, play.seed, revealed};
}

bool SecretGuard::mustRedraw(const Frame& frame) const {
    const Scene& scene = *frame.scene;
    const Play& play = scene.play;
    // A lesson's question is marked by its own secret.
    if (!seen_ || scene.teaching.quiz || frame.showsAttachment() || !frame.line().secret ||
        frame.line().hasEnded())
        return false;
    if (play.setup != before_->play.setup)
        return true;
    if (frame.comparing() || play.guesser == Guesser::Ai)
        return false;
    const bool takesOver =
        play.guesser != before_->play.guesser || scene.view.page != before_->view.page;
    return play.moves.empty() || (takesOver && seen_->revealed);
}

void SecretGuard::redraw(const Frame& frame, Value seen) {
    // A game under way keeps its seed, and with it the strategy's guesses so far.
    const bool begun = !frame.comparing() && !frame.scene->play.moves.empty();
    Seed seed = 0;
    Value secret = seen;
    // The odds or the answers may leave no other.
    constexpr int mostDraws = 64;
    for (int draw = 0; draw < mostDraws && secret == seen; ++draw) {
        seed = QRandomGenerator::global()->generate();
        secret = begun ? frame.line().position()->drawCandidate(seed)
                       : frame.engine->game->drawSecret(seed);
    }
    store_.edit([&](Scene& scene) {
        scene.play.secret = begun ? std::optional(secret) : std::nullopt;
        if (begun)
            dropFuture(scene);
        else
            scene.play.seed = seed;
    });
}

} // namespace guesswork
