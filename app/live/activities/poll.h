#pragma once

#include "live/activities/activity.h"

namespace guesswork::live {

/// Everyone gives one answer, and after discussing it perhaps another.
class Poll : public Activity {
    Q_OBJECT

public:
    enum class Purpose {
        Question,   ///< the quiz or the vote of a lesson's scene
        Prediction, ///< of the AI's next guess
        Move,       ///< the class's own next guess
        Pick,       ///< a number, for the odds
    };

    /// The scene stands where the question is asked.
    Poll(Scene scene, Purpose purpose);

    Purpose purpose() const { return purpose_; }
    Quiz::Kind kind() const;
    /// The numbers that the answers are among, if those lie on a line.
    std::optional<Range> line() const;
    /// "B", "7.5", ">50".
    QString label(const Given& given) const;

    std::size_t roundCount() const { return rounds_.size(); }
    Votes votes(std::size_t round) const;
    /// In the last round; ties go to the lowest. Needs an answer in it.
    Given mostPopular() const;
    /// In the last round; once that is over, in the last one that they took part in.
    std::optional<Given> answerOf(StudentId student) const;

    // These are null until the reveal, and where there is no right answer.
    const AnswerKey* key() const { return isRevealed() ? key_.get() : nullptr; }
    const Verdict* verdictOn(const Given& given) const;

    Count answered() const override { return totalOf(votes(rounds_.size() - 1)); }
    bool hasAnswers() const override { return answered() > 0 || rounds_.size() > 1; }
    std::map<StudentId, TryOutcome> outcomes() const override;
    void take(StudentId student, const QString& text, Count turn) override;
    Hands takeHands(const QString& text) override;
    void forget(StudentId student) override;
    void showSpread() override;
    bool canReopen() const override { return Activity::canReopen() && rounds_.size() == 1; }
    void reopen() override;

private:
    struct Round {
        std::map<StudentId, Given> answers;
        Votes hands;
    };

    Given read(const QString& text) const;
    void judge(const Given& given);
    void workOutKey();

    Purpose purpose_;
    std::vector<Round> rounds_{1};
    std::shared_ptr<const AnswerKey> key_;
    /// Empty for an answer that waits for the key, or is being judged.
    std::map<Given, std::optional<Verdict>> verdicts_;
};

} // namespace guesswork::live
