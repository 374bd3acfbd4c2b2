#pragma once

#include "guesswork/game.h"
#include "programs/judging/dialect.h"
#include "programs/judging/tracer.h"

namespace guesswork {

/// Answers one console program, game after game. The secret never reaches its process.
class ConsolePlayer {
public:
    ConsolePlayer(const Trial& trial, const Game& game, const Dialect& dialect);

    struct Played {
        Trace trace;
        Count answers = 0;
        bool python2 = false;
        bool misread = false; ///< its error is one that an unexpected answer would cause
    };

    Played play(Value secret, Seed seed, Count mostGuesses, bool run = false);
    /// False once the process has ended.
    bool canPlay() const { return canPlay_; }

private:
    QJsonObject hear(const QJsonObject& message);
    QJsonObject answer(Value guess);
    QJsonObject settle(Finding finding, const QString& detail = {});
    void finish(const QJsonObject& message);
    void note(bool typed, const QString& text);

    const Trial& trial_;
    const Game& game_;
    const Dialect& dialect_;
    Tracer tracer_;
    bool canPlay_ = true;
    bool hasPlayed_ = false;

    /// The game under way.
    struct Round {
        Played played;
        QStringList inputs;
        Count mostGuesses = 0;
        Count guesses = 0;
        Value lastGuess = 0;
        Count repeats = 0;
        QString lastSaid;
        bool settled = false;
    } round_;
};

} // namespace guesswork
