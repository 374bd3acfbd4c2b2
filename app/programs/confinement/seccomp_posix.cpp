#include "programs/confinement/descriptor_posix.h"
#include "programs/confinement/walls.h"

#include <QFile>

#include <fcntl.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

namespace guesswork {
namespace {

class CallFilter {
public:
    /// Makes the calls, named with spaces between them, do nothing and set `error`.
    void answer(int error, const QByteArray& names, std::optional<scmp_arg_cmp> when = {}) {
        for (const QByteArray& name : names.split(' ')) {
            // Not every processor has every call.
            if (const int number = seccomp_syscall_resolve_name(name); number >= 0)
                answer(error, number, when);
        }
    }
    void answer(int error, int number, std::optional<scmp_arg_cmp> when = {}) {
        whole_ = whole_ && seccomp_rule_add_array(context_.get(), SCMP_ACT_ERRNO(error), number,
                                                  when ? 1 : 0, when ? &*when : nullptr) == 0;
    }

    QByteArray program() const {
        const Descriptor memory(::memfd_create("filter", MFD_CLOEXEC));
        QFile file;
        return whole_ && seccomp_export_bpf(context_.get(), memory.get()) == 0 &&
                       file.open(memory.get(), QIODevice::ReadOnly) && file.seek(0)
                   ? file.readAll()
                   : QByteArray();
    }

private:
    std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_ALLOW),
                                                               seccomp_release};
    bool whole_ = true;
};

scmp_arg_cmp bitsAre(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

/// What bubblewrap's namespaces shut out, and Landlock does not.
void shutOutTheRest(CallFilter& filter) {
    filter.answer(EACCES, "socket connect bind");
    // A pair of datagram sockets can send to any address. SOCK_RAW has the same bit.
    filter.answer(EACCES, "socketpair", bitsAre(1, SOCK_DGRAM, SOCK_DGRAM));

    // These would work on any file of the teacher's, but linkers and copies need them to succeed.
    filter.answer(0, "chmod fchmod fchmodat utime utimes futimesat utimensat");
    filter.answer(EPERM, "chown fchown lchown fchownat truncate setxattr lsetxattr fsetxattr "
                         "removexattr lremovexattr fremovexattr inotify_add_watch fanotify_mark");
    // openat2, fchmodat2, setxattrat, removexattrat and file_setattr, which libseccomp may not
    // know.
    for (const int number : {437, 452, 463, 466, 469})
        filter.answer(ENOSYS, number);
    // Before its third version, Landlock lets a file that may be read be emptied.
    filter.answer(EACCES, "open", bitsAre(1, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));
    filter.answer(EACCES, "openat", bitsAre(2, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC));

    // All stay in one process group, which one signal ends.
    filter.answer(0, "setsid setpgid");
    filter.answer(EPERM, "setpriority ioprio_set");
    filter.answer(EPERM, "prlimit64 sched_setaffinity sched_setscheduler sched_setattr",
                  scmp_arg_cmp{0, SCMP_CMP_NE, 0, 0});
    if (landlockVersion() >= 6)
        return;
    filter.answer(ESRCH, "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo pidfd_send_signal");
    for (const scmp_datum_t request : {F_SETOWN, F_SETOWN_EX})
        filter.answer(EPERM, "fcntl", bitsAre(1, 0xFFFF'FFFF, request));
    for (const scmp_datum_t request : {FIOSETOWN, SIOCSPGRP})
        filter.answer(EPERM, "ioctl", bitsAre(1, 0xFFFF'FFFF, request));
}

QByteArray makeCallFilter(Confinement::Kind kind) {
    CallFilter filter;
    // Memory of these kinds would belong to no process, and so escape the limit.
    filter.answer(EPERM, "shmget shmat shmctl msgget msgsnd msgrcv msgctl semget semop semtimedop "
                         "semctl mq_open mq_unlink unshare mount fsopen");
    // Guesswork itself reads and empties the folder, so nothing there may lead out of it.
    filter.answer(EPERM, "symlink symlinkat");
    filter.answer(EPERM, "ptrace process_vm_readv process_vm_writev keyctl add_key request_key "
                         "bpf perf_event_open userfaultfd syslog");
    filter.answer(ENOSYS, "io_uring_setup");
    if (kind == Confinement::Kind::Landlock)
        shutOutTheRest(filter);
    return filter.program();
}

} // namespace

QByteArray systemCallFilter(Confinement::Kind kind) {
    static const QByteArray forBubblewrap = makeCallFilter(Confinement::Kind::Bubblewrap);
    static const QByteArray forLandlock = makeCallFilter(Confinement::Kind::Landlock);
    return kind == Confinement::Kind::Landlock ? forLandlock : forBubblewrap;
}

} // namespace guesswork
