#include "handouts/lesson_stills.h"

#include "lessons/views/text_page.h"
#include "model/narration.h"
#include "stage/transport_bar.h"
#include "widgets/sentence_view.h"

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
        scene.view.isStill = true;
        // Nobody watches the games go by, and a still needs them to end.
        scene.view.repeats.perSecond = 0;
        if (scene.view.repeats.games == 0)
            scene.view.repeats.games = Repeats().games;
    }
    return lesson;
}

/// Leaves the bars under the stage their sentence alone.
void putControlsAway(WindowContent& screen) {
    for (Bar* bar : screen.findChildren<Bar*>(Qt::FindDirectChildrenOnly)) {
        if (!bar->findChild<SentenceView*>("sentence"))
            continue;
        const QList<QWidget*> parts = bar->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        // A bar shows its controls again at each step, so they go into something that stays hidden.
        auto* drawer = new QWidget(bar);
        drawer->hide();
        for (QWidget* part : parts)
            if (!dynamic_cast<SentenceView*>(part))
                part->setParent(drawer);
    }
}

void showStageAlone(WindowContent& screen) {
    screen.layout()->setEnabled(false);
    // A bar shows itself again whenever the scene changes, but it stays where it is put.
    for (QWidget* part : screen.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->move(0, -QWIDGETSIZE_MAX);
    screen.grid().setGeometry(screen.rect());
}

} // namespace

LessonStills::LessonStills(Lesson lesson, const Options& options, const Language& language,
                           std::function<void(const Still&)> take)
    : options_(options), take_(std::move(take)),
      studio_(lesson.scenes.front(),
              {options.theme, options.em > 0 ? options.em : Look::emFor(options.size), false,
               language.code()},
              options.size),
      scene_(options.onlyScene.value_or(0)) {
    addLessonBars(studio_.screen, studio_.room, lessons_, studio_.look, language);
    for (const Scene& scene : lesson.scenes)
        if (scene.play.attachment && !studio_.screen.ownPage())
            studio_.screen.setOwnPage(scene.play.attachment->makePage(studio_.room, studio_.look));
    studio_.screen.setPresenting(true);
    studio_.screen.setBare(true);
    putControlsAway(studio_.screen);
    lessons_.open(asStills(std::move(lesson)), {});
    studio_.screen.grid().setPanelSize(options.panelSize);
    if (options.stageAlone)
        showStageAlone(studio_.screen);
    connect(&studio_.room.store, &Store::failed, this, &LessonStills::fail);
    connect(&pace_, &QTimer::timeout, this, &LessonStills::advance);
    pace_.start(1);
    openScene();
}

void LessonStills::advance() {
    if (studio_.room.repeats.isRunning() || !studio_.isSettled() || lessons_.isBusy()) {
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

void LessonStills::fail(const QString& message) {
    if (!pace_.isActive())
        return;
    pace_.stop();
    emit failed(tr("Scene %1: %2").arg(QString::number(scene_ + 1), message));
}

// The game is first played to where the clicker would stop, to learn how many steps there are.
void LessonStills::openScene() {
    plan_.emplace_back([this] {
        lessons_.show(scene_);
        studio_.room.store.edit([](Scene& scene) {
            scene.view.beat = std::max(scene.view.beat, scene.teaching.lastBeat);
        });
    });
    plan_.emplace_back([this] { planScene(); });
}

void LessonStills::planScene() {
    LessonPlayer& lessons = lessons_;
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
            if (last && !options_.onlyScene && scene_ + 1 < lessons_.lesson().scenes.size()) {
                ++scene_;
                openScene();
            }
        });
    }
}

std::vector<LessonStills::Action> LessonStills::stepsTo(const Frame& end) {
    const Scene& opening = lessons_.scene();
    Store& store = studio_.room.store;
    const Count beats = std::max<Count>(end.beat() - opening.view.beat, 0);
    const std::vector<Count> clicks = clicksThrough(end);
    const Count most =
        std::max<Count>(options_.mostSteps - (opening.teaching.runRepeats ? 1 : 0), 1);

    std::vector<Action> steps;
    for (const Count step : thinned(beats + std::ssize(clicks), most)) {
        const Count beat = opening.view.beat + std::min(step, beats);
        const std::optional<Count> shown = step > beats
                                               ? clicks[static_cast<std::size_t>(step - beats - 1)]
                                               : opening.view.workingShown;
        steps.emplace_back([&store, beat, shown] {
            store.edit([&](Scene& scene) {
                scene.view.beat = beat;
                scene.view.workingShown = shown;
            });
        });
    }
    if (opening.teaching.runRepeats)
        steps.emplace_back([this] { studio_.room.repeats.start(); });
    return steps;
}

void LessonStills::hand(Still::Phase phase, bool endsScene) {
    const Frame& frame = studio_.room.store.frame();
    const bool speaks =
        frame.shows(Figure::Sentence) && !frame.showsAttachment() && !isTextAlone(*frame.scene);
    take_({scene_, phase, endsScene,
           speaks ? narrate(frame).remove(QChar(emphasisMark)) : QString(), frame, studio_.screen});
}

} // namespace guesswork
