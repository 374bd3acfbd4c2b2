#pragma once

#include "programs/judging/console/console_trial.h"

namespace guesswork {

/// Judges the programs that play, each at its own range. Safe to share between threads.
class ConsoleExaminer {
public:
    /// Throws Failure or Error for an assignment that cannot be played.
    ConsoleExaminer(const Assignment& assignment, const Task& task, std::optional<Case> alone);

    /// These two throw ProgramFault.
    Judgement judge(const Trial& trial, const ProgramLanguage& language) const;
    std::vector<Trace> trace(const Trial& trial, const ProgramLanguage& language,
                             const Judgement& judgement, const std::vector<Case>& cases) const;

private:
    Setup setupFor(const Assignment& assignment, const Dialect& dialect) const;
    Judgement judgeWithoutGuesses(const Assignment& assignment, const FoundDialect& found) const;

    GameToPlay usual_;
    std::optional<Case> alone_;
};

} // namespace guesswork
