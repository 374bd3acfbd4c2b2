#pragma once

#include "programs/judging/tracer.h"

#include <memory>

namespace guesswork {

/// Runs programs of one kind. Safe to share between threads.
class Examiner {
public:
    virtual ~Examiner() = default;

    virtual Judgement judge(const Trial& trial) const = 0;
    /// `call` is that of the program's judgement.
    virtual std::vector<Trace> trace(const Trial& trial, const QString& call,
                                     const std::vector<Case>& cases) const = 0;
};

std::unique_ptr<Examiner> makeSearchExaminer();
/// Throws Failure or Error for an assignment that cannot be played.
std::unique_ptr<Examiner> makeConsoleExaminer(const Assignment& assignment, const Task& task,
                                              std::optional<Case> alone);

/// Takes the finding, line and detail of a failure.
void blame(Judgement& judgement, const CaseResult& failure);
/// For a program that is right every time.
void rate(Judgement& judgement, double mean, Score worst, bool random);

} // namespace guesswork
