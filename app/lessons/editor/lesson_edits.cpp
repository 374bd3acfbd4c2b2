#include "lessons/editor/lesson_edits.h"

#include "base/failure.h"
#include "base/format.h"
#include "lessons/editor/screen_taking.h"
#include "lessons/file/lesson_file.h"

#include <QUndoStack>

#include <algorithm>

namespace guesswork {
namespace {

using Patch = LessonPlayer::Patch;

/// Edits of one source that follow each other are one step of Undo.
enum class EditSource {
    Other,
    Drawing,
    Title,
    Aim,
    LessonNotes,
    Note,
    Reveal,
    SceneNotes,
    Question
};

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

/// All that is typed into a question's fields.
LocalText typedInQuestion(const Quiz& quiz) {
    QStringList texts = quiz.hint.values();
    for (const QuizChoice& choice : quiz.choices)
        texts << choice.text.values() << choice.why.values() << QString::number(choice.right);
    for (const std::optional<double>& number : {quiz.number, quiz.within})
        texts << (number ? QString::number(*number, 'g', 15) : QString());
    return {{{}, texts.join(u'\n')}};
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

/// A game that comes into view plays, and one that has gone takes no presses of the clicker.
void keepStepsVisible(const Scene& before, Scene& now) {
    if (isTextAlone(before) != isTextAlone(now) && before.teaching.quiz == now.teaching.quiz)
        setSteps(now, isTextAlone(now) ? Steps::None : Steps::FromHere, Scene(now));
}

/// Takes the screen's own commands off the top of the history without undoing them, so that a
/// change which the scene takes over is one step of Undo.
void forgetScreenCommands(QUndoStack& history) {
    while (history.canUndo()) {
        auto* last = const_cast<QUndoCommand*>(history.command(history.index() - 1));
        if (dynamic_cast<PatchCommand*>(last))
            return;
        last->setObsolete(true);
        history.undo();
    }
}

/// So that the lesson can always be saved.
void checkRoomForPicture(const Lesson& lesson, const QByteArray& picture) {
    constexpr qsizetype mostInAll = 30'000'000;
    qsizetype bytes = picture.size();
    for (const Scene& scene : lesson.scenes)
        bytes += scene.teaching.picture.size();
    if (!picture.isEmpty() && bytes > mostInAll)
        refuseCall(LessonEdits::tr(
            "The pictures of a lesson can take at most 30 MB. Remove one, or start another lesson."));
}

} // namespace

LessonEdits::LessonEdits(Classroom& room, LessonPlayer& lessons) : room_(room), lessons_(lessons) {
    // Queued, since the change may come from the history, which cannot take an edit meanwhile.
    connect(
        &room.store, &Store::changed, this,
        [this] {
            if (!room_.store.isThinking())
                followScreen();
        },
        Qt::QueuedConnection);
}

void LessonEdits::setFollowsScreen(bool follows) {
    followScreen();
    if (std::exchange(follows_, follows) || !follows)
        return;
    // What a class has played is no part of the scene.
    followScreen(false);
    lessons_.show(lessons_.index());
}

void LessonEdits::select(std::size_t index) {
    followScreen();
    lessons_.show(index);
}

void LessonEdits::followScreen(bool withMoves) {
    // Undo and Cancel can bring back the screen of another scene.
    if (!follows_ || !lessons_.isOpen() ||
        room_.store.scene().teaching.note != lessons_.scene().teaching.note)
        return;
    const Scene& before = lessons_.scene();
    Scene written = changedAsScreen(before, room_, withMoves);
    const bool breaksQuestion = written.teaching.quiz && !canAsk(*written.teaching.quiz, written);
    if (!std::exchange(refusing_, breaksQuestion) && breaksQuestion)
        emit refused(tr(
            "The scene stays as it was, since its question cannot be asked of this screen. Change the question first."));
    if (breaksQuestion || written == before)
        return;
    keepStepsVisible(before, written);
    keepWaitingUsual(before, written);
    const bool draws = before.play.weightSource == WeightSource::Drawn &&
                       before.play.setup.range == written.play.setup.range &&
                       before.play.setup.odds.weights != written.play.setup.odds.weights;
    forgetScreenCommands(room_.history);
    room_.history.push(new PatchCommand(lessons_, inPlaceOfCurrent(lessons_, std::move(written)),
                                        Reload::Later,
                                        {draws ? EditSource::Drawing : EditSource::Other}));
}

bool LessonEdits::wouldAddATwin() const {
    if (!lessons_.isOpen())
        return false;
    const Scene& current = lessons_.scene();
    const Scene next = gameSceneOf(room_);
    return current.teaching.note.isEmpty() && !awaitsReveal(current) && !isTextAlone(current) &&
           next.play == current.play && next.view == current.view;
}

void LessonEdits::insertScene(Scene scene) {
    if (std::ssize(lessons_.lesson().scenes) >= mostScenes)
        refuseCall(tr("A lesson holds at most %1 scenes. Delete one, or start another lesson.")
                       .arg(countText(mostScenes)));
    checkRoomForPicture(lessons_.lesson(), scene.teaching.picture);
    followScreen();
    const std::size_t at = lessons_.isOpen() ? lessons_.index() + 1 : 0;
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .scenes = {std::move(scene)}, .index = at}, Reload::Always));
}

