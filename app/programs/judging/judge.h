#pragma once

#include "programs/confinement/confinement.h"
#include "programs/hand_ins/program.h"
#include "programs/judging/assignment.h"
#include "programs/judging/judgement.h"

#include <memory>

namespace guesswork {

class ConsoleExaminer;
class ProgramLanguage;

/// What the teacher has said about running programs on this computer.
struct RunOptions {
    QString python;          ///< empty for the first on the PATH
    bool unconfined = false; ///< programs may run even where nothing can confine them
};

/// Runs programs for one assignment. Every function waits for processes, so it belongs in a job,
/// and throws Failure or Cancelled. Safe to share between threads.
class Judge {
public:
    /// Refuses where nothing can confine programs, unless the options allow that, and throws Error
    /// for a setup that cannot be played. A game with too many secrets is refused too, unless there
    /// is one to be tried `alone`.
    Judge(const RunOptions& options, Assignment assignment, const Task& task = {},
          const std::optional<Case>& alone = {});
    /// For a caller that has found the confinement, and has decided what to do without one.
    Judge(Confinement::Kind confinement, const QString& python, Assignment assignment,
          const Task& task = {}, const std::optional<Case>& alone = {});

    /// Gets each judgement as it is made, on any thread but one at a time.
    using OnJudged = std::function<void(std::size_t index, const Judgement&)>;

    Judgement judge(const Program& program, const Task& task = {}) const;
    /// One on each core at a time.
    std::vector<Judgement> judgeAll(const std::vector<Program>& programs, const Task& task = {},
                                    const OnJudged& onJudged = {}) const;
    /// Runs cases again, line by line. There may be fewer traces than cases.
    std::vector<Trace> trace(const Program& program, const Judgement& judgement,
                             const std::vector<Case>& cases, const Task& task = {}) const;

private:
    /// Throws ProgramFault.
    const ProgramLanguage& languageOf(const Program& program) const;

    Confinement::Kind confinement_;
    Assignment assignment_;
    std::vector<std::shared_ptr<const ProgramLanguage>> languages_;
    std::shared_ptr<const ConsoleExaminer> consoles_;
};

} // namespace guesswork
