#include "lessons/lesson_player.h"

#include "lessons/questions/quiz_round.h"
#include "model/undoable_edit.h"
#include "model/working_steps.h"

#include <QUndoStack>

namespace guesswork {

namespace {

bool classActs(const Frame& frame) {
    return frame.editsTree() || frame.conceals() || frame.awaiting() == Awaiting::Answer;
}

Range beatsStepped(const Scene& opening) {
    return {opening.view.beat, std::max(opening.view.beat, opening.teaching.lastBeat)};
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

LessonPlayer::LessonPlayer(Classroom& room, Lesson lesson) : LessonPlayer(room) {
    lesson_ = std::move(lesson);
}

LessonPlayer::~LessonPlayer() = default;

bool LessonPlayer::isBusy() const {
    return round_->isBusy();
}

void LessonPlayer::open(Lesson lesson, const QString& path) {
    history_.clear();
    lesson_ = std::move(lesson);
    index_ = 0;
    visits_.clear();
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

LessonPlayer::Patch LessonPlayer::apply(Patch patch, bool reloads) {
    Patch back{.at = patch.at, .count = patch.scenes.size(), .index = index_};
    back.revision = std::exchange(revision_, patch.revision ? *patch.revision : newRevision());
    std::vector<Scene> scenes = std::exchange(lesson_.scenes, {});
    const auto first = scenes.begin() + static_cast<std::ptrdiff_t>(patch.at);
    const auto last = first + static_cast<std::ptrdiff_t>(patch.count);
    back.scenes.assign(std::make_move_iterator(first), std::make_move_iterator(last));
    scenes.insert(scenes.erase(first, last), std::make_move_iterator(patch.scenes.begin()),
                  std::make_move_iterator(patch.scenes.end()));
    if (patch.plan)
        back.plan = std::exchange(lesson_, std::move(*patch.plan));
    lesson_.scenes = std::move(scenes);

    visits_.clear(); // they go by the scenes' numbers
    index_ = patch.index;
    if (reloads && isOpen())
        show(index_);
    else
        showTeaching();
    return back;
}

void LessonPlayer::show(std::size_t index) {
    if (index >= lesson_.scenes.size())
        return;
    visits_.clear();
    enter(index, {});
}

LessonPlayer::Visit LessonPlayer::endingOf(const Scene& scene) {
    Visit visit{.screen = openingOf(scene), .gamesStarted = scene.teaching.runRepeats};
    Scene& screen = visit.screen;
    screen.view.beat = beatsStepped(screen).high;
    if (screen.view.workingShown)
        screen.view.workingShown = finalBeat;
    if (awaitsReveal(screen)) {
        if (revealPlaysOn(screen))
            visit.beforeReveal = screen;
        revealScene(screen);
    }
    return visit;
}

void LessonPlayer::walkTo(std::size_t index) {
    visits_.insert_or_assign(
        index_, Visit{store_.scene(), repeats_.played(), gamesStarted_, beforeReveal_});
    if (const auto earlier = visits_.find(index); earlier != visits_.end()) {
        enter(index, earlier->second);
    } else if (index > index_) {
        enter(index, {});
    } else {
        enter(index, endingOf(lesson_.scenes[index]));
        if (gamesStarted_)
            store_.whenPlayed([this](const Frame&) { repeats_.start(); });
    }
}

void LessonPlayer::enter(std::size_t index, std::optional<Visit> earlier) {
    index_ = index;
    visits_.erase(index);
    answered_ = false;
    Scene opening = openingOf(scene());
    beats_ = beatsStepped(opening);
    Visit visit = earlier ? std::move(*earlier) : Visit{std::move(opening)};
    gamesStarted_ = visit.gamesStarted;
    beforeReveal_ = std::move(visit.beforeReveal);
    stop_ = Stop::None;
    store_.load(std::move(visit.screen));
    repeats_.show(std::move(visit.games));
    round_->pose(scene());
    emit changed();
}

void LessonPlayer::standAt(std::size_t index, const std::optional<AnswerKey>& key) {
    index_ = index;
    round_->pose(scene(), key);
}

void LessonPlayer::showTeaching() {
    const Scene taught = isOpen() ? openingOf(scene()) : Scene(*store_.scene().play.game);
    beats_ = beatsStepped(taught);
    store_.edit([&](Scene& shown) {
        const bool revealed = shown.teaching.revealed && isOpen();
        shown.teaching = taught.teaching;
        shown.teaching.revealed = revealed;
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
    if (frame.beat() < beats_.high && frame.canStepGame())
        return Next::Step;
    // A game that the class has begun goes on to its end.
    const bool classPlays =
        scene().play.guesser != Guesser::Ai || scene().play.responder == Responder::Class;
    if (classPlays && frame.awaiting() == Awaiting::Step && frame.beat() > beats_.high)
        return Next::Step;
    if (scene().view.workingShown && frame.stepsWorking() && frame.place() < frame.lastPlace())
        return Next::Working;
    if (scene().teaching.runRepeats && !gamesStarted_)
        return Next::RunGames;
    if (awaitsReveal(scene()) && !isRevealed())
        return Next::Reveal;
    return index_ + 1 < lesson_.scenes.size() ? Next::Scene : Next::Nothing;
}

bool LessonPlayer::computerPlaysNext() const {
    return whatIsNext(store_.frame()) == Next::Reveal && classLeftItUnplayed(store_.scene());
}

bool LessonPlayer::isAtEnd() const {
    return isOpen() && whatIsNext(store_.frame()) == Next::Nothing;
}

void LessonPlayer::forward() {
    if (gate_ && gate_(true))
        return;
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
    const bool isOpenToClass = made == Stop::None && !isRevealed() && !gamesStarted_ && !answered_;
    // The steps of a scene often act out the answer to its question.
    const bool startsSteps =
        (next == Next::Step || next == Next::Working || next == Next::RunGames) &&
        frame.beat() <= beats_.low && frame.scene->view.workingShown == scene().view.workingShown;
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
        walkTo(index_ + 1);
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
    if (!gate_ || !gate_(false))
        store_.inTurn([this] { goBack(); });
}

bool LessonPlayer::goBackInWorking() {
    const std::optional<Count> opening = scene().view.workingShown;
    const Frame* frame = store_.playedFrame();
    const bool stepped = frame && frame->stepsWorking();
    // A panel that waits for the reveal is stepped after it.
    const bool followsReveal = stepped && !shows(scene(), frame->workingPanel()->id);
    if (store_.scene().view.workingShown == opening ||
        ((isRevealed() || gamesStarted_) && !followsReveal))
        return false;
    if (stepped && !frame->working().nextClick && frame->workingShown() > opening.value_or(0))
        conductor_.back();
    else
        store_.edit([opening](Scene& shown) { shown.view.workingShown = opening; });
    return true;
}

void LessonPlayer::goBack() {
    stop_ = Stop::None;
    if (!isOpen()) {
        conductor_.back();
        return;
    }
    if (goBackInWorking())
        return;
    const Play& play = store_.scene().play;
    const Count beat = store_.scene().view.beat;
    if (isRevealed()) {
        setRevealed(false);
    } else if (std::exchange(gamesStarted_, false)) {
        repeats_.pause();
        repeats_.show({});
    } else if (play.setup != scene().play.setup || play.strategy != scene().play.strategy) {
        editUndoably(store_, history_, [this](Scene& shown) { shown = openingOf(scene()); });
    } else if (beat > beats_.low) {
        // The conductor would take the step in the working, if there is one.
        if (store_.scene().view.workingShown)
            store_.edit([](Scene& shown) { --shown.view.beat; });
        else
            conductor_.back();
    } else if (index_ > 0) {
        walkTo(index_ - 1);
    }
    emit changed();
}

void LessonPlayer::setRevealed(bool revealed) {
    store_.edit([&](Scene& shown) {
        if (std::exchange(shown.teaching.revealed, revealed) == revealed)
            return;
        if (revealed) {
            beforeReveal_ = revealPlaysOn(shown) ? std::optional(shown) : std::nullopt;
            revealScene(shown);
        } else if (beforeReveal_ && needSameEngine(*beforeReveal_, shown)) {
            shown.play = beforeReveal_->play;
            shown.view.beat = beforeReveal_->view.beat;
        } else if (shown.view.page == Page::Attachment && scene().view.page == Page::Attachment) {
            // The attachment goes back to where the question left it.
            shown = scene();
            shown.view.beat = std::max(shown.view.beat, shown.teaching.lastBeat);
        }
    });
    emit changed();
}

} // namespace guesswork
