#pragma once

#include "programs/hand_ins/program.h"
#include "programs/judging/assignment.h"
#include "programs/judging/judgement.h"
#include "programs/judging/python.h"

#include <QJsonObject>

#include <memory>

namespace guesswork {

/// All that running one program takes.
struct Trial {
    const Python& python;
    const Assignment& assignment;
    const Program& program;
    Task task;
};

/// One process of resources/tracer, which ends with this object and takes all that it started.
class Tracer {
public:
    /// `job` has what the trial does not say.
    Tracer(const Trial& trial, QJsonObject job);
    ~Tracer();

    /// Waits for a message. The last has the key "died". Throws Cancelled, or Failure for an
    /// option that the tracer refuses.
    QJsonObject next();
    void reply(const QJsonObject& message);

private:
    class Process;

    void start();
    void end();
    QJsonObject read();

    const Trial& trial_;
    QJsonObject job_;
    QByteArray token_;
    std::unique_ptr<Process> process_;
};

/// The finding under `key` of a message, with its line and detail.
CaseResult findingIn(const QJsonObject& message, const char* key);

} // namespace guesswork
