#pragma once

#include "programs/runs/program_run.h"

#include <QStringList>

#include <optional>

namespace guesswork {

/// What a class was asked to write. The texts are the options of `check`; empty means not given.
struct Assignment {
    /// What every program plays. If empty, each is judged at what it does: it searches a list, or
    /// guesses a number.
    std::optional<Setup> game;
    Seed seed = 0;
    bool searchesOnly = false; ///< as --game list
    /// An end that is not given is the one that a program announces, or else the game's.
    std::optional<Value> min, max;

    QString call;
    QString found;

    QString guess;
    QStringList words; ///< for lower, correct and higher
    QStringList inputs;
    QString command;
    QString build;
    bool operator==(const Assignment&) const = default;
};

/// Of processor time.
double secondsForAGuess(const Assignment& assignment);
/// Throws Failure for options that are wrong or do not go together.
void checkAssignment(const Assignment& given);
/// The words of --words.
QStringList answerWordsOf(const QString& text);

} // namespace guesswork
