#include "lessons/editor/lesson_edits.h"

#include "model/scene_edits.h"

#include <QUndoStack>

#include <algorithm>

namespace guesswork {
namespace {

using Patch = LessonPlayer::Patch;

/// Edits of one source that follow each other are one step of Undo.
enum class EditSource { Other, Screen, Title, Aim, LessonNotes, Note, Reveal, SceneNotes };

struct EditRun {
    EditSource source = EditSource::Other;
    bool erases = false; ///< it starts a new step, so that what was erased can come back
};

/// When the current scene is put on screen anew. An edit that takes the screen into the lesson
/// finds it there already, but not when it is undone or done again.
enum class Reload { Never, Later, Always };

/// Holds the patch that is not in force, so that doing and undoing are the same exchange.
class PatchCommand : public QUndoCommand {
public:
    PatchCommand(LessonPlayer& lessons, Patch patch, Reload reload, EditRun run = {})
        : lessons_(lessons), patch_(std::move(patch)), reload_(reload), run_(run),
          indexInForce_(lessons.index()) {}

    void undo() override { redo(); }
    void redo() override {
        const bool wasElsewhere = lessons_.index() != indexInForce_;
        const std::size_t indexBefore = std::exchange(indexInForce_, patch_.index);
        patch_ = lessons_.apply(std::move(patch_), reload_ == Reload::Always || wasElsewhere);
        patch_.index = indexBefore;
        if (reload_ == Reload::Later)
            reload_ = Reload::Always;
    }

    int id() const override { return run_.source == EditSource::Other ? -1 : runId; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const PatchCommand*>(other);
        return next.run_.source == run_.source && next.patch_.at == patch_.at && !next.run_.erases;
    }

private:
    static constexpr int runId = 0x1E550;

    LessonPlayer& lessons_;
    Patch patch_;
    Reload reload_;
    EditRun run_;
    std::size_t indexInForce_;
};

bool onlyAdds(const LocalText& before, const LocalText& after) {
    const QString old = before.values().join(QChar());
    const QString now = after.values().join(QChar());
    const auto oldRest = std::ranges::mismatch(old, now).in1;
    return now.size() >= old.size() && now.endsWith(QStringView(oldRest, old.end()));
}

/// Finds which of some texts was typed in.
template <class Holder>
EditRun typingIn(const Holder& before, const Holder& after,
                 std::initializer_list<std::pair<LocalText Holder::*, EditSource>> texts) {
    for (const auto& [text, source] : texts)
        if (before.*text != after.*text)
            return {source, !onlyAdds(before.*text, after.*text)};
    return {};
}

Lesson planOf(Lesson lesson) {
    lesson.scenes.clear();
    return lesson;
}

Patch inPlaceOfCurrent(const LessonPlayer& lessons, Scene scene) {
    return {
        .at = lessons.index(), .count = 1, .scenes = {std::move(scene)}, .index = lessons.index()};
}

/// What waits follows the scene's other edits, until its author makes a list of their own. An
/// answer that is not checked has the list written out, since nothing waits for it by default.
void keepWaitingUsual(const Scene& before, Scene& now) {
    const Teaching& was = before.teaching;
    const bool wasUsual =
        was.waiting ? *was.waiting == usualWaiting(before) : was.quiz || was.reveal.isEmpty();
    if (!wasUsual || now.teaching.waiting != was.waiting)
        return;
    now.teaching.waiting.reset();
    if (!now.teaching.quiz && !now.teaching.reveal.isEmpty() && !isTextAlone(now))
        now.teaching.waiting = usualWaiting(now);
}

/// Without what comes of playing it.
Play unplayed(Scene scene) {
    restart(scene);
    scene.play.toldSecret.reset();
    return scene.play;
}

/// The scene with the screen's setup, players and panels. It keeps its own moves and step, unless
/// the game has become another.
Scene setUpLike(Scene scene, const Scene& screen) {
    const View stored = std::exchange(scene.view, screen.view);
    if (screen.view.tab == PanelId::Review) // it comes up by itself when a game ends
        scene.view.tab = stored.tab;
    if (unplayed(scene) == unplayed(screen) && stored.page == screen.view.page) {
        scene.view.beat = stored.beat;
        scene.view.workingShown = stored.workingShown;
    } else {
        scene.play = screen.play;
        scene.play.prediction = scene.play.toldSecret = std::nullopt;
    }
    scene.teaching.visibility = screen.teaching.visibility;
    return scene;
}

} // namespace

LessonEdits::LessonEdits(Classroom& room, LessonPlayer& lessons) : room_(room), lessons_(lessons) {
    // Queued, since the change may come from the history, which cannot take an edit meanwhile.
    connect(&room.store, &Store::changed, this, &LessonEdits::followScreen, Qt::QueuedConnection);
    connect(&room.store, &Store::loaded, this, [this] { beforeScreen_.reset(); });
}

void LessonEdits::setFollowsScreen(bool follows) {
    followScreen();
    follows_ = follows;
    beforeScreen_.reset();
    followScreen();
}

void LessonEdits::select(std::size_t index) {
    followScreen();
    lessons_.show(index);
}

void LessonEdits::followScreen() {
    const Scene& screen = room_.store.scene();
    // Undo and Cancel can bring back the screen of another scene.
    if (!follows_ || !lessons_.isOpen() || screen.teaching.note != lessons_.scene().teaching.note)
        return;
    Scene written = setUpLike(lessons_.scene(), screen);
    const bool breaksQuestion = written.teaching.quiz && !canAsk(*written.teaching.quiz, written);
    if (!std::exchange(refusing_, breaksQuestion) && breaksQuestion)
        emit refused(tr(
            "The scene stays as it was, since its question cannot be asked of this screen. Change the question first."));
    if (breaksQuestion || written == lessons_.scene())
        return;
    keepWaitingUsual(lessons_.scene(), written);
    Scene before = sceneBeforeScreen();
    room_.history.push(new PatchCommand(lessons_, inPlaceOfCurrent(lessons_, std::move(written)),
                                        Reload::Later, {EditSource::Screen}));
    beforeScreen_ = std::move(before);
    afterScreen_ = lessons_.revision();
}

const Scene& LessonEdits::sceneBeforeScreen() const {
    return beforeScreen_ && lessons_.revision() == afterScreen_ && lessons_.hasUnsavedWork()
               ? *beforeScreen_
               : lessons_.scene();
}

Scene LessonEdits::capture() const {
    Scene captured = room_.store.scene();
    captured.play.prediction = captured.play.toldSecret = std::nullopt;
    captured.teaching = {};
    captured.teaching.visibility = room_.store.scene().teaching.visibility;
    if (isTextAlone(captured))
        captured.teaching.visibility.panels.reset();
    const Frame* played = room_.store.playedFrame();
    captured.teaching.lastBeat = played ? played->beatsPlayed() : captured.view.beat;
    captured.teaching.runRepeats = room_.repeats.played().games > 0;
    return captured;
}

bool LessonEdits::wouldAddATwin() const {
    return lessons_.isOpen() && capture() == sceneBeforeScreen();
}

void LessonEdits::addScene() {
    Patch patch{.scenes = {capture()}};
    if (lessons_.isOpen()) {
        patch.at = lessons_.index();
        patch.count = 1;
        patch.index = patch.at + 1;
        patch.scenes.insert(patch.scenes.begin(), sceneBeforeScreen());
    }
    room_.history.push(new PatchCommand(lessons_, std::move(patch),
                                        lessons_.isRevealed() ? Reload::Always : Reload::Later));
}

void LessonEdits::addTextScene() {
    Scene text(*room_.store.scene().play.game);
    text.teaching.visibility.panels.emplace();
    const std::size_t at = lessons_.isOpen() ? lessons_.index() + 1 : 0;
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .scenes = {std::move(text)}, .index = at}, Reload::Always));
}

