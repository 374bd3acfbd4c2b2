#pragma once

#include "programs/hand_ins/program.h"
#include "programs/judging/assignment.h"
#include "programs/judging/judgement.h"
#include "programs/judging/python.h"

#include <memory>

namespace guesswork {

class Examiner;

/// Throws Failure for options that are wrong or do not go together.
void checkAssignment(const Assignment& given);
/// The words of --words.
QStringList answerWordsOf(const QString& text);

/// What the teacher has said about running programs on this computer.
struct RunOptions {
    QString python;          ///< empty for the first on the PATH
    bool unconfined = false; ///< programs may run even where nothing can confine them
};

/// Runs programs for one assignment. Every function waits for processes, so it belongs in a job,
/// and throws Failure or Cancelled. Safe to share between threads.
class Judge {
public:
    /// Runs nothing yet. Throws Error for a setup that cannot be played.
    /// A game with too many secrets is refused too, unless there is one to be tried `alone`.
    Judge(Python python, Assignment assignment, const Task& task = {},
          std::optional<Case> alone = {});

    /// Also refuses where nothing can confine programs, unless the options allow that.
    Judge(const RunOptions& options, Assignment assignment, const Task& task = {},
          std::optional<Case> alone = {})
        : Judge(findPython(options.python, task), std::move(assignment), task, alone) {}

    /// Gets each judgement as it is made, on any thread but one at a time.
    using OnJudged = std::function<void(std::size_t index, const Judgement&)>;

    Judgement judge(const Program& program, const Task& task = {}) const;
    /// One on each core at a time.
    std::vector<Judgement> judgeAll(const std::vector<Program>& programs, const Task& task = {},
                                    const OnJudged& onJudged = {}) const;
    /// Runs cases again, line by line. The traces end early where the process does.
    std::vector<Trace> trace(const Program& program, const Judgement& judgement,
                             const std::vector<Case>& cases, const Task& task = {}) const;

private:
    Python python_;
    Assignment assignment_;
    std::shared_ptr<const Examiner> examiner_;
};

} // namespace guesswork
