#pragma once

#include "base/job.h"
#include "model/store.h"
#include "programs/page/class_list.h"

namespace guesswork {

/// Gives the case on show its lines, if the teacher has already run that program.
class RunTracer : public QObject {
    Q_OBJECT

public:
    /// Null for a program that is not the window's own, such as a lesson's.
    using FindSource = std::function<const ProgramSource*(const JudgedProgramPtr&)>;

    RunTracer(Store& store, FindSource findSource);

    const Job& job() const { return job_; }
    /// The case on show stands for the program's fault. If its trace blames another line than the
    /// verdict does, the smallest failing case takes its place.
    void expectFault() { example_ = onShow(); }

private:
    using Subject = std::pair<JudgedProgramPtr, Case>;

    Subject onShow() const;
    void traceShown();
    void take(const Trace& trace);

    Store& store_;
    FindSource findSource_;
    Subject asked_; ///< so that a case which gives no trace is not run again and again
    Subject example_;
    Job job_;
};

} // namespace guesswork
