#pragma once

#include "programs/judging/console/dialect.h"

namespace guesswork {

struct PlayedRound {
    Trace trace;
    std::vector<Turn> turns; ///< all its guesses
    bool python2 = false;
};

/// Answers a console program in one game. Unless its opening asks for the secret, that never
/// reaches its process.
PlayedRound playRound(Conversation& conversation, const Dialect& dialect, const Game& game,
                      Value secret, Seed seed, Count mostGuesses, bool watch = false);

/// The result of a game with these guesses.
CaseResult resultOfTurns(const Game& game, Value secret, std::span<const Turn> turns);

} // namespace guesswork
