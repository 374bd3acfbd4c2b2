#pragma once

#include "programs/judging/console/dialect.h"

namespace guesswork {

/// A game, and the worst score of its default strategy.
struct GameToPlay {
    GamePtr game;
    Score bestWorst = 0;
};

/// Plays a program whose dialect is known, once for each secret.
Judgement judgeEverySecret(const Trial& trial, Conversation& conversation, const Dialect& dialect,
                           const GameToPlay& played);

/// Enough for one that draws from all secrets every time.
Count mostGuessesIn(const Game& game);

} // namespace guesswork
