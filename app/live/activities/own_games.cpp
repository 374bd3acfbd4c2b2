#include "live/activities/own_games.h"

#include "base/format.h"
#include "base/text.h"
#include "lessons/questions/right_numbers.h"
#include "model/scene_edits.h"

#include <QRandomGenerator>

#include <cmath>

namespace guesswork::live {
namespace {

void addTurn(OwnGame& own, const Game& game, Turn turn) {
    own.turns.push_back(turn);
    own.positions.push_back(own.positions.back()->after(turn));
    own.score += game.cost(turn);
}

Verdict verdictOnGame(const OwnGame& own, const AnswerKey& key, const Task& task) {
    Scene played = key.scene();
    played.play.moves.clear();
    for (const Turn turn : own.turns)
        played.play.moves.push_back(
            {turn.guess, turn.answer, played.play.moves.size() >= key.line().answersShown()});
    played.play.responder = Responder::Class;
    played.view.beat = beatsOf(played.play.moves);
    const Line line = playLines(key.engine(), played, {key.line()}, task).front();
    return Verdict::of([&](const Language& language) { return key.checkGame(line, language); });
}

} // namespace

OwnGames::OwnGames(Scene scene) : Activity(std::move(scene)) {
    struct Ready {
        GamePtr game;
        std::shared_ptr<const AnswerKey> key;
        OwnGame opening;
    };
    later(
        [asked = this->scene()](const Task& task) {
            Ready ready;
            if (asked.teaching.quiz)
                ready.key = std::make_shared<AnswerKey>(asked, task);
            ready.game = ready.key ? ready.key->engine().game : makeGame(asked.play.setup, task);
            ready.opening.positions = {ready.game->start()};
            if (ready.key)
                for (const Turn turn : ready.key->line().answeredTurns())
                    addTurn(ready.opening, *ready.game, turn);
            return ready;
        },
        [this](const Ready& ready) {
            game_ = ready.game;
            key_ = ready.key;
            opening_ = ready.opening;
            emit changed();
        });
    yardsticksJob_.start(
        [asked = this->scene()](const Task& task) { return yardsticksOf(asked, task); },
        [this](Yardsticks yardsticks) {
            yardsticks_ = std::move(yardsticks);
            emit heard(0);
        });
}

const OwnGame& OwnGames::gameOf(StudentId student) const {
    const auto found = games_.find(student);
    return found == games_.end() ? opening_ : found->second;
}

std::map<Score, Count> OwnGames::scores() const {
    std::map<Score, Count> scores;
    for (const auto& [score, count] : hands_)
        scores[std::get<Value>(score)] += count;
    for (const auto& [student, own] : games_)
        if (own.isOver())
            ++scores[own.score];
    return scores;
}

const Yardsticks* OwnGames::yardsticks() const {
    return yardsticks_ && (isRevealed() || !scene().teaching.quiz) ? &*yardsticks_ : nullptr;
}

Count OwnGames::answered() const {
    return totalOf(hands_) +
           std::ranges::count_if(games_, [](const auto& each) { return each.second.isOver(); });
}

std::map<StudentId, TryOutcome> OwnGames::outcomes() const {
    std::map<StudentId, TryOutcome> outcomes;
    for (const auto& [student, own] : games_)
        if (own.verdict)
            outcomes[student] = own.verdict->right ? TryOutcome::Right : TryOutcome::Wrong;
    return outcomes;
}

void OwnGames::take(StudentId student, const QString& text, Count turn) {
    OwnGame own = gameOf(student);
    if (!game_ || own.isThinking || own.isOver() || turn != std::ssize(own.turns))
        return;
    if (own.turns.size() >= mostTurns)
        refuseCall(Text::tr("This game has gone on too long. Wait for the next one."));
    const Value guess = readGuess(scene(), text);
    games_.try_emplace(student, own).first->second.isThinking = true;
    later(
        [before = std::move(own), guess, game = game_, key = key_,
         secretless = scene().play.responder == Responder::Adversary](const Task& task) {
            OwnGame after = before;
            const Position& position = *before.positions.back();
            if (!after.answerer) {
                const Seed seed = QRandomGenerator::system()->generate64();
                after.answerer = secretless
                                     ? adversary(game, nullptr)
                                     : secretKeeper(game, position.drawCandidate(seed, task), seed);
                after.firstInformation = position.split(guess, task).information;
            }
            addTurn(after, *game,
                    {guess, after.answerer->answer(position, before.turns, guess, task).value()});
            if (key && after.isOver())
                after.verdict = verdictOnGame(after, *key, task);
            return after;
        },
        [this, student](const OwnGame& after) {
            if (games_.contains(student))
                games_[student] = after;
            emit heard(student);
        });
}

Hands OwnGames::takeHands(const QString& text) {
    const auto readScore = [](const QString& typed) -> Given {
        constexpr double mostScore = 1e9;
        const double score = readFigure(typed);
        if (score < 0 || score > mostScore || score != std::floor(score))
            refuseCall(Text::tr("“%1” is not a score. Type whole numbers.").arg(excerpt(typed)));
        return static_cast<Value>(score);
    };
    Hands hands = readHands(text, {readScore});
    hands_ = hands.votes;
    emit heard(0);
    return hands;
}

} // namespace guesswork::live
