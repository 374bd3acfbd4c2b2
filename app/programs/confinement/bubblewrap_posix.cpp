#include "programs/confinement/walls.h"

#include <QDir>
#include <QStandardPaths>

namespace guesswork {
namespace {

/// Of the program, and of each link on the way to it. Not the installation as a whole, which may be
/// the teacher's home.
QStringList installationParts(const QString& program) {
    constexpr int mostLinks = 10;
    QStringList parts;
    QFileInfo file(program);
    for (int links = 0; file.isAbsolute() && links < mostLinks; ++links) {
        if (file.dir().dirName() == u"bin") {
            const QDir root(QFileInfo(file.path()).path());
            for (const char* part :
                 {"bin", "lib", "lib64", "libexec", "include", "conf", "release", "pyvenv.cfg"})
                parts << root.filePath(part);
        } else {
            parts << file.filePath();
        }
        file.setFile(file.symLinkTarget());
    }
    return parts;
}

} // namespace

QStringList readablePaths(const Command& command) {
    QStringList paths{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/nix/store"};
    static const QFileInfoList settings = QDir("/etc").entryInfoList(
        {"alternatives", "java*", "ld.so.*", "localtime", "mono", "python*", "timezone"});
    for (const QFileInfo& entry : settings)
        paths << entry.filePath();
    paths << "/etc/ssl/openssl.cnf"; // Node.js does not start if it is there and closed
    for (const QString& path : command.readable + installationParts(command.words.front())) {
        const auto holdsIt = [&](const QString& known) {
            return (path + u'/').startsWith(known + u'/');
        };
        if (QFileInfo::exists(path) && std::ranges::none_of(paths, holdsIt))
            paths << path;
    }
    return paths;
}

QStringList bubblewrapWords(Sandbox& sandbox, const Command& command, int filterDescriptor) {
    QStringList words{QStandardPaths::findExecutable("bwrap")};
    words +=
        QStringLiteral("--unshare-all --die-with-parent --cap-drop ALL --proc /proc --dev /dev")
            .split(u' ');
    words += {"--seccomp", QString::number(filterDescriptor)};
    words += {"--bind", sandbox.path(), folderInBubblewrap, "--bind", sandbox.path(), "/dev/shm"};
    for (const QString& path : readablePaths(command)) {
        words += {"--ro-bind-try", path, path};
        // Its mount point is then made in the sandbox's folder.
        if (path.startsWith(folderInBubblewrap + u'/'))
            sandbox.keep(path.sliced(folderInBubblewrap.size() + 1));
    }
    for (const char* place : {"/proc", "/dev", "/"})
        words += {"--remount-ro", place};
    return words + QStringList{"--chdir", folderInBubblewrap, "--"};
}

} // namespace guesswork
