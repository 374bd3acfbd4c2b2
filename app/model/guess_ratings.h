#pragma once

#include "model/line.h"

#include <any>

namespace guesswork {

/// One guess that could be made next.
struct Option {
    Value guess = 0;
    Split split;
    double bitsLeft = 0; ///< expected, after its answer
    Count alike = 1;     ///< where guesses are ranked, how many guesses have the same information
    QString name;        ///< under its bar, where the guess is too long to stand there
};

/// On a line it takes O(log n), so a view may call it for the number under the pointer.
Option rateGuess(const Position& position, Value guess, const Task& task);
/// The bits of an answer that say nothing of the secret; 0 where every answer is true.
double noiseOf(const Split& split);

/// What there is to say about the position on show, beyond the moves.
struct GuessRatings {
    PositionPtr position; ///< once the game is over, the one before the last guess
    std::optional<Value> chosen;
    /// On a line: ascending, thinned out where there are many. Else best first, one of each kind.
    std::vector<Option> options;
    bool complete = true;         ///< no number was thinned out
    std::vector<Value> best;      ///< the lowest few guesses with the most information
    std::optional<Record> aiGame; ///< how the AI does with the secret that a student found

    std::any details; ///< from the game's GameMaths::addDetails(), for its own views

    const Option* find(Value guess) const;
};

/// Needs the frame's lines.
GuessRatings buildRatings(const Frame& frame, const Task& task);

} // namespace guesswork
