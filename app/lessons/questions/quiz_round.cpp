#include "lessons/questions/quiz_round.h"

namespace guesswork {

QuizRound::QuizRound(Store& store) : store_(store) {
    connect(&job_, &Job::failed, this, [this](const Fault& fault) {
        fault_ = fault;
        emit changed();
    });
}

void QuizRound::pose(const Scene& scene, std::optional<AnswerKey> known) {
    job_.cancel();
    key_ = std::move(known);
    fault_.reset();
    given_ = {};
    typed_.clear();
    scene_.reset();
    if (!scene.teaching.quiz)
        return;
    scene_ = scene;
    if (key_)
        return;
    job_.start([scene](const Task& task) { return AnswerKey(scene, task); },
               [this](AnswerKey key) {
                   key_ = std::move(key);
                   emit changed();
               });
}

void QuizRound::answer(const QString& text) {
    if (!scene_)
        return;
    if (scene_->teaching.quiz->kind == Quiz::Kind::Guess)
        given_ = Guess{readGuess(*scene_, text)};
    if (scene_->teaching.quiz->kind == Quiz::Kind::Number)
        given_ = readFigure(text);
    typed_ = text;
    emit changed();
}

void QuizRound::choose(std::size_t choice) {
    if (!scene_ || choice >= scene_->teaching.quiz->choices.size())
        return;
    given_ = Pick{choice};
    emit changed();
}

std::optional<std::size_t> QuizRound::chosen() const {
    const auto* pick = std::get_if<Pick>(&given_);
    return pick ? std::optional(pick->index) : std::nullopt;
}

bool QuizRound::wantsAnswer() const {
    return scene_ && scene_->teaching.quiz->kind != Quiz::Kind::Game &&
           std::holds_alternative<std::monostate>(given_);
}

std::optional<Feedback> QuizRound::feedback(const Language& language) const {
    if (!key_)
        return {};
    if (const auto* number = std::get_if<double>(&given_))
        return key_->checkNumber(*number, language);
    if (const auto* pick = std::get_if<Pick>(&given_))
        return key_->checkChoice(pick->index, language);
    if (const auto* guess = std::get_if<Guess>(&given_))
        return key_->checkGuess(guess->value, language);
    const Frame& frame = store_.frame();
    const bool played = key_->quiz().kind == Quiz::Kind::Game && frame.lines &&
                        !frame.comparing() && frame.scene->play.guesser == Guesser::Student &&
                        frame.setup() == key_->scene().play.setup && frame.line().isOver() &&
                        !frame.line().turns.empty();
    return played ? std::optional(key_->checkGame(frame.line(), language)) : std::nullopt;
}

} // namespace guesswork
