#include "window/stills.h"

#include "model/narration.h"
#include "widgets/sentence_view.h"
#include "window/programs/run_bar.h"
#include "window/transport_bar.h"

#include <QLayout>

#include <algorithm>

namespace guesswork {
namespace {

/// Up to `most` of the numbers from 1 to `last`, evenly spaced and ending on the last.
std::vector<Count> thinned(Count last, Count most) {
    std::vector<Count> kept;
    if (last <= 0 || most <= 0)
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

Lesson asStills(Lesson lesson) {
    for (Scene& scene : lesson.scenes) {
        scene.isStill = true;
        // Nobody watches the games go by, and a still needs them to end.
        scene.repeats.perSecond = 0;
        if (scene.repeats.games == 0)
            scene.repeats.games = Repeats().games;
    }
    return lesson;
}

/// Leaves the bars under the stage their sentence alone.
void putControlsAway(Screen& screen) {
    for (QWidget* bar :
         std::initializer_list<QWidget*>{&screen.transportBar(), screen.findChild<RunBar*>()}) {
        const QList<QWidget*> parts = bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        // A bar shows its controls again at each step, so they go into something that stays hidden.
        auto* drawer = new QWidget(bar);
        drawer->hide();
        for (QWidget* part : parts)
            if (!dynamic_cast<SentenceView*>(part))
                part->setParent(drawer);
    }
}

void showStageAlone(Screen& screen) {
    screen.layout()->setEnabled(false);
    // A bar shows itself again whenever the scene changes, but it stays where it is put.
    for (QWidget* part : screen.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->move(0, -QWIDGETSIZE_MAX);
    screen.stage().setGeometry(screen.rect());
}

} // namespace

StillWalk::StillWalk(Lesson lesson, const Options& options, const Language& language,
                     std::function<void(const Still&)> take)
    : options_(options), take_(std::move(take)),
      studio_(lesson.scenes.front(),
              {options.theme, options.em > 0 ? options.em : Look::emFor(options.size), false,
               language.code()},
              language, options.size),
      scene_(options.onlyScene.value_or(0)) {
    studio_.screen.setPresenting(true);
    studio_.screen.setBare(true);
    putControlsAway(studio_.screen);
    studio_.room.lessons.open(asStills(std::move(lesson)), {});
    studio_.screen.stage().setPanelSize(options.panelSize);
    if (options.stageAlone)
        showStageAlone(studio_.screen);
    connect(&studio_.room.store, &Store::failed, this, &StillWalk::fail);
    connect(&pace_, &QTimer::timeout, this, &StillWalk::advance);
    pace_.start(1);
    openScene();
}

void StillWalk::advance() {
    if (studio_.room.repeats.isRunning() || !studio_.isSettled()) {
        // Whoever shows the progress also offers to cancel, so a slow scene must not be silent.
        emit progressed(done_);
        return;
    }
    if (plan_.empty()) {
        pace_.stop();
        emit finished();
        return;
    }
    const Action action = std::move(plan_.front());
    plan_.pop_front();
    try {
        action();
    } catch (const Failure& failure) {
        fail(failure.message());
    }
}

void StillWalk::fail(const QString& message) {
    if (!pace_.isActive())
        return;
    pace_.stop();
    emit failed(tr("Scene %1: %2").arg(QString::number(scene_ + 1), message));
}

// The game is first played to where the clicker would stop, to learn how many steps there are.
void StillWalk::openScene() {
    plan_.emplace_back([this] {
        studio_.room.lessons.show(scene_);
        studio_.room.store.edit(
            [](Scene& scene) { scene.beat = std::max(scene.beat, scene.lastBeat); });
    });
    plan_.emplace_back([this] { planScene(); });
}

void StillWalk::planScene() {
    LessonPlayer& lessons = studio_.room.lessons;
    std::vector<std::pair<Still::Phase, Action>> stops;
    stops.emplace_back(Still::Phase::Opening, [this, &lessons] { lessons.show(scene_); });
    if (!isTextAlone(lessons.scene()))
        for (Action& step : stepsTo(studio_.room.store.frame()))
            stops.emplace_back(Still::Phase::Step, std::move(step));
    if (awaitsReveal(lessons.scene()))
        stops.emplace_back(Still::Phase::Revealed, [&lessons] { lessons.setRevealed(true); });

    const auto scenes = static_cast<double>(lessons.lesson().scenes.size());
    for (std::size_t stop = 0; stop < stops.size(); ++stop) {
        const bool last = stop + 1 == stops.size();
        const double share = static_cast<double>(stop + 1) / static_cast<double>(stops.size());
        plan_.push_back(std::move(stops[stop].second));
        plan_.emplace_back([this, phase = stops[stop].first, last, share, scenes] {
            hand(phase, last);
            done_ = (static_cast<double>(scene_) + share) / scenes;
            emit progressed(done_);
            if (last && !options_.onlyScene &&
                scene_ + 1 < studio_.room.lessons.lesson().scenes.size()) {
                ++scene_;
                openScene();
            }
        });
    }
}

std::vector<StillWalk::Action> StillWalk::stepsTo(const Frame& end) {
    const Scene& opening = studio_.room.lessons.scene();
    Store& store = studio_.room.store;
    const Count beats = std::max<Count>(end.beat() - opening.beat, 0);
    const std::vector<Count> clicks = clicksThrough(end);
    const Count most = std::max<Count>(options_.mostSteps - (opening.runRepeats ? 1 : 0), 1);

    std::vector<Action> steps;
    for (const Count step : thinned(beats + std::ssize(clicks), most)) {
        const Count beat = opening.beat + std::min(step, beats);
        const std::optional<Count> shown = step > beats
                                               ? clicks[static_cast<std::size_t>(step - beats - 1)]
                                               : opening.workingShown;
        steps.emplace_back([&store, beat, shown] {
            store.edit([&](Scene& scene) {
                scene.beat = beat;
                scene.workingShown = shown;
            });
        });
    }
    if (opening.runRepeats)
        steps.emplace_back([this] { studio_.room.repeats.start(); });
    return steps;
}

void StillWalk::hand(Still::Phase phase, bool endsScene) {
    const Frame& frame = studio_.room.store.frame();
    const bool speaks =
        frame.shows(Figure::Sentence) && !frame.watching() && !isTextAlone(*frame.scene);
    take_({scene_, phase, endsScene,
           speaks ? narrate(frame).remove(QChar(emphasisMark)) : QString(), frame, studio_.screen});
}

} // namespace guesswork
