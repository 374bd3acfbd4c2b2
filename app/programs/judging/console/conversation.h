#pragma once

#include "programs/languages/language.h"

namespace guesswork {

/// What a console program does until it next needs an answer.
struct Heard {
    QString said;
    bool asks = false;
    CaseResult ending; ///< unless it asks: Right if it ended well
    bool python2 = false;
};

/// Talks to one console program, game after game, each started afresh.
class Conversation {
public:
    Conversation(const Trial& trial, Player player);

    /// Ends any game that is under way.
    Heard begin(Seed seed, bool watch = false);
    Heard type(const QString& line);
    /// Returns the steps of a game that was watched, where its language tells them.
    std::vector<TraceStep> end();

private:
    Heard hearDriver();
    Heard hearProcess(double seconds);

    const Trial& trial_;
    Player player_;
    double seconds_;
    Driver driver_;
    std::unique_ptr<Process> process_;
    bool driverAsks_ = false;
    std::vector<TraceStep> steps_;
};

} // namespace guesswork
