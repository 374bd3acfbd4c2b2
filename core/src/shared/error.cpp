#include "guesswork/error.h"

namespace guesswork {
namespace {

std::string describe(Problem problem, Value value, Range allowed, const std::string& name) {
    const std::string given = std::to_string(value);
    const std::string most = std::to_string(allowed.high);
    const std::string bounds = std::to_string(allowed.low) + " to " + most;
    const std::string outside =
        allowed.empty() ? " is not one of this game" : " is not in " + bounds;
    switch (problem) {
    case Problem::ReversedRange:
        return "the range " + bounds + " ends below its start";
    case Problem::NumberOutOfBounds:
        return "the range reaches " + given + ", but must stay within " + bounds;
    case Problem::TooManyForOdds:
        return "uneven odds take up to " + most + " numbers, not " + given;
    case Problem::BadMean:
        return "the mean must be a number that a range can hold";
    case Problem::BadDeviation:
        return "the standard deviation must be above 0";
    case Problem::BadRatio:
        return "the ratio must be above 0";
    case Problem::BadExponent:
        return "the exponent is too large or not a number";
    case Problem::BadWeight:
        return "the weight of " + given + " is negative or not finite";
    case Problem::NoWeight:
        return "every weight is 0";
    case Problem::TooManyWeights:
        return given + " weights are too many for the range " + bounds;
    case Problem::BadLies:
        return "a game allows " + bounds + " lies, not " + given;
    case Problem::BadLieChance:
        return "the chance of a lie must be from 0 to 1";
    case Problem::TooManyLies:
        return "too many lies: " + given + " asked for, but " + most + " agreed";
    case Problem::BadPegs:
        return "a code has " + bounds + " pegs, not " + given;
    case Problem::BadColors:
        return "a code has " + bounds + " colours, not " + given;
    case Problem::TooFewColors:
        return given + " pegs cannot all differ with " + most + " colours";
    case Problem::UnknownStrategy:
        return "this game has no strategy called '" + name + "'";
    case Problem::TooManyForStrategy:
        return "the strategy '" + name + "' takes up to " + most + " secrets, not " + given;
    case Problem::BadSecret:
        return "the secret " + given + outside;
    case Problem::BadGuess:
        return "the guess " + given + outside;
    case Problem::NoProgress:
        return "the strategy would never finish: its guess " + given + " rules nothing out";
    case Problem::BadLength:
        return "a list has " + bounds + " items, not " + given;
    case Problem::BadGapCount:
        return "the list has " + most + " gaps to weigh, not " + given;
    case Problem::BadGapWeight:
        return "the weight of gap " + given + " is negative or not finite";
    case Problem::TooManyItems:
        return "there is room for " + most + " items, not " + given;
    case Problem::TooManyLiesForStrategy:
        return "the strategy '" + name + "' allows " + most + " lies, not " + given;
    case Problem::BadNoise:
        return "the noise must be from 0 to under 0.5";
    case Problem::BadConfidence:
        return "the confidence must be over 0.5 and under 1";
    case Problem::TooManyQuestions:
        return "with this noise a game would take about " + given +
               " questions, but the limit is " + most;
    case Problem::NoAdversary:
        return "this game has no adversary, since it could go on for ever";
    case Problem::NoWords:
        return "the list has no words";
    case Problem::BadWordLength:
        return "a word has " + bounds + " symbols, but '" + name + "' has " + given;
    case Problem::UnevenWord:
        return "the words have " + most + " symbols, but '" + name + "' has " + given;
    case Problem::TooManyWords:
        return "there is room for " + most + " words, not " + given;
    case Problem::TooManySymbols:
        return "there is room for " + most + " different symbols, not " + given;
    }
    return "unknown problem";
}

} // namespace

Error::Error(Problem problem, Value value, Range allowed, std::string name)
    : std::runtime_error(describe(problem, value, allowed, name)), problem_(problem), value_(value),
      allowed_(allowed), name_(std::move(name)) {}

} // namespace guesswork
