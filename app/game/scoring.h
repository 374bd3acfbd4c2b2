#pragma once

#include "guesswork/types.h"

#include <QString>

namespace guesswork {

/// What a game's turns are called, and what its score counts. All texts are translated.
class Scoring {
public:
    virtual ~Scoring() = default;

    /// A score or a mean with its unit: "7", "$16", in Chinese "7 次".
    virtual QString withUnit(const QString& amount) const = 0;
    /// A score on an axis whose title says what is counted.
    virtual QString tick(Score score) const = 0;
    /// "guesses needed", for that axis.
    virtual QString title() const = 0;
    /// "Guesses", over a column of a report.
    virtual QString column() const = 0;
    /// How many bars a histogram may have, given how many there is room for.
    virtual double mostBars(double room) const { return room; }

    /// "The guess is 50."
    virtual QString announce(const QString& guess) const = 0;
    /// "It is 68, found in 6 guesses."
    virtual QString found(const QString& secret, Count turns) const = 0;
    /// "average guesses = (1×1 + 2×2) / 3 = 1.67"
    virtual QString meanAsSum(const QString& sum, const QString& mean) const = 0;
    /// What to tell a student whose score is too low by one, if that slip has a usual cause.
    virtual QString hintForOneTooFew() const { return {}; }
};

} // namespace guesswork
