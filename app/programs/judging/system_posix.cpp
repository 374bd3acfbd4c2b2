#include "programs/judging/system.h"

#include <QDir>
#include <QStandardPaths>

namespace guesswork {
namespace {

constexpr QLatin1String confinedFolder("/program");

} // namespace

QStringList pythonNames() {
    return {"python3", "python"};
}

QStringList confinementWords(const QStringList& installations) {
    const QString bubblewrap = QStandardPaths::findExecutable("bwrap");
    if (bubblewrap.isEmpty())
        return {};
    QStringList visible{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt", "/nix/store"};
    for (const QFileInfo& entry : QDir("/etc").entryInfoList(
             {"alternatives", "java*", "ld.so.*", "localtime", "mono", "python*"}))
        visible << entry.filePath();
    // Not an installation as a whole, which may be the teacher's home or project.
    for (const QString& installation : installations) {
        for (const char* part : {"/bin", "/lib", "/lib64", "/pyvenv.cfg"}) {
            if (installation != u"/usr")
                visible << installation + part;
        }
    }
    visible.removeDuplicates();
    QStringList words{bubblewrap,      "--unshare-all", "--die-with-parent",
                      "--new-session", "--cap-drop",    "ALL"};
    for (const QString& path : visible)
        words << "--ro-bind-try" << path << path;
    return words << "--proc"
                 << "/proc"
                 << "--dev"
                 << "/dev"
                 << "--size" << QString::number(128 << 20) << "--tmpfs" << confinedFolder
                 << "--chdir" << confinedFolder << "--remount-ro"
                 << "/proc"
                 << "--remount-ro"
                 << "/dev"
                 << "--remount-ro"
                 << "/"
                 << "--";
}

QProcessEnvironment systemVariables(bool confined) {
    QProcessEnvironment environment;
    environment.insert("HOME", confined ? confinedFolder : QDir::tempPath());
    environment.insert("TMPDIR", environment.value("HOME"));
    environment.insert("LC_ALL", "C.UTF-8");
    return environment;
}

} // namespace guesswork
