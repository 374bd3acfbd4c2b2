#pragma once

#include "base/language.h"
#include "lessons/questions/sure_score.h"
#include "model/line.h"

namespace guesswork {

struct Feedback {
    bool right = false;
    QString reason; ///< for a wrong answer; it does not name the right one
    bool operator==(const Feedback&) const = default;
};

/// The numbers from `low` to `high`, and what is said to each. Either end may be infinite.
struct Band {
    double low = 0;
    double high = 0;
    Feedback feedback;
};

/// The right answer to a scene's quiz, from the core. Its words are in the language of the moment.
class AnswerKey {
public:
    /// Needs a quiz, and may be slow. Throws Failure if the core cannot answer it.
    AnswerKey(Scene scene, const Task& task);

    const Scene& scene() const { return scene_; }
    const Quiz& quiz() const { return *scene_.teaching.quiz; }
    /// In short: "7", "B", "Goal: at most 7".
    QString rightAnswer() const;

    /// That of a number's quantity, or a game's par.
    double value() const { return value_; }
    /// For a number. The first that holds it counts, and some band always does.
    std::vector<Band> bands(const Language& language) const;
    Feedback checkNumber(double number, const Language& language) const;
    Feedback checkChoice(std::size_t index, const Language& language) const;

    /// For a guess or a game: the game as the scene opens.
    const Engine& engine() const { return *engine_; }
    const Line& line() const { return line_; }
    Feedback checkGuess(Value guess, const Language& language) const;
    /// Takes the line of a game that is over. It is right if it made par, and owes that to no luck.
    Feedback checkGame(const Line& played, const Language& language) const;
    /// What tells luck from a plan; empty where the game's score alone decides.
    const std::optional<SureScore>& sureScore() const { return sureScore_; }
    /// The sentences of checkGame(). The weakest guess is the one that gave away most information.
    QString overParText(const QString& score) const;
    QString luckyText(const QString& guess, const QString& couldScore) const;
    static QString weakGuessText(const QString& guess, const QString& couldLeave,
                                 const QString& candidates);

private:
    void solvePlay(const Task& task);
    void solveChoices(const Task& task);
    /// For a game that made par: says which guess could have missed it, if any.
    QString luckIn(const Line& played) const;
    QString figureText(double figure) const;
    Feedback wrong(const QString& reason, const Language& language) const;

    Scene scene_;
    EnginePtr engine_;
    Line line_;
    double value_ = 0;
    /// A figure that is often given in place of the one asked for: the mean for the worst.
    std::optional<double> mixUp_;
    std::optional<SureScore> sureScore_;
    Value nextGuess_ = 0;
    Split nextSplit_;
    bool nextIsBest_ = false; ///< no guess has more information
    std::vector<double> choiceFigures_;
    std::vector<bool> rightChoices_;
};

} // namespace guesswork
