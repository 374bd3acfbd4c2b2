#pragma once

#include "live/activities/activity.h"
#include "live/activities/yardsticks.h"

namespace guesswork::live {

/// One student's game so far.
struct OwnGame {
    std::vector<Turn> turns;
    std::vector<PositionPtr> positions; ///< before each turn, and after the last
    Score score = 0;
    double firstInformation = 0; ///< of the first guess that the student made
    AnswererPtr answerer;        ///< null until that guess
    std::optional<Verdict> verdict;
    bool isThinking = false; ///< a guess waits for its answer

    bool isOver() const { return positions.back()->found().has_value(); }
};

/// Everyone plays the scene's game, each against a secret of their own or the adversary.
class OwnGames : public Activity {
    Q_OBJECT

public:
    static constexpr std::size_t mostTurns = 300;

    /// The games go on from the scene's moves. With a quiz, they are judged against its par.
    explicit OwnGames(Scene scene);

    /// Null until the game is ready.
    const GamePtr& game() const { return game_; }
    /// That of a student who has not begun. Needs game().
    const OwnGame& opening() const { return opening_; }
    const OwnGame& gameOf(StudentId student) const;
    const std::map<StudentId, OwnGame>& games() const { return games_; }
    /// Of the games that are over.
    std::map<Score, Count> scores() const;
    /// Null while they are worked out, and while they would answer the scene's question.
    const Yardsticks* yardsticks() const;
    bool isWorkingOut() const { return yardsticksJob_.isRunning(); }

    Count answered() const override;
    bool hasAnswers() const override { return !games_.empty() || !hands_.empty(); }
    std::map<StudentId, TryOutcome> outcomes() const override;
    void take(StudentId student, const QString& text, Count turn) override;
    Hands takeHands(const QString& text) override;
    void forget(StudentId student) override { games_.erase(student); }

private:
    GamePtr game_;
    std::shared_ptr<const AnswerKey> key_;
    OwnGame opening_;
    std::map<StudentId, OwnGame> games_;
    Votes hands_;
    std::optional<Yardsticks> yardsticks_;
    Job yardsticksJob_;
};

} // namespace guesswork::live
