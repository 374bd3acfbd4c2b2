#pragma once

#include "code/board.h"
#include "code/rating.h"
#include "guesswork/game.h"

// Looks one guess ahead. The candidates ascend and there is at least one.
// Ties go to a candidate, then to the lowest code.
namespace guesswork {

/// The best of all codes of a listed board, given the turns that left these candidates.
Value bestRatedCode(const CodeBoard& board, std::span<const Turn> turns,
                    std::span<const PackedCode> candidates, const SplitRating& rating,
                    const Task& task, ScoringPath path = ScoringPath::Fastest);

/// Up to `most` codes, by the bits of their answers: of all codes on a listed board, else of the
/// candidates, which may then be a sample.
std::vector<RatedGuess> codesByBits(const CodeBoard& board, std::span<const Turn> turns,
                                    std::span<const PackedCode> candidates, Count most,
                                    const Task& task);

} // namespace guesswork
