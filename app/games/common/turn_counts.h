#pragma once

#include "game/scoring.h"

namespace guesswork {

/// The score is the number of turns.
class TurnCount : public Scoring {
public:
    QString withUnit(const QString& amount) const override;
    QString tick(Score score) const override;
};

/// The turns are guesses, and the right one counts too.
class GuessCount : public TurnCount {
public:
    QString title() const override;
    QString column() const override;
    QString announce(const QString& guess) const override;
    QString found(const QString& secret, Count turns) const override;
    QString meanAsSum(const QString& sum, const QString& mean) const override;
    QString hintForOneTooFew() const override;
};

/// The turns are questions, which go on until one secret is left.
class QuestionCount : public TurnCount {
public:
    QString title() const override;
    QString column() const override;
    QString announce(const QString& guess) const override;
    QString found(const QString& secret, Count turns) const override;
    QString meanAsSum(const QString& sum, const QString& mean) const override;
};

inline const GuessCount countOfGuesses;
inline const QuestionCount countOfQuestions;

} // namespace guesswork
