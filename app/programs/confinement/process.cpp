#include "programs/confinement/process.h"

#include <algorithm>
#include <utility>

namespace guesswork {
namespace {

constexpr std::chrono::milliseconds usageTick(25);
constexpr int mostIdleTicks = std::chrono::seconds(3) / usageTick;
constexpr qsizetype mostProcesses = 32;
constexpr qsizetype mostPrinted = 1 << 20;
constexpr qsizetype mostKeptErrors = 1 << 16;

} // namespace

Process::Process(Sandbox& sandbox, const Command& command, Outlet outlet)
    : sandbox_(sandbox), child_(sandbox, command, outlet), outlet_(outlet),
      mostBytes_(qint64{command.megabytes} << 20), nextTick_(usageTick) {}

void Process::allow(double seconds) {
    allowance_ = {seconds};
}

QByteArray Process::takeOutput() {
    return std::exchange(output_, {});
}

bool Process::hear(std::chrono::microseconds patience) {
    const Child::Printed printed = child_.read(patience);
    output_ += printed.output;
    errors_ += printed.errors.left(mostKeptErrors - errors_.size());
    allowance_.printed += printed.output.size() + printed.errors.size();
    return !printed.isEmpty();
}

std::optional<Process::Event> Process::limitPassed() {
    if (allowance_.printed > mostPrinted)
        return Event::Output;
    if (!nextTick_.hasExpired())
        return {};
    const Child::Usage usage = child_.usage();
    allowance_.from = allowance_.from.value_or(usage.seconds);
    allowance_.idleTicks += child_.activity() != Child::Activity::Busy;
    nextTick_.setRemainingTime(usageTick);
    if (usage.processes > mostProcesses)
        return Event::Processes;
    if (usage.bytes + sandbox_.bytes() > mostBytes_)
        return Event::Memory;
    if (usage.seconds - *allowance_.from > allowance_.seconds ||
        allowance_.idleTicks > mostIdleTicks)
        return Event::Time;
    return {};
}

Process::Event Process::wait() {
    // Work that passes between threads can look like waiting once, but not so often in a row.
    constexpr int waitsToBeSure = 4;
    const bool mayAsk = outlet_ == Outlet::Terminal;
    std::chrono::microseconds patience = mayAsk ? std::chrono::microseconds(200) : usageTick;
    for (int waits = 0;; patience = std::min<std::chrono::microseconds>(2 * patience, usageTick)) {
        sandbox_.task().check();
        if (const auto limit = limitPassed())
            return *limit;
        if (hear(patience))
            return Event::Printed;
        const auto ending = child_.ending();
        const auto activity = mayAsk && !ending ? child_.activity() : Child::Activity::Busy;
        // It may have printed just before it ended or began to wait.
        if (hear({}))
            return Event::Printed;
        if (ending) {
            ending_ = *ending;
            return Event::Ended;
        }
        waits = activity == Child::Activity::Waiting ? waits + 1 : 0;
        if (activity == Child::Activity::Reading || waits == waitsToBeSure)
            return Event::Asks;
    }
}

} // namespace guesswork
