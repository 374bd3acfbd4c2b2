#include "programs/confinement/child.h"

#include "base/failure.h"
#include "base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <winternl.h>

#include <mutex>
#include <span>
#include <utility>

// A job object holds the command and all that it starts. Nothing here confines it.
namespace guesswork {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

struct PipeEnds {
    OwnedHandle reading, writing;
};

namespace {

constexpr DWORD mostInJob = 64;

void requireStarted(bool worked) {
    if (!worked)
        refuseCall(Text::tr("A program could not be started (%1). Close others and try again.")
                       .arg(qt_error_string()));
}

/// It holds more than is ever written before an answer is awaited, so writing does not wait.
PipeEnds openPipe() {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    requireStarted(CreatePipe(&reading, &writing, nullptr, 1 << 18));
    return {OwnedHandle(reading), OwnedHandle(writing)};
}

QByteArray takeFrom(const PipeEnds& pipe) {
    DWORD size = 0;
    if (!PeekNamedPipe(pipe.reading.get(), nullptr, 0, nullptr, &size, nullptr) || size == 0)
        return {};
    QByteArray bytes(size, Qt::Uninitialized);
    ReadFile(pipe.reading.get(), bytes.data(), size, &size, nullptr);
    return bytes.left(size);
}

/// Quoted as C's library reads it.
std::wstring commandLineOf(QStringList words, const QString& folder) {
    static const QRegularExpression quote("(\\\\*)\"");
    static const QRegularExpression lastSlashes(R"((\\+)$)");
    words.front() = QDir::toNativeSeparators(QDir(folder).absoluteFilePath(words.front()));
    for (QString& word : words)
        word = u'"' + word.replace(quote, "\\1\\1\\\"").replace(lastSlashes, R"(\1\1)") + u'"';
    return words.join(u' ').toStdWString();
}

/// Only what programs need, since the teacher's variables may hold secrets.
std::wstring environmentOf(const Command& command, const QString& folder) {
    QMap<QString, QString> variables;
    for (const char* name : {"PATH", "SYSTEMROOT", "SYSTEMDRIVE", "COMSPEC", "PATHEXT"})
        variables[name] = qEnvironmentVariable(name);
    for (const char* name : {"TEMP", "TMP", "USERPROFILE"})
        variables[name] = QDir::toNativeSeparators(folder);
    variables.insert(command.variables);
    QString block;
    for (const auto& [name, value] : variables.asKeyValueRange())
        block += name + u'=' + value + QChar(0);
    return block.toStdWString();
}

/// C's library takes its files from this block. Told of a pipe, it would hold its lines back.
QByteArray describedAsConsoles(const std::array<HANDLE, 3>& streams) {
    constexpr int count = 3;
    constexpr char openDevice = 0x41;
    return QByteArray(reinterpret_cast<const char*>(&count), sizeof count) +
           QByteArray(count, openDevice) +
           QByteArray(reinterpret_cast<const char*>(streams.data()), sizeof streams);
}

std::vector<ULONG_PTR> membersOf(HANDLE job) {
    struct {
        DWORD assigned, listed;
        ULONG_PTR ids[mostInJob];
    } members{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
    return {members.ids, members.ids + members.listed};
}

struct JobThreads {
    Child::Activity activity = Child::Activity::Waiting;
    /// Of one that is just starting, and under Wine of all. Only its time then shows that it runs.
    bool hasNoState = false;
    LONGLONG ticks = 0; ///< of processor time, each 100 ns
    SIZE_T bytes = 0;
};

JobThreads threadsOf(HANDLE job) {
    constexpr ULONG stateNone = 0, stateEnded = 4, stateWaiting = 5, reasonSleep = 4;
    std::vector<std::byte> all(1 << 19);
    ULONG needed = 0;
    while (NtQuerySystemInformation(SystemProcessInformation, all.data(),
                                    static_cast<ULONG>(all.size()), &needed) < 0 &&
           needed > all.size())
        all.resize(2 * std::size_t{needed});
    const std::vector<ULONG_PTR> members = membersOf(job);
    JobThreads threads;
    for (const std::byte* next = all.data(); next;) {
        const auto* process = reinterpret_cast<const SYSTEM_PROCESS_INFORMATION*>(next);
        next = process->NextEntryOffset ? next + process->NextEntryOffset : nullptr;
        if (std::ranges::count(members, reinterpret_cast<ULONG_PTR>(process->UniqueProcessId)) == 0)
            continue;
        threads.ticks += process->UserTime.QuadPart + process->KernelTime.QuadPart;
        threads.bytes += process->VirtualMemoryCounters.PagefileUsage;
        for (const SYSTEM_THREAD_INFORMATION& thread :
             std::span(reinterpret_cast<const SYSTEM_THREAD_INFORMATION*>(process + 1),
                       process->NumberOfThreads)) {
            if (thread.ThreadState == stateNone)
                threads.hasNoState = true;
            else if (thread.ThreadState != stateWaiting && thread.ThreadState != stateEnded)
                threads.activity = Child::Activity::Busy;
            else if (thread.WaitReason == reasonSleep && threads.activity != Child::Activity::Busy)
                threads.activity = Child::Activity::Sleeping;
        }
    }
    return threads;
}

} // namespace

struct Child::Handles {
    PipeEnds input = openPipe(), output = openPipe(), errors = openPipe();
    OwnedHandle job{CreateJobObjectW(nullptr, nullptr)};
    OwnedHandle process;
    LONGLONG ticksSeen = -1;
    QDeadlineTimer justRan;
};

Child::Child(Sandbox& sandbox, const Command& command, Outlet outlet)
    : handles_(std::make_unique<Handles>()) {
    Handles& own = *handles_;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY |
        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    limits.BasicLimitInformation.ActiveProcessLimit = mostInJob;
    limits.JobMemoryLimit = 2 * (static_cast<SIZE_T>(command.megabytes) << 20);
    requireStarted(SetInformationJobObject(own.job.get(), JobObjectExtendedLimitInformation,
                                           &limits, sizeof limits));

    const std::array streams{own.input.reading.get(), own.output.writing.get(),
                             own.errors.writing.get()};
    QByteArray files = describedAsConsoles(streams);
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams[0];
    startup.hStdOutput = streams[1];
    startup.hStdError = streams[2];
    if (outlet == Outlet::Terminal) {
        startup.cbReserved2 = static_cast<WORD>(files.size());
        startup.lpReserved2 = reinterpret_cast<BYTE*>(files.data());
    }
    std::wstring line = commandLineOf(command.words, sandbox.path());
    std::wstring environment = environmentOf(command, sandbox.path());
    const std::wstring folder = QDir::toNativeSeparators(sandbox.path()).toStdWString();

    // A process gets every handle that can be inherited, so only one's are at a time.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    for (HANDLE stream : streams)
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    PROCESS_INFORMATION started{};
    requireStarted(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                                  CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                                  environment.data(), folder.c_str(), &startup, &started));
    for (HANDLE stream : streams)
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0);
    own.process.reset(started.hProcess);
    const OwnedHandle thread(started.hThread);
    const bool inJob = AssignProcessToJobObject(own.job.get(), started.hProcess);
    if (!inJob)
        TerminateProcess(started.hProcess, 1);
    requireStarted(inJob);
    ResumeThread(thread.get());
}

