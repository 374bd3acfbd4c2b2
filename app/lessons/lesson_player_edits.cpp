#include "lessons/lesson_player.h"

#include <QUndoStack>

#include <algorithm>

namespace guesswork {
namespace {

bool onlyAdds(const LocalText& before, const LocalText& after) {
    const QString old = before.values().join(QChar());
    const QString now = after.values().join(QChar());
    const auto oldRest = std::ranges::mismatch(old, now).in1;
    return now.size() >= old.size() && now.endsWith(QStringView(oldRest, old.end()));
}

Lesson planOf(const Lesson& lesson) {
    return {lesson.title, {}, lesson.audience, lesson.aim, lesson.minutes, lesson.teacherNotes};
}

/// Which of some texts was typed in, from 1, and whether anything was erased.
template <class Holder>
std::pair<int, bool> typing(const Holder& before, const Holder& after,
                            std::initializer_list<LocalText Holder::*> texts) {
    int number = 0;
    for (const auto text : texts) {
        ++number;
        if (before.*text != after.*text)
            return {number, !onlyAdds(before.*text, after.*text)};
    }
    return {0, true};
}

} // namespace

/// Holds the part of the lesson that is not in force, so that doing and undoing are the same swap.
class LessonPlayer::Edit : public QUndoCommand {
public:
    Edit(LessonPlayer& player, Change change)
        : player_(player), change_(std::move(change)), otherIndex_(player.index_),
          plan_(change_.plan.value_or(planOf(player.lesson_))), revision_(player.newRevision()) {}

    void redo() override { swap(); }
    void undo() override { swap(); }

    int id() const override { return change_.typedIn == Field::None ? -1 : typingId; }
    /// A run of typing is one step. Erasing starts another, so that what was erased can come back.
    bool mergeWith(const QUndoCommand* other) override {
        const Change& next = static_cast<const Edit*>(other)->change_;
        return next.typedIn == change_.typedIn && next.text == change_.text &&
               next.at == change_.at && !next.erases;
    }

private:
    static constexpr int typingId = 0x1E550;

    void swap() {
        std::vector<Scene>& scenes = player_.lesson_.scenes;
        const auto first = scenes.begin() + static_cast<std::ptrdiff_t>(change_.at);
        const auto last = first + static_cast<std::ptrdiff_t>(change_.count);
        std::vector<Scene> taken(std::make_move_iterator(first), std::make_move_iterator(last));
        scenes.insert(scenes.erase(first, last), std::make_move_iterator(change_.scenes.begin()),
                      std::make_move_iterator(change_.scenes.end()));
        change_.count = std::exchange(change_.scenes, std::move(taken)).size();
        std::swap(player_.lesson_, plan_);
        std::swap(player_.lesson_.scenes, plan_.scenes);
        std::swap(player_.revision_, revision_);

        const bool wasElsewhere = player_.index_ != otherIndex_;
        player_.index_ = change_.index;
        std::swap(change_.index, otherIndex_);
        if (player_.isOpen() && (wasElsewhere || change_.shows))
            player_.show(player_.index_);
        else
            player_.showTeaching();
    }

    LessonPlayer& player_;
    Change change_;
    std::size_t otherIndex_;
    Lesson plan_;
    Revision revision_;
};

void LessonPlayer::apply(Change change) {
    history_.push(new Edit(*this, std::move(change)));
}

void LessonPlayer::insertScene(Scene scene) {
    const std::size_t at = isOpen() ? index_ + 1 : 0;
    setRevealed(false);
    const bool isOnScreen = !isTextAlone(scene);
    apply({.at = at, .scenes = {std::move(scene)}, .index = at, .shows = !isOnScreen});
}

void LessonPlayer::addScene() {
    insertScene(capture());
}

void LessonPlayer::addTextScene() {
    Scene text(*store_.scene().play.game);
    text.teaching.visibility.panels.emplace();
    insertScene(std::move(text));
}

void LessonPlayer::replaceScene() {
    if (!isOpen())
        return;
    Scene captured = capture();
    captured.teaching.note = scene().teaching.note;
    captured.teaching.reveal = scene().teaching.reveal;
    captured.teaching.teacherNotes = scene().teaching.teacherNotes;
    captured.teaching.visibility.waitingPanels = scene().teaching.visibility.waitingPanels;
    captured.teaching.visibility.waitingFigures = scene().teaching.visibility.waitingFigures;
    captured.teaching.quiz = scene().teaching.quiz;
    if (captured.teaching.quiz && !canAsk(*captured.teaching.quiz, captured))
        captured.teaching.quiz.reset();
    apply({.at = index_, .count = 1, .scenes = {captured}, .index = index_});
}

void LessonPlayer::removeScene() {
    if (!isOpen())
        return;
    const bool last = index_ > 0 && index_ + 1 == lesson_.scenes.size();
    apply({.at = index_, .count = 1, .index = last ? index_ - 1 : index_, .shows = true});
}

void LessonPlayer::moveScene(int by) {
    const std::size_t target = by < 0 ? index_ - 1 : index_ + 1;
    if (target >= lesson_.scenes.size())
        return;
    const std::size_t at = std::min(index_, target);
    apply({.at = at,
           .count = 2,
           .scenes = {lesson_.scenes[at + 1], lesson_.scenes[at]},
           .index = target});
}

void LessonPlayer::setTitle(const LocalText& title) {
    Lesson plan = planOf(lesson_);
    plan.title = title;
    setPlan(std::move(plan));
}

void LessonPlayer::setPlan(Lesson plan) {
    plan.scenes.clear();
    if (plan == planOf(lesson_))
        return;
    const auto [text, erases] =
        typing(lesson_, plan, {&Lesson::title, &Lesson::aim, &Lesson::teacherNotes});
    apply({.index = index_,
           .plan = std::move(plan),
           .typedIn = Field::Plan,
           .text = text,
           .erases = erases});
}

void LessonPlayer::setTexts(const LocalText& note, const LocalText& reveal) {
    if (!isOpen())
        return;
    Scene written = scene();
    written.teaching.note = note;
    written.teaching.reveal = reveal;
    rewriteScene(std::move(written));
}

void LessonPlayer::rewriteScene(Scene written) {
    if (!isOpen() || written == scene())
        return;
    const auto [text, erases] =
        typing(scene().teaching, written.teaching,
               {&Teaching::note, &Teaching::reveal, &Teaching::teacherNotes});
    const bool changesGame = written.play.guesser != scene().play.guesser;
    apply({.at = index_,
           .count = 1,
           .scenes = {std::move(written)},
           .index = index_,
           .shows = changesGame,
           .typedIn = changesGame ? Field::None : Field::Scene,
           .text = text,
           .erases = erases});
}

} // namespace guesswork