void LessonEdits::replaceScene() {
    if (!lessons_.isOpen())
        return;
    Scene written = capture();
    const Teaching ofScreen = std::exchange(written.teaching, lessons_.scene().teaching);
    written.teaching.visibility = ofScreen.visibility;
    written.teaching.lastBeat = ofScreen.lastBeat;
    written.teaching.runRepeats = ofScreen.runRepeats;
    if (written.teaching.quiz && !canAsk(*written.teaching.quiz, written))
        written.teaching.quiz.reset();
    keepWaitingUsual(lessons_.scene(), written);
    room_.history.push(
        new PatchCommand(lessons_, inPlaceOfCurrent(lessons_, std::move(written)), Reload::Later));
}

void LessonEdits::removeScene() {
    if (!lessons_.isOpen())
        return;
    const std::size_t at = lessons_.index();
    const bool isLast = at > 0 && at + 1 == lessons_.lesson().scenes.size();
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .count = 1, .index = isLast ? at - 1 : at}, Reload::Always));
}

void LessonEdits::moveScene(int by) {
    const std::vector<Scene>& scenes = lessons_.lesson().scenes;
    const std::size_t target = by < 0 ? lessons_.index() - 1 : lessons_.index() + 1;
    if (target >= scenes.size())
        return;
    const std::size_t at = std::min(lessons_.index(), target);
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .count = 2, .scenes = {scenes[at + 1], scenes[at]}, .index = target},
        Reload::Never));
}

void LessonEdits::setPlan(Lesson plan) {
    plan.scenes.clear();
    if (plan == planOf(lessons_.lesson()))
        return;
    const EditRun run = typingIn<Lesson>(lessons_.lesson(), plan,
                                         {{&Lesson::title, EditSource::Title},
                                          {&Lesson::aim, EditSource::Aim},
                                          {&Lesson::teacherNotes, EditSource::LessonNotes}});
    room_.history.push(new PatchCommand(
        lessons_, {.index = lessons_.index(), .plan = std::move(plan)}, Reload::Never, run));
}

void LessonEdits::rewriteScene(Scene written) {
    if (!lessons_.isOpen() || written == lessons_.scene())
        return;
    keepWaitingUsual(lessons_.scene(), written);
    const Teaching& before = lessons_.scene().teaching;
    const EditRun run = typingIn<Teaching>(before, written.teaching,
                                           {{&Teaching::note, EditSource::Note},
                                            {&Teaching::reveal, EditSource::Reveal},
                                            {&Teaching::teacherNotes, EditSource::SceneNotes}});
    const auto kindOf = [](const Teaching& teaching) {
        return teaching.quiz
                   ? std::optional(std::pair(teaching.quiz->kind, teaching.quiz->quantity))
                   : std::nullopt;
    };
    const Reload reload =
        kindOf(before) == kindOf(written.teaching) ? Reload::Never : Reload::Always;
    room_.history.push(
        new PatchCommand(lessons_, inPlaceOfCurrent(lessons_, std::move(written)), reload, run));
}

} // namespace guesswork
