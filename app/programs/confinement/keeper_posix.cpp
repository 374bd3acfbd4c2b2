#include "programs/confinement/keeper.h"

#include "programs/confinement/walls.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <csignal>
#include <cstring>
#include <vector>

// After fork() in a program with threads, nothing may allocate or take a lock.
namespace guesswork {
namespace {

constexpr int lifelineDescriptor = rulesDescriptor + 1;

std::vector<char*> pointersTo(const QByteArrayList& texts) {
    std::vector<char*> pointers;
    for (const QByteArray& text : texts)
        pointers.push_back(const_cast<char*>(text.constData()));
    pointers.push_back(nullptr);
    return pointers;
}

void lowerLimit(decltype(RLIMIT_CORE) resource, rlim_t most) {
    const rlimit limit{most, most};
    ::setrlimit(resource, &limit); // fails only where it is lower already
}

/// Numbers the descriptors from 0, and closes all others.
void arrangeDescriptors(const Launch& launch) {
    std::array wanted{launch.streams[0], launch.streams[1], launch.streams[2], launch.rules,
                      launch.lifeline};
    for (int& descriptor : wanted)
        descriptor = ::fcntl(descriptor, F_DUPFD, lifelineDescriptor + 1);
    for (int number = 0; const int descriptor : wanted) {
        if (::dup2(descriptor, number) < 0)
            ::close(number);
        ++number;
    }
    ::closefrom(lifelineDescriptor + 1);
}

[[noreturn]] void becomeCommand(const Launch& launch, char** words, char** environment) {
    ::close(lifelineDescriptor);
    ::setsid();
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    lowerLimit(RLIMIT_CORE, 0);
    lowerLimit(RLIMIT_FSIZE, 64 << 20);
    // A last resort between two ticks of Process. It counts the threads that the user already has.
    if (struct sysinfo system{}; ::sysinfo(&system) == 0)
        lowerLimit(RLIMIT_NPROC, system.procs + 1024U);
    if (::chdir(launch.folder.constData()) == 0 &&
        (launch.filter.isEmpty() || enterLandlock(rulesDescriptor, launch.filter)))
        ::execve(words[0], words, environment);
    const char* cause = ::strerrordesc_np(errno);
    std::ignore = ::write(STDERR_FILENO, cause, std::strlen(cause));
    ::_exit(127);
}

/// Orphans at any depth become the keeper's children.
void endAllChildren() {
    do {
        std::array<char, 4096> text{};
        const int file = ::open("/proc/thread-self/children", O_RDONLY);
        const char* end = text.data() + std::max<ssize_t>(0, ::read(file, text.data(), 4095));
        ::close(file);
        for (const char* next = text.data(); next < end; ++next) {
            int child = 0;
            next = std::from_chars(next, end, child).ptr;
            if (child > 0 && *next == ' ')
                ::kill(child, SIGKILL);
        }
    } while (::wait(nullptr) > 0);
}

[[noreturn]] void becomeKeeper(const Launch& launch, char** words, char** environment) {
    sigset_t signalSet;
    ::sigfillset(&signalSet);
    ::sigprocmask(SIG_SETMASK, &signalSet, nullptr);
    ::setsid();
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    arrangeDescriptors(launch);
    const pid_t command = ::_Fork();
    if (command == 0)
        becomeCommand(launch, words, environment);
    if (command < 0)
        ::_exit(127);

    ::sigemptyset(&signalSet);
    ::sigaddset(&signalSet, SIGCHLD);
    std::array<pollfd, 2> events{
        {{lifelineDescriptor, POLLIN, 0}, {::signalfd(-1, &signalSet, 0), POLLIN, 0}}};
    siginfo_t ended{};
    while (ended.si_pid == 0 && ::poll(events.data(), events.size(), -1) > 0 &&
           events[0].revents == 0) {
        signalfd_siginfo taken{};
        std::ignore = ::read(events[1].fd, &taken, sizeof taken);
        ::waitid(P_PID, static_cast<id_t>(command), &ended, WEXITED | WNOHANG | WNOWAIT);
    }
    ::kill(-command, SIGKILL);
    endAllChildren();
    if (char byte = 0; events[0].revents != 0 && ::read(lifelineDescriptor, &byte, 1) <= 0)
        ::execl("/bin/rm", "rm", "-rf", "--", launch.folder.constData(), nullptr);
    ::_exit(ended.si_status + (ended.si_code == CLD_EXITED ? 0 : 128));
}

} // namespace

int startKeeper(const Launch& launch) {
    std::vector<char*> words = pointersTo(launch.words);
    std::vector<char*> environment = pointersTo(launch.environment);
    const pid_t keeper = ::_Fork();
    if (keeper == 0)
        becomeKeeper(launch, words.data(), environment.data());
    return keeper;
}

} // namespace guesswork
