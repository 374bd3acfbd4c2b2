#include "handouts/lesson_stills.h"

#include "lessons/lesson_player.h"
#include "model/work_out.h"

#include <algorithm>

namespace guesswork {
namespace {

/// Up to `most` of the numbers from 1 to `last`, evenly spaced and ending on the last.
std::vector<Count> thinned(Count last, Count most) {
    std::vector<Count> kept;
    if (last <= 0)
        return kept;
    const Count stride = (last + most - 1) / most;
    for (Count number = (last - 1) % stride + 1; number <= last; number += stride)
        kept.push_back(number);
    return kept;
}

/// How many steps of the working are on show after each click.
std::vector<Count> clicksThrough(const Frame& frame) {
    std::vector<Count> clicks;
    if (!frame.stepsWorking())
        return clicks;
    const Working working = frame.working();
    for (Count shown = frame.workingShown(); shown < working.steps;) {
        const Count next = working.nextClick ? working.nextClick(shown) : shown + 1;
        shown = std::clamp(next, shown + 1, working.steps);
        clicks.push_back(shown);
    }
    return clicks;
}

/// The place on both timelines.
struct ClickerPlace {
    Count beat;
    std::optional<Count> workingShown;
};

/// Where the clicker's steps lead: through the game, and then through its working.
std::vector<ClickerPlace> placesAfter(const Scene& scene, const Frame& opening, Count most,
                                      const Task& task) {
    // The game is played to where the clicker would stop, to learn how many steps there are.
    Scene stopped = scene;
    stopped.view.beat = std::max(scene.view.beat, scene.teaching.lastBeat);
    const Frame end =
        stopped.view.beat == scene.view.beat ? opening : workOut(stopped, opening, task);
    const Count beats = std::max<Count>(end.beat() - scene.view.beat, 0);
    const std::vector<Count> clicks = clicksThrough(end);

    std::vector<ClickerPlace> places;
    for (const Count step : thinned(beats + std::ssize(clicks), most))
        places.push_back({scene.view.beat + std::min(step, beats),
                          step > beats ? clicks[static_cast<std::size_t>(step - beats - 1)]
                                       : scene.view.workingShown});
    return places;
}

} // namespace

std::vector<LessonStill> stillsOf(Scene scene, Count mostSteps, const Frame& before,
                                  const Task& task) {
    scene = openingOf(std::move(scene));
    // A still needs the repeated games to end.
    if (scene.view.repeats.games == 0)
        scene.view.repeats.games = Repeats().games;
    std::vector<LessonStill> stills{{workOut(scene, before, task)}};
    const auto goOn = [&](const SceneEdit& change) {
        const LessonStill& last = stills.back();
        Scene next = *last.frame.scene;
        change(next);
        stills.push_back({workOut(std::move(next), last.frame, task), last.played});
    };
    if (mostSteps != openingAlone && !isTextAlone(scene)) {
        const bool repeats = scene.teaching.runRepeats;
        const Count most = std::max<Count>(mostSteps - (repeats ? 1 : 0), 1);
        for (const ClickerPlace& place : placesAfter(scene, stills.front().frame, most, task))
            goOn([&](Scene& next) {
                next.view.beat = place.beat;
                next.view.workingShown = place.workingShown;
            });
        if (const Frame last = stills.back().frame; repeats)
            stills.push_back({last, playRepeats(last, scene.view.repeats.games, task)});
    }
    if (mostSteps != openingAlone && awaitsReveal(scene))
        goOn(revealScene);
    stills.front().opensScene = true;
    stills.back().endsScene = true;
    return stills;
}

} // namespace guesswork
