#include "lessons/editor/screen_taking.h"

#include "lessons/scene_reveal.h"
#include "model/scene_edits.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Without what comes of playing it.
Play unplayed(Scene scene) {
    restart(scene);
    scene.play.toldSecret.reset();
    return scene.play;
}

void takeGameOnScreen(Scene& scene, const Classroom& room) {
    const Scene& screen = room.store.scene();
    scene.play = screen.play;
    scene.play.prediction = scene.play.toldSecret = std::nullopt;
    scene.view = screen.view;
    if (screenHasEnded(room) && !screen.view.workingShown) {
        scene.view.beat = 0;
        if (scene.view.tab == PanelId::Review)
            scene.view.tab.reset();
    }
}

/// Whether people have guessed or answered on the screen as the scene does not say.
bool hasNewMoves(const Scene& scene, const Scene& screen) {
    const std::optional<Quiz>& quiz = scene.teaching.quiz;
    if (quiz && quiz->kind == Quiz::Kind::Game) // there, moves are a try at the question
        return false;
    const std::vector<Move>& moves = screen.play.moves;
    const auto isKnown = [](const Move& made, const Move& stored) {
        return made.guess == stored.guess &&
               (!made.answer || !stored.answer || made.answer == stored.answer);
    };
    return std::any_of(std::ranges::mismatch(moves, scene.play.moves, isKnown).in1, moves.end(),
                       [&](const Move& move) {
                           return move.byHand ||
                                  (move.answer && screen.play.responder == Responder::Class);
                       });
}

} // namespace

bool screenHasEnded(const Classroom& room) {
    const Frame* frame = room.store.playedFrame();
    return frame && frame->awaiting() == Awaiting::Nothing;
}

Scene gameSceneOf(const Classroom& room) {
    const Scene& screen = room.store.scene();
    Scene scene(*screen.play.game);
    takeGameOnScreen(scene, room);
    Teaching& teaching = scene.teaching;
    teaching.visibility = screen.teaching.visibility;
    if (isTextAlone(scene))
        teaching.visibility.panels.reset();
    teaching.runRepeats = room.repeats.played().games > 0;
    const bool isAboutOther =
        screen.view.workingShown || (teaching.runRepeats && screen.view.beat == 0);
    teaching.lastBeat = isAboutOther ? 0 : finalBeat;
    return scene;
}

Scene textSceneOf(const Classroom& room) {
    Scene scene = gameSceneOf(room);
    changePage(scene, Page::Play);
    restart(scene);
    scene.play.attachment = {};
    scene.view = {};
    scene.teaching = {.visibility = {.beginner = scene.teaching.visibility.beginner,
                                     .panels = std::set<PanelId>()}};
    return scene;
}

Scene changedAsScreen(Scene scene, const Classroom& room, bool withMoves) {
    Scene screen = room.store.scene();
    if (screen.teaching.revealed) {
        // The reveal may have had the computer stand in for the class.
        Scene revealed = scene;
        revealScene(revealed);
        if (screen.play.guesser == revealed.play.guesser &&
            screen.play.responder == revealed.play.responder) {
            screen.play.guesser = scene.play.guesser;
            screen.play.responder = scene.play.responder;
        }
        withMoves = false;
    }
    if (unplayed(scene) != unplayed(screen) || scene.view.page != screen.view.page ||
        (withMoves && hasNewMoves(scene, screen))) {
        takeGameOnScreen(scene, room);
        scene.play.guesser = screen.play.guesser;
        scene.play.responder = screen.play.responder;
    } else {
        const View stored = std::exchange(scene.view, screen.view);
        scene.view.beat = stored.beat;
        scene.view.workingShown = stored.workingShown;
        if (screen.view.tab == PanelId::Review) // it comes up by itself when a game ends
            scene.view.tab = stored.tab;
    }
    scene.teaching.visibility = screen.teaching.visibility;
    return scene;
}

Steps stepsOf(const Scene& scene) {
    if (scene.teaching.runRepeats)
        return Steps::Repeats;
    if (scene.view.workingShown)
        return Steps::Working;
    if (scene.teaching.lastBeat <= scene.view.beat)
        return Steps::None;
    if (scene.teaching.lastBeat < finalBeat)
        return Steps::UpToHere;
    return scene.view.beat == 0 ? Steps::WholeGame : Steps::FromHere;
}

void setSteps(Scene& scene, Steps steps, const Scene& screen) {
    const Count here = screen.view.beat;
    if (unplayed(scene) == unplayed(screen))
        scene.play.moves = screen.play.moves;
    if (steps == Steps::WholeGame || (steps == Steps::UpToHere && scene.view.beat >= here))
        scene.view.beat = 0;
    else if (steps != Steps::UpToHere)
        scene.view.beat = here;
    const bool toEnd = steps == Steps::WholeGame || steps == Steps::FromHere;
    scene.teaching.lastBeat = toEnd ? finalBeat : steps == Steps::UpToHere ? here : 0;
    scene.teaching.runRepeats = steps == Steps::Repeats;
    scene.view.workingShown = steps == Steps::Working ? std::optional<Count>(0) : std::nullopt;
}

} // namespace guesswork
