#pragma once

#include "guesswork/game.h"

#include <string_view>

namespace guesswork {

/// Picks guesses. Derive from it to write your own; guess() may be called from many threads.
class Strategy {
public:
    virtual ~Strategy() = default;

    /// The same position and seed always give the same guess. The game is not over yet.
    virtual Value guess(const Position& position, Seed seed, const Task& task) const = 0;
    /// False if the guess depends on the seed.
    virtual bool isFixed() const { return true; }
};

using StrategyPtr = std::shared_ptr<const Strategy>;

/// The built-in strategies of a game, its default first.
std::vector<std::string_view> strategyNames(GameKind game);

/// Throws Error if the setup is bad, or the strategy unknown or past its limit. Takes no time.
void validate(const Setup& setup, std::string_view strategy);

/// A strategy for this game alone. Throws as validate() does. Some strategies solve the whole game
/// here, which can take seconds.
StrategyPtr makeStrategy(const GamePtr& game, std::string_view name, const Task& task = {});

} // namespace guesswork
