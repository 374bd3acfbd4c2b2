#include "programs/confinement/walls.h"

#include <QFile>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// See the kernel's Documentation/userspace-api/landlock.rst.
namespace guesswork {
namespace {

// Older headers lack these.
constexpr quint64 mayMoveFiles = 1 << 13;
constexpr quint64 mayTruncate = 1 << 14;
constexpr quint64 scopeOfSignals = 1 << 1;

constexpr quint64 mayRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr quint64 mayUseDevice = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

void allowBeneath(int rules, const char* path, quint64 access) {
    const int place = ::open(path, O_PATH | O_CLOEXEC);
    struct stat status {};
    if (place < 0)
        return;
    if (::fstat(place, &status) == 0 && !S_ISDIR(status.st_mode))
        access &= ~quint64{LANDLOCK_ACCESS_FS_READ_DIR};
    const landlock_path_beneath_attr rule{access, place};
    ::syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    ::close(place);
}

} // namespace

int landlockVersion() {
    return static_cast<int>(std::max(
        0L, ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

int landlockRules(const Sandbox& sandbox, const Command& command) {
    const int version = landlockVersion();
    const quint64 everything =
        (mayMoveFiles - 1) | (version >= 2 ? mayMoveFiles : 0) | (version >= 3 ? mayTruncate : 0);
    const struct {
        quint64 files, network, scopes;
    } handled{everything, 0, version >= 6 ? scopeOfSignals : 0};
    const auto rules =
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
    if (rules < 0)
        return rules;
    for (const QString& path : readablePaths(command))
        allowBeneath(rules, QFile::encodeName(path), mayRead);
    for (const char* path : {"/proc/cpuinfo", "/proc/meminfo", "/sys/devices/system/cpu"})
        allowBeneath(rules, path, mayRead);
    for (const char* path : {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"})
        allowBeneath(rules, path, mayUseDevice);
    allowBeneath(rules, QFile::encodeName(sandbox.path()),
                 everything & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    return rules;
}

bool enterLandlock(int rules, const QByteArray& filter) {
    allowBeneath(rules, "/proc/self", mayRead);
    allowBeneath(rules, "/dev/stdout", mayUseDevice);
    // Root loses its powers too.
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct noCapabilities[_LINUX_CAPABILITY_U32S_3]{};
    const sock_fprog program{
        static_cast<unsigned short>(static_cast<std::size_t>(filter.size()) / sizeof(sock_filter)),
        reinterpret_cast<sock_filter*>(const_cast<char*>(filter.constData()))};
    return ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           ::syscall(SYS_capset, &header, noCapabilities) == 0 &&
           ::syscall(SYS_landlock_restrict_self, rules, 0) == 0 &&
           ::prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0 && ::close(rules) == 0;
}

} // namespace guesswork
