#pragma once

#include "base/job.h"
#include "lessons/marks/mark_table.h"
#include "lessons/questions/answer_key.h"
#include "live/activities/hands.h"

namespace guesswork::live {

/// From 1, in the order in which they joined.
using StudentId = int;

/// What is said to one student's answer, in every language.
struct Verdict {
    bool right = false;
    LocalText reason;

    static Verdict of(const std::function<Feedback(const Language&)>& check);
};

/// Something that the whole class does at once, and all that it has sent for it.
class Activity : public QObject {
    Q_OBJECT

public:
    enum class Stage {
        Open,   ///< answers come in
        Spread, ///< they are on show, to be discussed
        Closed, ///< the lesson or the game has gone on
    };

    const Scene& scene() const { return scene_; }
    Stage stage() const { return stage_; }
    bool isOpen() const { return stage_ == Stage::Open && !givenAway_; }
    bool isRevealed() const { return revealed_; }
    bool isBusy() const { return job_.isRunning(); }
    /// Goes with each answer, so that one which comes late never counts for another question.
    qint64 round() const { return round_; }

    /// In this round.
    virtual Count answered() const = 0;
    /// In any round.
    virtual bool hasAnswers() const = 0;
    /// Of those who have been judged.
    virtual std::map<StudentId, TryOutcome> outcomes() const = 0;

    /// Needs isOpen(). `turn` is the number of guesses that the student has made before. An answer
    /// that has been given already is passed over. Throws Failure for text that is no answer.
    virtual void take(StudentId student, const QString& text, Count turn) = 0;
    /// In place of the hands counted so far in this round. Throws Failure.
    virtual Hands takeHands(const QString& text) = 0;
    virtual void forget(StudentId student) = 0;

    virtual void showSpread() { setStage(Stage::Spread); }
    virtual bool canReopen() const { return stage_ == Stage::Spread; }
    virtual void reopen() { setStage(Stage::Open); }
    void close() { setStage(Stage::Closed); }
    /// Tells it whether the screen gives the answer away, and whether it states it.
    void follow(bool givenAway, bool revealed);

signals:
    /// For everyone.
    void changed();
    /// For the projector, and for one student unless that is 0.
    void heard(int student);
    void failed(const QString& message);

protected:
    explicit Activity(Scene scene);

    void setStage(Stage stage);
    void startRound();
    /// Does `work` off the GUI thread, after all that was asked for before, and gives its result to
    /// `done`. Unlike a Job's, it is never dropped for later work.
    template <class Work, class Done>
    void later(Work work, Done done) {
        backlog_.emplace_back([=](const Task& task) -> Delivery {
            return [done, result = work(task)] { done(result); };
        });
        workOff();
    }

private:
    using Delivery = std::function<void()>;

    void workOff();

    Scene scene_;
    Stage stage_ = Stage::Open;
    bool givenAway_ = false;
    bool revealed_ = false;
    qint64 round_ = 0;
    std::vector<std::function<Delivery(const Task&)>> backlog_;
    Job job_;
};

} // namespace guesswork::live
