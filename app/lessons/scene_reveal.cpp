#include "lessons/scene_reveal.h"

#include <algorithm>

namespace guesswork {
namespace {

/// It asks how long a game is, and its steps have begun one.
bool asksLengthOfItsGame(const Scene& scene) {
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    return scene.view.page == Page::Play && scene.teaching.lastBeat > 0 && quiz &&
           (quiz->quantity == Quantity::Worst || quiz->quantity == Quantity::FinalScore) &&
           quiz->subject == Subject();
}

} // namespace

bool classLeftItUnplayed(const Scene& scene) {
    const Play& play = scene.play;
    const bool answers = play.responder == Responder::Class;
    const auto isOfClass = [answers](const Move& move) {
        return move.byHand || (answers && move.answer);
    };
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    return scene.view.page == Page::Play && !isTextAlone(scene) &&
           (answers || play.guesser == Guesser::Student) &&
           !(quiz && quiz->kind == Quiz::Kind::Guess) &&
           std::ranges::none_of(play.moves, isOfClass);
}

bool revealPlaysOn(const Scene& scene) {
    return classLeftItUnplayed(scene) || asksLengthOfItsGame(scene);
}

void revealScene(Scene& scene) {
    scene.teaching.revealed = true;
    if (scene.view.page == Page::Attachment)
        scene.view.beat = scene.play.attachment->beatOfReveal();
    else if (revealPlaysOn(scene))
        scene.view.beat = finalBeat;
    if (classLeftItUnplayed(scene)) {
        scene.play.guesser = Guesser::Ai;
        if (scene.play.responder == Responder::Class)
            scene.play.responder = Responder::Hidden;
    }
}

} // namespace guesswork
