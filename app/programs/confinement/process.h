#pragma once

#include "programs/confinement/child.h"

#include <QDeadlineTimer>

namespace guesswork {

/// A running command, kept within limits. None of them depends on how busy the computer is.
class Process {
public:
    enum class Event { Printed, Asks, Ended, Time, Output, Memory, Processes };

    Process(Sandbox& sandbox, const Command& command, Outlet outlet);

    void write(const QByteArray& bytes) { child_.write(bytes); }
    void closeInput() { child_.closeInput(); }

    /// Renews the limits on output and on waiting, and allows so much processor time.
    void allow(double seconds);
    /// Only a program on a terminal Asks: it then waits for input. Throws Cancelled.
    Event wait();

    QByteArray takeOutput();
    /// The start of its standard error.
    QString errors() const { return QString::fromUtf8(errors_); }
    /// After Ended: empty if it ended well, else as in "exit 3" or "Segmentation fault".
    const QString& ending() const { return ending_; }

private:
    bool hear(std::chrono::microseconds patience);
    std::optional<Event> limitPassed();

    const Sandbox& sandbox_;
    Child child_;
    Outlet outlet_;
    qint64 mostBytes_;
    QByteArray output_, errors_;
    QString ending_;

    struct Allowance {
        double seconds = 0;
        std::optional<double> from; ///< the processor time at the first tick
        qsizetype printed = 0;
        int idleTicks = 0;
    } allowance_;
    QDeadlineTimer nextTick_;
};

} // namespace guesswork
