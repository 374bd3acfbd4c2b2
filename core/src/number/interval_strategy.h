#pragma once

#include "number/interval_game.h"
#include "shared/shortcuts.h"

#include <atomic>

namespace guesswork {

/// A strategy that needs only the interval that is left, so that it can play without positions.
class IntervalStrategy : public Strategy, public Shortcuts {
public:
    explicit IntervalStrategy(const GamePtr& game) : game_(game, &asIntervalGame(*game)) {}

    Value guess(const Position& position, Seed seed, const Task& task) const final {
        return guessIn(position.span(), seed, task);
    }
    bool playBlock(const Batch& batch, Count first, std::span<Score> scores,
                   const Task& task) const override;

protected:
    const IntervalGame& game() const { return *game_; }

    /// A number of the interval.
    virtual Value guessIn(Range interval, Seed seed, const Task& task) const = 0;
    /// As guessIn(), within a game that this strategy has played from the start.
    virtual Value guessInOwnGame(Range interval, std::optional<Turn> /*last*/, Seed seed,
                                 const Task& task) const {
        return guessIn(interval, seed, task);
    }

    /// The score of the game with this number in the batch's series.
    Score playGame(const Batch& batch, Count number, const Task& task) const;

private:
    std::shared_ptr<const IntervalGame> game_;
};

/// A fixed strategy whose guesses take a search, which repeated games then make only once.
/// Its memory grows with the range.
class SearchingStrategy : public IntervalStrategy {
public:
    explicit SearchingStrategy(const GamePtr& game);

private:
    Value guessInOwnGame(Range interval, std::optional<Turn> last, Seed seed,
                         const Task& task) const final;

    // A fixed tree guesses each number at one node, so the last turn names the next node.
    // Each holds its guess counted from 1, or 0 until it is known.
    mutable std::vector<std::atomic<std::int32_t>> nodes_;
};

/// A strategy that chooses among the numbers with weight, and bisects where none is left.
/// The game has uneven odds.
class OddsStrategy : public SearchingStrategy {
public:
    using SearchingStrategy::SearchingStrategy;

protected:
    const WeightTree& odds() const { return *game().odds(); }
    /// One of two or more ranks.
    virtual Count chooseRank(Range ranks, const Task& task) const = 0;

private:
    Value guessIn(Range interval, Seed seed, const Task& task) const final;
};

} // namespace guesswork
