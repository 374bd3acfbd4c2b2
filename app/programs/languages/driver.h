#pragma once

#include "programs/confinement/process.h"
#include "programs/judging/judgement.h"

#include <QJsonObject>

namespace guesswork {

struct ProgramError {
    QString text;
    int line = 0;
};

/// The most telling line of what a compiler or a failing program printed.
ProgramError firstErrorIn(const QString& printed);
/// The report for a process that has passed a limit, or ended when it should not.
QJsonObject endingReport(Process::Event event, const Process& process);

/// A long-lived, confined process that runs a student's code on request. It is started by the first
/// request, and again by the first after it has ended.
class Driver {
public:
    Driver(Sandbox& sandbox, Command command);
    ~Driver();

    struct Reply {
        /// If the process ended or passed a limit, this is made up, with "finding" and "lost".
        QJsonObject report;
        QString printed; ///< by the program, since the last report
    };

    /// One or more lines.
    void send(const QByteArray& lines);
    /// Waits for the next report, for so much processor time. Throws Cancelled.
    Reply receive(double seconds);
    void stop();

private:
    Sandbox& sandbox_;
    Command command_;
    std::unique_ptr<Process> process_;
    QByteArray unread_;
    bool hasReported_ = false;
};

} // namespace guesswork