void LessonEdits::addScene() {
    insertScene(gameSceneOf(room_));
}

void LessonEdits::addTextScene() {
    insertScene(textSceneOf(room_));
}

void LessonEdits::duplicateScene() {
    followScreen();
    if (lessons_.isOpen())
        insertScene(lessons_.scene());
}

void LessonEdits::removeScene() {
    if (!lessons_.isOpen())
        return;
    const std::size_t at = lessons_.index();
    const bool isLast = at > 0 && at + 1 == lessons_.lesson().scenes.size();
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .count = 1, .index = isLast ? at - 1 : at}, Reload::Always));
}

void LessonEdits::moveScene(std::size_t target) {
    const std::vector<Scene>& scenes = lessons_.lesson().scenes;
    const std::size_t source = lessons_.index();
    if (target >= scenes.size() || target == source)
        return;
    const std::size_t at = std::min(source, target);
    std::vector<Scene> moved(scenes.begin() + static_cast<std::ptrdiff_t>(at),
                             scenes.begin() +
                                 static_cast<std::ptrdiff_t>(std::max(source, target)) + 1);
    std::rotate(moved.begin(), source < target ? moved.begin() + 1 : moved.end() - 1, moved.end());
    const std::size_t count = moved.size();
    room_.history.push(new PatchCommand(
        lessons_, {.at = at, .count = count, .scenes = std::move(moved), .index = target},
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
    const Scene& scene = lessons_.scene();
    const Teaching& before = scene.teaching;
    if (written.teaching.picture != before.picture)
        checkRoomForPicture(lessons_.lesson(), written.teaching.picture);
    keepStepsVisible(scene, written);
    if (written.teaching.visibility == before.visibility)
        keepWaitingUsual(scene, written);
    EditRun run = typingIn<Teaching>(before, written.teaching,
                                     {{&Teaching::note, EditSource::Note},
                                      {&Teaching::reveal, EditSource::Reveal},
                                      {&Teaching::teacherNotes, EditSource::SceneNotes}});
    const Quiz* was = before.asked();
    const Quiz* now = written.teaching.asked();
    const bool sameKind = was && now
                              ? was->kind == now->kind && was->quantity == now->quantity &&
                                    before.vote.has_value() == written.teaching.vote.has_value()
                              : was == now;
    if (sameKind && was && *was != *now)
        run = {EditSource::Question, !onlyAdds(typedInQuestion(*was), typedInQuestion(*now))};
    const bool opensAlike = written.play == scene.play && written.view == scene.view &&
                            written.teaching.lastBeat == before.lastBeat;
    const Reload reload = sameKind && opensAlike ? Reload::Never : Reload::Always;
    room_.history.push(
        new PatchCommand(lessons_, inPlaceOfCurrent(lessons_, std::move(written)), reload, run));
}

} // namespace guesswork
