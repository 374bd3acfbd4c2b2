#include "live/activities/activity.h"

#include "live/voices.h"

#include <QRandomGenerator>

namespace guesswork::live {

Verdict Verdict::of(const std::function<Feedback(const Language&)>& check) {
    Verdict verdict;
    verdict.reason = inEveryLanguage([&](const Language& language) {
        Feedback feedback = check(language);
        verdict.right = feedback.right;
        return feedback.reason.remove(QChar(emphasisMark));
    });
    return verdict;
}

Activity::Activity(Scene scene) : scene_(std::move(scene)) {
    startRound();
}

void Activity::startRound() {
    round_ = QRandomGenerator::global()->generate();
}

void Activity::setStage(Stage stage) {
    if (std::exchange(stage_, stage) != stage)
        emit changed();
}

void Activity::follow(bool givenAway, bool revealed) {
    givenAway_ = givenAway;
    revealed_ = revealed;
    if (givenAway && hasAnswers() && stage_ != Stage::Closed) {
        showSpread();
        close();
    }
}

void Activity::workOff() {
    if (job_.isRunning() || backlog_.empty())
        return;
    job_.start(
        [this, batch = std::exchange(backlog_, {})](const Task& task) {
            std::vector<Delivery> deliveries;
            for (const auto& work : batch) {
                try {
                    deliveries.push_back(work(task));
                } catch (const std::exception&) {
                    task.check();
                    deliveries.emplace_back([this, fault = Fault{std::current_exception()}] {
                        emit failed(describe(fault, scene_));
                    });
                }
            }
            return deliveries;
        },
        [this](const std::vector<Delivery>& deliveries) {
            for (const Delivery& deliver : deliveries)
                deliver();
            workOff();
        });
}

} // namespace guesswork::live
