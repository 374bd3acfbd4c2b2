#pragma once

#include "word/position.h"

namespace guesswork {

/// What a one-step strategy keeps low. Only the first reads the odds.
enum class WordMeasure { BitsLeft, LargestPart, SharedParts, SquaredSizes };

/// The best of all the words that may be guessed. Ties, also within rounding, go to a word that can
/// still win, then to the first. There is at least one candidate.
Value bestRatedWord(const WordPosition& position, WordMeasure measure, const Task& task);

/// Up to `most` guesses, the most bits first, with ties as above.
std::vector<RatedGuess> wordsByBits(const WordPosition& position, Count most, const Task& task);

} // namespace guesswork
