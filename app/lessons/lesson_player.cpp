#include "lessons/lesson_player.h"

#include "lessons/questions/quiz_round.h"
#include "model/working_steps.h"

#include <QUndoStack>

namespace guesswork {

namespace {

bool classActs(const Frame& frame) {
    const Awaiting awaiting = frame.awaiting();
    return frame.editsTree() || (awaiting != Awaiting::Step && awaiting != Awaiting::Nothing);
}

} // namespace

LessonPlayer::LessonPlayer(Classroom& room)
    : store_(room.store), conductor_(room.conductor), repeats_(room.repeats),
      history_(room.history), round_(std::make_unique<QuizRound>(store_)) {
    connect(round_.get(), &QuizRound::changed, this, &LessonPlayer::changed);
    // Whoever sets up a game during a scene of text wants to see it.
    connect(&store_, &Store::changed, this, [this] {
        const Scene& shown = store_.scene();
        if (isOpen() && isTextAlone(shown) &&
            !(needSameEngine(shown, scene()) && shown.view.page == scene().view.page &&
              shown.play.guesser == scene().play.guesser &&
              shown.play.responder == scene().play.responder))
            store_.edit([](Scene& set) { set.teaching.visibility.panels.reset(); });
    });
}

LessonPlayer::~LessonPlayer() = default;

bool LessonPlayer::isBusy() const {
    return round_->isBusy();
}

void LessonPlayer::open(Lesson lesson, const QString& path) {
    history_.clear();
    lesson_ = std::move(lesson);
    index_ = 0;
    sequel_.clear();
    revision_ = newRevision();
    markSaved(path, revision_);
    if (isOpen())
        show(0);
    else
        showTeaching();
}

void LessonPlayer::markSaved(const QString& path, std::optional<Revision> saved) {
    path_ = path;
    saved_ = saved;
    emit changed();
}

void LessonPlayer::show(std::size_t index) {
    if (index >= lesson_.scenes.size())
        return;
    index_ = index;
    gamesStarted_ = false;
    stop_ = Stop::None;
    store_.load(scene());
    round_->pose(scene());
    emit changed();
}

void LessonPlayer::showTeaching() {
    const Scene none(*store_.scene().play.game);
    const Scene& taught = isOpen() ? scene() : none;
    store_.edit([&](Scene& shown) {
        shown.teaching.note = taught.teaching.note;
        shown.teaching.reveal = taught.teaching.reveal;
        shown.teaching.quiz = taught.teaching.quiz;
        shown.teaching.visibility = taught.teaching.visibility;
        shown.teaching.revealed = shown.teaching.revealed && isOpen();
    });
    round_->pose(taught);
    emit changed();
}

void LessonPlayer::setSequel(const LocalText& title) {
    sequel_ = title;
    emit changed();
}

LessonPlayer::Stop LessonPlayer::stop() const {
    return stopBeat_ == store_.frame().beat() ? stop_ : Stop::None;
}

LessonPlayer::Next LessonPlayer::whatIsNext(const Frame& frame) const {
    if (frame.beat() < scene().teaching.lastBeat && frame.canStepGame())
        return Next::Step;
    // A game that the class has begun goes on to its end.
    const bool classPlays =
        scene().play.guesser != Guesser::Ai || scene().play.responder == Responder::Class;
    if (classPlays && frame.awaiting() == Awaiting::Step &&
        frame.beat() > std::max(scene().view.beat, scene().teaching.lastBeat))
        return Next::Step;
    if (scene().view.workingShown && frame.stepsWorking() && frame.place() < frame.lastPlace())
        return Next::Working;
    if (scene().teaching.runRepeats && !gamesStarted_)
        return Next::RunGames;
    if ((scene().teaching.quiz || !scene().teaching.reveal.isEmpty()) && !isRevealed())
        return Next::Reveal;
    return index_ + 1 < lesson_.scenes.size() ? Next::Scene : Next::Nothing;
}

bool LessonPlayer::isAtEnd() const {
    return isOpen() && whatIsNext(store_.frame()) == Next::Nothing;
}

void LessonPlayer::forward() {
    if (!isOpen()) {
        conductor_.step();
        return;
    }
    store_.whenPlayed([this](const Frame& frame) {
        // The lesson may have been closed while the key waited its turn.
        if (isOpen())
            goOn(frame);
    });
}

LessonPlayer::Stop LessonPlayer::stopBefore(Next next, Stop made, const Frame& frame) const {
    const bool isOpenToClass = made == Stop::None && !isRevealed() && !gamesStarted_;
    // The steps of a scene often act out the answer to its question.
    const bool startsSteps =
        (next == Next::Step || next == Next::Working || next == Next::RunGames) &&
        frame.beat() <= scene().view.beat &&
        frame.scene->view.workingShown == scene().view.workingShown;
    if (isOpenToClass && startsSteps && round_->wantsAnswer())
        return Stop::ForAnswer;
    if (isOpenToClass && next != Next::Step && classActs(frame) && !isTextAlone(scene()))
        return Stop::ForClass;
    return next == Next::Nothing && made != Stop::AtEnd ? Stop::AtEnd : Stop::None;
}

void LessonPlayer::goOn(const Frame& frame) {
    const Next next = whatIsNext(frame);
    const Stop made = stop();
    stop_ = stops_ ? stopBefore(next, made, frame) : Stop::None;
    stopBeat_ = frame.beat();
    if (stop_ != Stop::None) {
        emit changed();
        return;
    }
    switch (next) {
    case Next::Step:
        // The game comes first, also where the scene has a working to step afterwards.
        store_.edit(
            [](Scene& scene) { scene.view.beat = std::min(scene.view.beat + 1, finalBeat); });
        break;
    case Next::Working:
        if (const Working working = frame.working(); working.nextClick)
            goToWorkingStep(store_, working.nextClick(frame.workingShown()));
        else
            moveWorking(store_, 1);
        break;
    case Next::RunGames:
        gamesStarted_ = true;
        repeats_.start();
        break;
    case Next::Reveal:
        setRevealed(true);
        break;
    case Next::Scene:
        show(index_ + 1);
        break;
    case Next::Nothing:
        stop_ = made;
        if (!sequel_.isEmpty())
            emit sequelWanted();
        break;
    }
    emit changed();
}

void LessonPlayer::backward() {
    store_.inTurn([this] { goBack(); });
}

void LessonPlayer::goBack() {
    stop_ = Stop::None;
    const Frame* frame = store_.playedFrame();
    const bool inWorking = frame && frame->stepsWorking();
    const bool backInWorking = isOpen() && !isRevealed() && inWorking && !gamesStarted_ &&
                               !frame->working().nextClick &&
                               frame->workingShown() > scene().view.workingShown.value_or(0);
    if (!isOpen() || backInWorking) {
        conductor_.back();
    } else if (isRevealed()) {
        setRevealed(false);
    } else if (gamesStarted_ || store_.scene().view.workingShown != scene().view.workingShown ||
               !needSameEngine(store_.scene(), scene())) {
        show(index_);
    } else if (store_.scene().view.beat > scene().view.beat) {
        if (inWorking)
            store_.edit([](Scene& scene) { --scene.view.beat; });
        else
            conductor_.back();
    } else if (index_ > 0) {
        show(index_ - 1);
    }
}

void LessonPlayer::setRevealed(bool revealed) {
    store_.edit([&](Scene& shown) {
        if (std::exchange(shown.teaching.revealed, revealed) == revealed ||
            shown.view.page != Page::Attachment)
            return;
        // The attachment runs on to show the answer, and goes back with it.
        if (revealed && !shown.teaching.reveal.isEmpty()) {
            shown.view.beat = shown.play.attachment->beatOfReveal();
        } else if (!revealed && scene().view.page == Page::Attachment) {
            shown = scene();
            shown.view.beat = std::max(shown.view.beat, shown.teaching.lastBeat);
        }
    });
    emit changed();
}

Scene LessonPlayer::capture() const {
    Scene captured = store_.scene();
    captured.teaching.lastBeat = store_.frame().beatsPlayed();
    captured.teaching.runRepeats = repeats_.played().games > 0;
    captured.play.prediction = captured.play.toldSecret = std::nullopt;
    captured.teaching.note.clear();
    captured.teaching.reveal.clear();
    captured.teaching.teacherNotes.clear();
    captured.teaching.quiz.reset();
    captured.teaching.revealed = false;
    captured.teaching.visibility.waitingPanels.clear();
    captured.teaching.visibility.waitingFigures.clear();
    if (isTextAlone(captured))
        captured.teaching.visibility.panels.reset();
    return captured;
}

} // namespace guesswork
