#include "live/live_class.h"

#include "games/catalogue.h"
#include "lessons/questions/quiz_round.h"
#include "live/activities/own_games.h"
#include "live/activities/poll.h"
#include "model/scene_edits.h"
#include "model/undoable_edit.h"

#include <QRandomGenerator>

using namespace std::chrono_literals;

namespace guesswork::live {
namespace {

/// The scene's own numbers, unless their best tree would take too long.
Range rangeToPickFrom(const Scene& scene) {
    constexpr Count mostNumbers = 1000;
    const auto numbers = scene.play.game->notation.typedNumbers(scene.play.setup);
    return numbers && numbers->size() <= mostNumbers ? *numbers : firstGame().usual.range;
}

/// Whether the screen has gone on from where a question opened, and so may act out its answer.
bool hasMovedOn(const Classroom& room, const Scene& opening) {
    const Scene& shown = room.store.scene();
    // Where the class makes the moves, they are part of the question.
    if (opening.teaching.quiz->kind != Quiz::Kind::Guess &&
        (opening.play.guesser != Guesser::Ai || opening.play.responder == Responder::Class))
        return false;
    return shown.view.beat > opening.view.beat || room.repeats.played().games > 0 ||
           shown.view.workingShown > opening.view.workingShown;
}

} // namespace

LiveClass::LiveClass(Classroom& room, LessonPlayer& lessons) : room_(room), lessons_(lessons) {
    due_.setSingleShot(true);
    connect(&due_, &QTimer::timeout, this, [this] {
        follow();
        emit changed();
    });
    const auto outdateAll = [this] { outdate(0); };
    connect(&room.store, &Store::changed, this, outdateAll);
    connect(&lessons, &LessonPlayer::changed, this, outdateAll);
    connect(&room.repeats, &RepeatRunner::changed, this, [this] {
        if (activity_ && activity_->isOpen() && activity_->scene().teaching.quiz)
            outdate(0);
    });
    connect(&room.store, &Store::loaded, this, [this] {
        aside_.reset();
        guess_.reset();
        questionWaits_ = false;
        outdate(0);
    });
    lessons.setGate([this](bool forward) { return on_ && takeClick(forward); });
}

LiveClass::~LiveClass() {
    lessons_.setGate(nullptr);
}

void LiveClass::begin() {
    on_ = true;
    outdate(0);
}

void LiveClass::end() {
    on_ = joining_ = gathering_ = questionWaits_ = false;
    students_.clear();
    asked_.clear();
    aside_ = activity_ = guess_ = nullptr;
    emit marksChanged();
    emit changed();
}

bool LiveClass::isBusy() const {
    return due_.isActive() || (activity_ && activity_->isBusy()) ||
           (ownGames() && ownGames()->isWorkingOut());
}

void LiveClass::setJoining(bool joining) {
    gathering_ = joining && (gathering_ || students_.empty());
    joining_ = joining;
    outdate(0);
}

Count LiveClass::present() const {
    return std::ranges::count_if(students_, [](const auto& each) { return each.second.isPresent; });
}

void LiveClass::setStudent(StudentId id, const Student& student) {
    if (std::exchange(students_[id], student).name != student.name)
        emit marksChanged();
    outdate(id);
}

void LiveClass::remove(StudentId id) {
    students_.erase(id);
    for (const Asked& each : asked_)
        each.activity->forget(id);
    if (activity_)
        activity_->forget(id);
    emit marksChanged();
    outdate(id);
}

const Poll* LiveClass::poll() const {
    return qobject_cast<const Poll*>(activity_.get());
}

const OwnGames* LiveClass::ownGames() const {
    return qobject_cast<const OwnGames*>(activity_.get());
}

void LiveClass::outdate(StudentId student) {
    if (!on_)
        return;
    stale_ = stale_ || student == 0;
    if (student == 0 || !due_.isActive())
        due_.start(student == 0 ? 0ms : 40ms);
    emit outdated(student);
}

std::shared_ptr<Activity> LiveClass::adopt(std::shared_ptr<Activity> activity) {
    connect(activity.get(), &Activity::changed, this, [this] {
        emit marksChanged();
        outdate(0);
    });
    connect(activity.get(), &Activity::heard, this, [this](StudentId student) {
        constexpr StudentId nobody = -1;
        emit marksChanged();
        outdate(student == 0 ? nobody : student);
    });
    connect(activity.get(), &Activity::failed, this, &LiveClass::failed);
    return activity;
}

void LiveClass::follow() {
    if (!std::exchange(stale_, false) || !on_)
        return;
    // Whoever sets up another game wants to see it.
    if (aside_ && room_.store.scene().play.setup != setupBehindAside_)
        aside_.reset();
    const bool asks = lessons_.isOpen() && lessons_.scene().teaching.asked() && !questionWaits_;
    activity_ = aside_ ? aside_ : asks ? question() : nextGuess();
}

std::shared_ptr<Activity> LiveClass::question() {
    const Scene opening = openingOf(lessons_.scene());
    const std::optional<Quiz>& quiz = opening.teaching.quiz;
    const bool isGame = quiz && quiz->kind == Quiz::Kind::Game;
    auto known = std::ranges::find_if(asked_, [&](const Asked& each) {
        return each.scene == lessons_.index() && each.activity->scene() == opening;
    });
    if (known == asked_.end()) {
        std::erase_if(asked_, [](const Asked& each) { return !each.activity->hasAnswers(); });
        asked_.push_back({lessons_.index(), isGame ? adopt(std::make_shared<OwnGames>(opening))
                                                   : adopt(std::make_shared<Poll>(
                                                         opening, Poll::Purpose::Question))});
        known = asked_.end() - 1;
    }
    const bool revealed = lessons_.isRevealed();
    const bool givenAway = quiz && !isGame &&
                           (hasMovedOn(room_, opening) ||
                            lessons_.round().feedback(Language()).value_or(Feedback()).right);
    known->activity->follow(revealed || givenAway, revealed);
    return known->activity;
}

std::shared_ptr<Activity> LiveClass::nextGuess() {
    const Frame* frame = room_.store.playedFrame();
    const Scene& shown = room_.store.scene();
    if (shown.view.page != Page::Play || shown.play.guesser == Guesser::Ai || isTextAlone(shown))
        return guess_ = nullptr;
    if (!frame)
        return guess_;
    const bool isMade = frame->line().openGuess() != nullptr;
    Scene turn = shown;
    turn.view.beat -= turn.view.beat % 2;
    dropFuture(turn);
    if (!guess_ || guess_->scene().play != turn.play) {
        if (!frame->conceals())
            return guess_ = nullptr;
        const bool predicts = shown.play.guesser == Guesser::Predict;
        turn.teaching = {};
        if (predicts)
            turn.teaching.quiz = Quiz{Quiz::Kind::Guess};
        guess_ = std::make_shared<Poll>(std::move(turn),
                                        predicts ? Poll::Purpose::Prediction : Poll::Purpose::Move);
        adopt(guess_);
    }
    guess_->follow(isMade, isMade);
    return guess_;
}

void LiveClass::start(Game game) {
    Scene scene = room_.store.scene();
    aside_.reset();
    setupBehindAside_ = scene.play.setup;
    if (game == Game::EveryonePlays) {
        scene.teaching = {};
        changePage(scene, Page::Play);
        restart(scene);
        aside_ = adopt(std::make_shared<OwnGames>(std::move(scene)));
    } else if (game == Game::EveryonePicks) {
        Setup setup = firstGame().usual;
        setup.range = rangeToPickFrom(scene);
        aside_ = adopt(std::make_shared<Poll>(openingScene(setup), Poll::Purpose::Pick));
    } else {
        editUndoably(room_.store, room_.history, [game](Scene& shown) {
            changePage(shown, Page::Play);
            restart(shown);
            shown.teaching.visibility.panels.reset();
            shown.play.guesser = game == Game::Predict ? Guesser::Predict : Guesser::Student;
            shown.play.seed = QRandomGenerator::system()->generate();
            shown.play.secret.reset();
            shown.play.lieAt.reset();
            if (shown.play.responder == Responder::Class)
                shown.play.responder = Responder::Hidden;
        });
        questionWaits_ = true;
    }
    setJoining(false);
}

void LiveClass::take(StudentId student, qint64 round, const QString& text, Count turn) {
    follow();
    if (activity_ && activity_->isOpen() && activity_->round() == round)
        activity_->take(student, text, turn);
}

Hands LiveClass::takeHands(const QString& text) {
    follow();
    if (!activity_)
        return {};
    Hands hands = activity_->takeHands(text);
    // With phones in the class, others may still be answering.
    if (present() == 0 && activity_->stage() == Activity::Stage::Open && activity_->hasAnswers())
        activity_->showSpread();
    return hands;
}

bool LiveClass::takeClick(bool forward) {
    if (joining_) {
        setJoining(false);
        return true;
    }
    follow();
    const std::shared_ptr<Activity> current = activity_;
    if (!current)
        return false;
    const bool isAnswered = current->hasAnswers();
    if (!forward && current->canReopen()) {
        current->reopen();
    } else if (forward && isAnswered && current->stage() == Activity::Stage::Open) {
        current->showSpread();
    } else if (aside_) {
        if (forward)
            finishAside();
        aside_.reset();
        outdate(0);
    } else if (!forward || !isAnswered) {
        return false;
    } else if (current == guess_ && current->stage() == Activity::Stage::Spread &&
               current->answered() > 0) {
        current->close();
        room_.conductor.pick(std::get<Value>(guess_->mostPopular()));
    } else {
        current->close();
        lessons_.skipStops();
        return false;
    }
    return true;
}

void LiveClass::finishAside() {
    const Poll* picks = poll();
    if (!picks || picks->answered() == 0)
        return;
    const Range range = picks->scene().play.setup.range;
    std::vector<double> weights(static_cast<std::size_t>(range.size()));
    for (const auto& [pick, count] : picks->votes(picks->roundCount() - 1))
        weights[static_cast<std::size_t>(std::get<Value>(pick) - range.low)] =
            static_cast<double>(count);
    editUndoably(room_.store, room_.history, [&](Scene& scene) {
        usePicks(scene, range, weights, true);
        scene.teaching.visibility.panels.reset();
        scene.play.responder = Responder::Hidden;
    });
    questionWaits_ = true;
    room_.store.whenPlayed([this](const Frame&) { room_.repeats.start(); });
}

} // namespace guesswork::live
