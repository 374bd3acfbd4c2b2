#include "programs/judging/python.h"

#include "base/failure.h"
#include "base/text.h"
#include "programs/judging/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

namespace guesswork {
namespace {

/// The real program behind any launcher, then the folders that it needs. Empty if it is no
/// CPython 3.8 or later, or does not start.
QStringList placesOf(QStringList words, const Task& task) {
    words << "-I"
          << "-c"
          << "import json, sys\n"
             "assert sys.version_info >= (3, 8) and sys.implementation.name == 'cpython'\n"
             "print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";
    QProcess process;
    process.start(words.front(), words.mid(1), QIODevice::ReadOnly);
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (task.stop.stop_requested() || deadline.hasExpired())
            process.kill();
    }
    task.check();
    return QJsonDocument::fromJson(process.readAllStandardOutput()).toVariant().toStringList();
}

} // namespace

Python findPython(const QString& named, const Task& task) {
    for (const QString& name : named.isEmpty() ? pythonNames() : QStringList{named}) {
        const QString path = QStandardPaths::findExecutable(name);
        const QStringList places = path.isEmpty() ? QStringList() : placesOf({path}, task);
        if (places.isEmpty())
            continue;
        Python python{places.front(), confinementWords(places.mid(1))};
        if (python.isConfined() &&
            placesOf(python.confinement + QStringList{python.path}, task).isEmpty())
            python.confinement.clear();
        return python;
    }
    refuseCall(
        named.isEmpty()
            ? Text::tr(
                  "Running programs needs Python 3.8 or later, and none is on the PATH. Install it from python.org or with your system's package manager, or name yours in the settings.")
            : Text::tr(
                  "The settings name “%1” as Python, but it is not Python 3.8 or later. Name another, or leave that setting empty to use the PATH.")
                  .arg(QDir::toNativeSeparators(named)));
}

QString whyNothingRuns() {
    return {};
}

} // namespace guesswork