Child::~Child() {
    TerminateJobObject(handles_->job.get(), 1);
    // Until they are gone, they keep their folder from being removed.
    WaitForSingleObject(handles_->process.get(), 10'000);
    for (int tries = 0; tries < 500 && !membersOf(handles_->job.get()).empty(); ++tries)
        Sleep(10);
}

void Child::write(const QByteArray& bytes) {
    DWORD written = 0;
    WriteFile(handles_->input.writing.get(), bytes.data(), static_cast<DWORD>(bytes.size()),
              &written, nullptr);
    handles_->ticksSeen = -1; // it is about to run
}

void Child::closeInput() {
    handles_->input.writing.reset();
}

Child::Printed Child::read(std::chrono::microseconds patience) {
    // Nothing can wait for a pipe of this kind, and the shortest sleep is long beside an answer.
    const QDeadlineTimer deadline(patience);
    const QDeadlineTimer eager(std::chrono::milliseconds(2));
    for (;;) {
        Printed printed{takeFrom(handles_->output), takeFrom(handles_->errors)};
        if (!printed.isEmpty() || deadline.hasExpired() || ending())
            return printed;
        Sleep(eager.hasExpired() ? 1 : 0);
    }
}

std::optional<QString> Child::ending() {
    DWORD code = 0;
    if (WaitForSingleObject(handles_->process.get(), 0) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(handles_->process.get(), &code))
        return {};
    if (code == 0)
        return QString();
    return code < 1 << 16 ? QStringLiteral("exit %1").arg(code)
                          : QStringLiteral("exit 0x%1").arg(code, 0, 16);
}

Child::Activity Child::activity() const {
    const JobThreads now = threadsOf(handles_->job.get());
    if (std::exchange(handles_->ticksSeen, now.ticks) != now.ticks)
        handles_->justRan.setRemainingTime(std::chrono::milliseconds(200));
    return now.hasNoState && !handles_->justRan.hasExpired() ? Activity::Busy : now.activity;
}

Child::Usage Child::usage() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION times{};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION memory{};
    QueryInformationJobObject(handles_->job.get(), JobObjectBasicAccountingInformation, &times,
                              sizeof times, nullptr);
    QueryInformationJobObject(handles_->job.get(), JobObjectExtendedLimitInformation, &memory,
                              sizeof memory, nullptr);
    // The job's own counts hold the processes that have ended too, but Wine leaves them at 0.
    const JobThreads now = threadsOf(handles_->job.get());
    const LONGLONG ticks =
        std::max(times.TotalUserTime.QuadPart + times.TotalKernelTime.QuadPart, now.ticks);
    return {static_cast<double>(ticks) / 1e7,
            static_cast<qint64>(std::max(memory.PeakJobMemoryUsed, now.bytes)),
            times.ActiveProcesses};
}

} // namespace guesswork
