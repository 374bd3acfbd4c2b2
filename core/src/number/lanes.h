#pragma once

#include "guesswork/simulation.h"
#include "number/interval_game.h"

#include <functional>
#include <span>

namespace guesswork {

/// The range of a game that is played in 32-bit lanes holds at most this many numbers.
constexpr Count mostNumbersInLanes = 65'536;

/// Labels the draw of a random guess by how many numbers are ruled out below and above.
template <typename Word>
constexpr Word intervalLabel(Word outBelow, Word outAbove) {
    return outBelow * static_cast<Word>(mostNumbersInLanes) + outAbove;
}

enum class LaneGuess { Midpoint, Drawn };
enum class LaneCode { Fastest, Portable };

/// Plays games side by side with no branches, as Shortcuts::playBlock() describes; false if the
/// game does not fit the lanes. `replay` gives the score of the game with some number, and is
/// asked in the rare case that one of its draws may have to be made again.
bool playInLanes(const IntervalGame& game, LaneGuess guess, const Batch& batch, Count first,
                 std::span<Score> scores, const std::function<Score(Count)>& replay,
                 const Task& task, LaneCode code = LaneCode::Fastest);

} // namespace guesswork
