#pragma once

#include "model/engine.h"

#include <map>

namespace guesswork {

/// The least score that is sure to be enough after a guess, whatever the answers. It tells a game
/// that was played to par from one that luck brought there.
class SureScore {
public:
    /// Empty unless GameMaths::safestStrategy() applies.
    static std::optional<SureScore> of(const Engine& engine, const Task& task);

    /// From a position on, and from it with this guess made first.
    Score from(const PositionPtr& position, const Task& task);
    Score withGuess(const Position& position, Value guess, const Task& task);

private:
    SureScore(GamePtr game, StrategyPtr best) : game_(std::move(game)), best_(std::move(best)) {}

    GamePtr game_;
    StrategyPtr best_;
    std::map<Range, Score> known_; ///< by a position's span
};

} // namespace guesswork
