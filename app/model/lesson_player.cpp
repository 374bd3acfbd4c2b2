#include "model/lesson_player.h"

#include "model/quiz_round.h"
#include "model/working_steps.h"

#include <QUndoStack>

namespace guesswork {

namespace {

bool classActs(const Frame& frame) {
    const Awaiting awaiting = frame.awaiting();
    return frame.editsTree() || (awaiting != Awaiting::Step && awaiting != Awaiting::Nothing);
}

} // namespace

LessonPlayer::LessonPlayer(Store& store, Conductor& conductor, RepeatRunner& repeats,
                           QUndoStack& history)
    : store_(store), conductor_(conductor), repeats_(repeats), history_(history),
      round_(std::make_unique<QuizRound>(store)) {
    connect(round_.get(), &QuizRound::changed, this, &LessonPlayer::changed);
    // Whoever sets up a game during a scene of text wants to see it.
    connect(&store, &Store::changed, this, [this] {
        const Scene& shown = store_.scene();
        if (isOpen() && isTextAlone(shown) &&
            !(needSameEngine(shown, scene()) && shown.page == scene().page &&
              shown.guesser == scene().guesser && shown.responder == scene().responder))
            store_.edit([](Scene& set) { set.staging.panels.reset(); });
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
    const Scene none(*store_.scene().game);
    const Scene& taught = isOpen() ? scene() : none;
    store_.edit([&](Scene& shown) {
        shown.note = taught.note;
        shown.reveal = taught.reveal;
        shown.quiz = taught.quiz;
        shown.staging = taught.staging;
        shown.revealed = shown.revealed && isOpen();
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
    if (frame.beat() < scene().lastBeat && frame.canStepGame())
        return Next::Step;
    // A game that the class has begun goes on to its end.
    const bool classPlays = scene().guesser != Guesser::Ai || scene().responder == Responder::Class;
    if (classPlays && frame.awaiting() == Awaiting::Step &&
        frame.beat() > std::max(scene().beat, scene().lastBeat))
        return Next::Step;
    if (scene().workingShown && frame.stepsWorking() && frame.place() < frame.lastPlace())
        return Next::Working;
    if (scene().runRepeats && !gamesStarted_)
        return Next::RunGames;
    if ((scene().quiz || !scene().reveal.isEmpty()) && !isRevealed())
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
        frame.beat() <= scene().beat && frame.scene->workingShown == scene().workingShown;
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
        store_.edit([](Scene& scene) { scene.beat = std::min(scene.beat + 1, finalBeat); });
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
                               frame->workingShown() > scene().workingShown.value_or(0);
    if (!isOpen() || backInWorking) {
        conductor_.back();
    } else if (isRevealed()) {
        setRevealed(false);
    } else if (gamesStarted_ || store_.scene().workingShown != scene().workingShown ||
               !needSameEngine(store_.scene(), scene())) {
        show(index_);
    } else if (store_.scene().beat > scene().beat) {
        if (inWorking)
            store_.edit([](Scene& scene) { --scene.beat; });
        else
            conductor_.back();
    } else if (index_ > 0) {
        show(index_ - 1);
    }
}

void LessonPlayer::setRevealed(bool revealed) {
    store_.edit([revealed](Scene& scene) { scene.revealed = revealed; });
    emit changed();
}

Scene LessonPlayer::capture() const {
    Scene captured = store_.scene();
    captured.lastBeat = store_.frame().beatsPlayed();
    captured.runRepeats = repeats_.played().games > 0;
    captured.prediction = captured.toldSecret = std::nullopt;
    captured.note.clear();
    captured.reveal.clear();
    captured.teacherNotes.clear();
    captured.quiz.reset();
    captured.revealed = false;
    captured.staging.waitingPanels.clear();
    captured.staging.waitingFigures.clear();
    if (isTextAlone(captured))
        captured.staging.panels.reset();
    return captured;
}

} // namespace guesswork
