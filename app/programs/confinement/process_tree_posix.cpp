#include "programs/confinement/process_tree.h"

#include "programs/confinement/descriptor_posix.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <filesystem>

namespace guesswork {
namespace {

using ProcPath = std::filesystem::path;

/// Empty once the process is gone.
QByteArray procText(const ProcPath& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 4096> text{};
    return {text.data(), std::max<ssize_t>(0, ::read(file.get(), text.data(), text.size()))};
}

std::vector<ProcPath> procEntries(const ProcPath& folder) {
    std::vector<ProcPath> entries;
    std::error_code gone;
    for (std::filesystem::directory_iterator entry(folder, gone), end; !gone && entry != end;
         entry.increment(gone))
        entries.push_back(entry->path());
    return entries;
}

/// The fields of `stat` from the third on. The name before them may hold anything.
QByteArrayList statFields(const ProcPath& folder) {
    const QByteArray text = procText(folder / "stat");
    return text.mid(text.lastIndexOf(')') + 2).split(' ');
}

struct ProcessTree {
    std::vector<ProcPath> processes, threads;
};

ProcessTree treeBelow(int keeper) {
    ProcessTree tree{{ProcPath("/proc") / std::to_string(keeper)}, {}};
    for (std::size_t index = 0; index < tree.processes.size(); ++index) {
        for (const ProcPath& thread : procEntries(tree.processes[index] / "task")) {
            tree.threads.push_back(thread);
            for (const QByteArray& child : procText(thread / "children").split(' ')) {
                if (!child.isEmpty())
                    tree.processes.push_back(ProcPath("/proc") / child.toStdString());
            }
        }
    }
    tree.processes.erase(tree.processes.begin());
    return tree;
}

qint64 kilobytesOf(const QByteArray& text, const QByteArray& key) {
    const qsizetype at = text.indexOf(key);
    return at < 0 ? 0 : std::atoll(text.constData() + at + key.size());
}

/// Shared memory included, and files that are open but have no name.
qint64 bytesHeldBy(const ProcPath& process) {
    const QByteArray status = procText(process / "status");
    qint64 bytes = 1024 * (kilobytesOf(status, "\nRssAnon:") + kilobytesOf(status, "\nRssShmem:") +
                           kilobytesOf(status, "\nVmSwap:"));
    for (const ProcPath& descriptor : procEntries(process / "fd")) {
        if (struct stat file{}; ::stat(descriptor.c_str(), &file) == 0 && file.st_nlink == 0)
            bytes += 512 * file.st_blocks;
    }
    return bytes;
}

} // namespace

Child::Usage usageBelow(int keeper) {
    const ProcessTree tree = treeBelow(keeper);
    Child::Usage usage{.processes = std::ssize(tree.processes)};
    for (const ProcPath& process : tree.processes) {
        // Its own time and that of its ended children, each in the program and in the kernel.
        for (const QByteArray& ticks : statFields(process).mid(11, 4))
            usage.seconds += ticks.toDouble() / static_cast<double>(::sysconf(_SC_CLK_TCK));
        usage.bytes += bytesHeldBy(process);
    }
    return usage;
}

Child::Activity activityBelow(int keeper) {
    using enum Child::Activity;
    const ProcessTree tree = treeBelow(keeper);
    const auto runs = [](const ProcPath& thread) {
        const QByteArray state = statFields(thread).front();
        return state == "R" || state == "D" || state.isEmpty();
    };
    if (tree.processes.empty() || std::ranges::any_of(tree.threads, runs))
        return Busy;
    Child::Activity activity = Waiting;
    for (const ProcPath& thread : tree.threads) {
        const QByteArrayList call = procText(thread / "syscall").split(' ');
        const auto is = [&](long number) { return call.front() == QByteArray::number(number); };
        if ((is(SYS_read) || is(SYS_readv)) && call.value(1) == "0x0")
            return Reading;
        if (is(SYS_nanosleep) || is(SYS_clock_nanosleep))
            activity = Sleeping;
    }
    return activity;
}

} // namespace guesswork
