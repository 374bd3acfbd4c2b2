#include "model/work_out.h"

#include "base/failure.h"
#include "base/text.h"
#include "model/repeated_games.h"

#include <QThread>

#include <algorithm>

namespace guesswork {
namespace {

/// The game waits at its start while the attachment is on show.
Count beatOfGame(const Scene& scene) {
    return scene.view.page == Page::Attachment ? 0 : scene.view.beat;
}

} // namespace

Frame workOut(Scene scene, const Frame& before, const Task& task) {
    scene = playable(std::move(scene));
    const bool sameEngine = before.engine && needSameEngine(*before.scene, scene);
    Frame frame = sameEngine ? before : Frame();
    frame.scene = std::make_shared<Scene>(std::move(scene));
    if (!sameEngine) {
        frame.engine = buildEngine(*frame.scene, before.engine, task);
        frame.figures = std::make_shared<Figures>(buildFigures(*frame.engine, task));
        if (frame.comparing())
            frame.growth = std::make_shared<Growth>(buildGrowth(*frame.engine, task));
    }
    if (!sameEngine || !playTheSame(*before.scene, *frame.scene)) {
        if (outdatesTreeFigures(frame))
            frame.treeFigures = std::make_shared<TreeFigures>(
                buildTreeFigures(*frame.engine, frame.scene->play.seed, task));
        adoptLines(frame, playScene(frame, task));
        frame.ratings = std::make_shared<GuessRatings>(buildRatings(frame, task));
    }
    if (endsInReview(frame)) {
        Scene reviewed = *frame.scene;
        reviewed.view.tab = PanelId::Review;
        frame.scene = std::make_shared<Scene>(std::move(reviewed));
    }
    return frame;
}

Played playRepeats(const Frame& frame, Count games, const Task& task) {
    const Scene& scene = *frame.scene;
    // One core is left to the window.
    const int threads = std::max(1, QThread::idealThreadCount() - 1);
    // Scores are put into buckets after each batch, which keeps the memory small.
    constexpr Count mostAtOnce = 100'000;
    Played played;
    for (Count done = 0; done < games; done += mostAtOnce) {
        task.report(static_cast<double>(done) / static_cast<double>(games));
        const Batch batch{scene.play.seed, std::min(mostAtOnce, games - done),
                          scene.view.repeats.secrets, done, threads};
        played.add(frame.engine->simulator->run(batch, task.silent()));
    }
    return played;
}

Scene playable(Scene scene) {
    if (racesAttachment(scene) && !scene.play.findStrategy(attachedRival))
        refuseCall(Text::tr(
            "The program was not run on that game. Choose another rival in its place first."));
    if (scene.view.page == Page::Attachment)
        scene.view.beat = std::min(scene.view.beat, scene.play.attachment->lastBeat());
    try {
        validate(scene);
    } catch (const Error& error) {
        refuseCall(complaintOf(error, scene).sentence);
    }
    return scene;
}

bool playTheSame(const Scene& one, const Scene& other) {
    return one.play == other.play && one.view.page == other.view.page &&
           beatOfGame(one) == beatOfGame(other) && showSameFigures(one, other);
}

std::vector<Line> playScene(const Frame& frame, const Task& task) {
    const std::vector<Line> none;
    Scene played = *frame.scene;
    played.view.beat = beatOfGame(played);
    return playLines(*frame.engine, played, frame.lines ? *frame.lines : none, task);
}

bool outdatesTreeFigures(const Frame& frame) {
    return needsTreeFigures(*frame.engine) &&
           (!frame.lines || (frame.line().key.seed != frame.scene->play.seed &&
                             !frame.engine->strategy().isFixed()));
}

void adoptLines(Frame& frame, std::vector<Line> lines) {
    frame.lines = std::make_shared<std::vector<Line>>(std::move(lines));
    Scene played = *frame.scene;
    if (played.view.page != Page::Attachment)
        played.view.beat = frame.beat();
    played.play.prediction.reset();
    if (frame.line().clash.empty())
        played.play.toldSecret.reset();
    if (!frame.comparing())
        played.play.moves = frame.line().moves();
    const auto secret = frame.line().secret;
    if (secret &&
        (played.play.secret || *secret != frame.engine->game->drawSecret(played.play.seed)))
        played.play.secret = secret;
    frame.scene = std::make_shared<Scene>(std::move(played));
}

bool endsInReview(const Frame& frame) {
    return frame.lines && !frame.comparing() && frame.line().isOver() &&
           std::ranges::any_of(frame.scene->play.moves, &Move::byHand);
}

} // namespace guesswork
