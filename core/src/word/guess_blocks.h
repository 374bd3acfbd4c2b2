#pragma once

#include "shared/scoring_path.h"
#include "word/pattern.h"

#include <array>
#include <vector>

namespace guesswork {

struct Lexicon;

/// Guesses laid out so that one instruction compares a symbol with those of many.
class GuessBlocks {
public:
    static constexpr std::size_t lanes = 16;
    /// A symbol or a pattern for each guess of a block.
    using Row = std::array<std::uint16_t, lanes>;

    /// The lexicon must outlive it.
    GuessBlocks(const Lexicon& lexicon, WordIds guesses, ScoringPath path = ScoringPath::Fastest);

    std::size_t guesses() const { return guesses_; }
    std::size_t blocks() const { return (guesses_ + lanes - 1) / lanes; }

    /// Writes a row of patterns for each secret. Lanes past the last guess get 0.
    void mark(std::size_t block, WordIds secrets, Row* patterns) const;

private:
    using Marker = void (*)(const Row* guesses, const std::uint16_t* symbols, WordIds secrets,
                            Row* patterns);

    const Lexicon& lexicon_;
    std::size_t guesses_;
    std::vector<Row> symbols_; ///< by block, then by place
    Marker marker_;
};

} // namespace guesswork
