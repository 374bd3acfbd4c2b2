#pragma once

#include "guesswork/game.h"
#include "word/pattern.h"

namespace guesswork {

/// The secrets that fit the turns so far.
class WordPosition final : public Position {
public:
    WordPosition(WordList words, std::vector<Turn> turns, std::vector<WordId> candidates);

    const WordList& words() const { return words_; }
    std::span<const Turn> turns() const { return turns_; }
    /// Ascending.
    WordIds candidates() const { return candidates_; }
    /// Those with weight, or all if none has any.
    std::vector<WordId> likelyCandidates() const;
    /// Whether the candidates' chances may differ. They are even where none has weight.
    bool hasOdds() const { return weight_ > 0; }
    double chanceOf(WordId candidate) const;
    /// Evenly, whatever the odds.
    Value drawEvenly(Seed seed) const;

    bool isPossible(const Task& /*task*/) const override { return !candidates_.empty(); }
    std::optional<Value> found() const override;
    std::optional<Count> remaining() const override { return std::ssize(candidates_); }
    double bitsLeft(const Task& task) const override;
    Range span() const override { return {}; }
    bool allows(Value secret) const override;
    Value drawCandidate(Seed seed, const Task& task) const override;
    Split split(Value guess, const Task& task) const override;
    PositionPtr after(Turn turn) const override;
    Count guessCount(const Task& /*task*/) const override { return words_.size(); }
    Value guessAt(Count index, const Task& /*task*/) const override { return index; }
    std::vector<RatedGuess> bestGuesses(Count most, const Task& task) const override;

private:
    /// Throws Error for a guess that is no word.
    std::u32string_view checkedWord(Value guess) const;

    WordList words_;
    std::vector<Turn> turns_;
    std::vector<WordId> candidates_;
    double weight_ = 0; ///< of the candidates; 0 with even odds
};

/// Throws std::bad_cast for a position of another game.
const WordPosition& asWordPosition(const Position& position);

} // namespace guesswork
