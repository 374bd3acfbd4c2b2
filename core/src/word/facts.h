#pragma once

#include "guesswork/game.h"

#include <span>

// What the program may ask about the word game, beyond what every game tells.
namespace guesswork {

constexpr int mostWordSymbols = 8;
constexpr Range allowedWordLengths{2, mostWordSymbols};
constexpr Count mostWords = 20'000;

/// Written `-`, `Y` and `G`, or 0, 1 and 2.
enum class Mark : std::uint8_t { Absent, Elsewhere, Placed };

/// Answers ascend as their marks do when read as a number in base 3, so the winning one is last.
Answer answerOfMarks(std::span<const Mark> marks);
std::vector<Mark> marksOfAnswer(Answer answer, int length);
Answer winningWordAnswer(int length);
/// The two words are of one length, which a game allows.
Answer wordAnswer(std::u32string_view secret, std::u32string_view guess);

/// The secrets that still fit, ascending.
std::vector<Value> wordsLeft(const Position& position);
/// Their chances, in the same order; even where none of them has weight.
std::vector<double> chancesOfWordsLeft(const Position& position);

/// How far `optimal` has come in its search for the best opening.
struct OpeningProof {
    Count openings = 0; ///< all that may be guessed; 0 before the search has begun
    Count settled = 0;  ///< those that are solved, or shown to be no better than the best
    /// The best so far. Its mean is exact, but until isProven() another opening may beat it.
    std::optional<Value> best;
    double mean = 0;

    bool isProven() const { return best && settled == openings; }
};

/// makeStrategy(game, "optimal") runs that search if the setup has no first word. This may be asked
/// at any time from any thread, and takes no time. After a stop it stays, and the next search with
/// a copy of this list goes on from there.
OpeningProof openingProof(const WordList& words);

} // namespace guesswork
