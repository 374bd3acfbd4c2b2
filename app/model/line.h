#pragma once

#include "model/engine.h"

namespace guesswork {

/// A move with the facts about it.
struct PlayedTurn {
    Move move;
    PositionPtr before;
    Split split;
    RatedGuess best;           ///< the most informative guess; only for a guess by hand
    double predictionBits = 0; ///< only for a move with a prediction
    /// The strategy makes this guess here, so it may be explained as the strategy's. A guess that
    /// is not by hand can still come from a lesson file, or from before an answer was changed.
    bool byStrategy = false;
    /// The adversary gives this answer to the strategy here.
    bool byAdversary = false;

    PositionPtr after; ///< null until it is answered
    bool contradicts = false;
    Score score = 0; ///< of the game up to and with this turn

    Turn turn() const { return {move.guess, move.answer.value_or(Answer::Correct)}; }
    /// Null before the answer, and for one that contradicts.
    const Branch* branch() const { return move.answer ? split.find(*move.answer) : nullptr; }
    /// The bits that a guess by hand gave away against the best guess: 0 or less.
    double skill() const { return move.byHand ? split.information - best.information : 0; }
    /// Bits gained less bits expected; empty where the answer had no chance.
    std::optional<double> luck() const;
};

/// One strategy's game as far as it has been played, and the beat that is on show.
struct Line {
    PositionPtr start;
    std::vector<std::shared_ptr<const PlayedTurn>> turns;
    Count beat = 0;
    double bitsLeft = 0;
    /// The turns that contradict each other, if on show; or the wrong ones, once the secret is
    /// told.
    std::vector<std::size_t> clash;
    std::optional<Value> secret; ///< the hidden one, if there is one
    PlayKey key;

    std::size_t guessesShown() const { return static_cast<std::size_t>(beat + 1) / 2; }
    std::size_t answersShown() const { return static_cast<std::size_t>(beat) / 2; }
    Count beatsPlayed() const;

    /// The guess on show that has no answer yet, or null.
    const PlayedTurn* openGuess() const;
    /// The last turn whose answer is on show, or null.
    const PlayedTurn* lastAnswered() const;
    /// The position on show; in a contradiction, the last possible one.
    const PositionPtr& position() const;
    bool isOver() const { return position()->found().has_value() && clash.empty(); }
    bool hasEnded() const { return isOver() || !clash.empty(); }
    Score score() const { return lastAnswered() ? lastAnswered()->score : 0; }

    /// Whether every guess on show is the strategy's.
    bool followsStrategy() const;

    std::vector<Turn> answeredTurns() const;
    std::vector<Move> moves() const;
};

/// Plays each contender's game up to the scene's beat, or until a person has to move.
/// `previous` holds earlier lines of the same engine, if any, and saves playing them again.
std::vector<Line> playLines(const Engine& engine, const Scene& scene,
                            const std::vector<Line>& previous, const Task& task);

} // namespace guesswork
