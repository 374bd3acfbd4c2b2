#pragma once

#include "programs/judging/console/dialect.h"

namespace guesswork {

/// Starts a program again and again to try lines on it, within a budget.
class Prober {
public:
    Prober(const Trial& trial, Conversation& conversation, const Game& game);

    /// What it says at the start and after each line. Ends early where the program does.
    std::vector<Heard> tryLines(const QStringList& lines, Seed otherSeed = 0);
    /// Once true, tryLines() hears nothing new.
    bool isSpent() const { return budget_ <= 0; }

    const Assignment& assignment() const { return trial_.assignment; }
    const Game& game() const { return game_; }
    /// Stands for {secret}.
    Value secret() const { return secret_; }
    void setSecret(Value secret) { secret_ = secret; }
    /// Those of the program and of its student's other files in its language.
    const QStringList& codeWords() const { return codeWords_; }

private:
    const Trial& trial_;
    Conversation& conversation_;
    const Game& game_;
    Value secret_;
    QStringList codeWords_;
    int budget_ = 400;
    std::map<std::pair<QStringList, Seed>, std::vector<Heard>> known_;
};

} // namespace guesswork
