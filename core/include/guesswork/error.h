#pragma once

#include "guesswork/types.h"

#include <stdexcept>
#include <string>

namespace guesswork {

/// What went wrong, with the facts that each kind fills in. Later releases may add kinds.
enum class Problem {
    ReversedRange,          ///< allowed: the range as given
    NumberOutOfBounds,      ///< value: an end of the range; allowed: this game's bounds
    TooManyForOdds,         ///< value: the size; allowed.high: the limit
    BadMean,                ///< not finite, or beyond the bounds of a range
    BadDeviation,           ///< not above 0
    BadRatio,               ///< not above 0
    BadExponent,            ///< not finite, or too large
    BadWeight,              ///< value: the number whose weight is negative or not finite
    NoWeight,               ///< every weight is 0
    TooManyWeights,         ///< value: how many; allowed: the range
    BadLies,                ///< value, allowed
    BadLieChance,           ///< outside 0 to 1
    TooManyLies,            ///< value: lies asked for; allowed.high: lies agreed
    BadPegs,                ///< value, allowed
    BadColors,              ///< value, allowed
    TooFewColors,           ///< value: pegs that must differ; allowed.high: colours
    UnknownStrategy,        ///< name
    TooManyForStrategy,     ///< name; value: the number of secrets; allowed.high: the limit
    BadSecret,              ///< value; allowed: the range, in a game of numbers
    BadGuess,               ///< value; allowed: the range, in a game of numbers
    NoProgress,             ///< value: a guess with which a strategy would never finish
    BadLength,              ///< value, allowed
    BadGapCount,            ///< value: how many weights; allowed.high: how many gaps
    BadGapWeight,           ///< value: the gap whose weight is negative or not finite
    TooManyItems,           ///< value: how many; allowed.high: the limit
    TooManyLiesForStrategy, ///< name; value: the lies agreed; allowed.high: the limit
    BadNoise,               ///< not from 0 to under 0.5
    BadConfidence,          ///< not over 0.5 and under 1
    TooManyQuestions,       ///< value: an estimate; allowed.high: the limit; name, if any
    NoAdversary,            ///< the game has no worst case
    NoWords,                ///< the list has no secret
    BadWordLength,          ///< name: a word, in UTF-8; value: its length; allowed
    UnevenWord,             ///< name: a word, in UTF-8; value: its length; allowed.high: the usual
    TooManyWords,           ///< value: how many; allowed.high: the limit
    TooManySymbols,         ///< value: different symbols in the secrets; allowed.high: the limit
};

class Error : public std::runtime_error {
public:
    explicit Error(Problem problem, Value value = 0, Range allowed = {}, std::string name = {});

    Problem problem() const { return problem_; }
    Value value() const { return value_; }
    Range allowed() const { return allowed_; }
    const std::string& name() const { return name_; }

private:
    Problem problem_;
    Value value_;
    Range allowed_;
    std::string name_;
};

} // namespace guesswork
