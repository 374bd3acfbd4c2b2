#include "programs/languages/python/python.h"

#include "base/failure.h"
#include "base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace guesswork {
namespace {

/// Its real program, then its folders of modules. Empty if it is no CPython 3.8 or later.
QStringList placesOf(const QString& python, const Task& task) {
    // The first folder is the current one, which may hold students' files named like modules.
    const QString probe =
        "import sys; del sys.path[0]; import json, os\n"
        "assert sys.version_info >= (3, 8) and sys.implementation.name == 'cpython'\n"
        "real = getattr(sys, '_base_executable', sys.executable)\n"
        "print(json.dumps([os.path.realpath(p) for p in [real, *sys.path]]))";
    QProcess process;
    process.setWorkingDirectory(QDir::rootPath());
    process.start(python, {"-c", probe}, QIODevice::ReadOnly);
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (task.stop.stop_requested() || deadline.hasExpired())
            process.kill();
    }
    task.check();
    return QJsonDocument::fromJson(process.readAllStandardOutput()).toVariant().toStringList();
}

} // namespace

Python findPython(const QString& named, const Task& task) {
    // By default the installer for Windows puts only the launcher "py" on the PATH.
    for (const QString& name :
         named.isEmpty() ? QStringList{"python3", "python", "py"} : QStringList{named}) {
        const QString path = QStandardPaths::findExecutable(name);
        QStringList places = path.isEmpty() ? QStringList() : placesOf(path, task);
        if (places.isEmpty())
            continue;
        const QString real = places.takeFirst();
        places.removeIf([](const QString& folder) {
            return QDir(folder).isRoot() || (QDir::homePath() + u'/').startsWith(folder + u'/');
        });
        return {real, places};
    }
    refuseCall(
        named.isEmpty()
            ? Text::tr(
                  "Running programs needs Python 3.8 or later, and none is on the PATH. Install it from python.org or with your system's package manager, or name yours in the settings.")
            : Text::tr(
                  "The settings name “%1” as Python, but it is not Python 3.8 or later. Name another, or leave that setting empty to use the PATH.")
                  .arg(QDir::toNativeSeparators(named)));
}

} // namespace guesswork
