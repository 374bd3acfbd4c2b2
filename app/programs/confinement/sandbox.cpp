#include "programs/confinement/sandbox.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/text.h"
#include "programs/confinement/process.h"

#include <QDirIterator>
#include <QSet>
#include <QTemporaryDir>

namespace guesswork {
namespace {

constexpr QDir::Filters everyEntry =
    QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System;

QFileInfoList entriesUnder(const QString& folder) {
    QFileInfoList entries;
    for (QDirIterator entry(folder, everyEntry, QDirIterator::Subdirectories); entry.hasNext();)
        entries << entry.nextFileInfo();
    return entries;
}

[[noreturn]] void refuseFolder(const QString& cause) {
    refuseData(
        Text::tr("A program's folder cannot be made in “%1” (%2). Check that the disk has room.")
            .arg(QDir::toNativeSeparators(QDir::tempPath()), cause));
}

} // namespace

struct Sandbox::Folder {
    QTemporaryDir directory{QDir::temp().absoluteFilePath("guesswork-XXXXXX")};
    QSet<QString> kept;
};

Sandbox::Sandbox(Confinement::Kind kind, Task task)
    : kind_(kind), task_(std::move(task)), folder_(std::make_unique<Folder>()) {
    if (!folder_->directory.isValid())
        refuseFolder(folder_->directory.errorString());
}

Sandbox::~Sandbox() = default;

QString Sandbox::path() const {
    return folder_->directory.path();
}

qint64 Sandbox::bytes() const {
    qint64 total = 0;
    for (const QFileInfo& entry : entriesUnder(path()))
        total += entry.size();
    return total;
}

void Sandbox::keep(const QString& name) {
    for (QString part = QDir::cleanPath(name); !part.isEmpty(); part = part.section(u'/', 0, -2))
        folder_->kept << folder_->directory.filePath(part);
}

void Sandbox::write(const QString& name, const QByteArray& bytes) {
    QFile file(folder_->directory.filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly) || file.write(bytes) < 0 ||
        !file.flush())
        refuseFolder(file.errorString());
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    keep(name);
}

QByteArray Sandbox::read(const QString& name) const {
    const QFileInfo file(folder_->directory.filePath(name));
    return file.isFile() && !file.isSymLink() ? readFile(file.filePath()) : QByteArray();
}

Sandbox::Finished Sandbox::run(const Command& command) {
    tidy();
    Finished finished;
    {
        Process process(*this, command, Outlet::Pipe);
        process.closeInput();
        process.allow(60);
        Process::Event event = Process::Event::Printed;
        while (event == Process::Event::Printed)
            event = process.wait();
        finished = {event == Process::Event::Ended && process.ending().isEmpty(),
                    QString::fromUtf8(process.takeOutput()) + process.errors()};
    }
    for (const QFileInfo& entry : entriesUnder(path())) {
        folder_->kept << entry.filePath();
        // Under Landlock a linker cannot do this itself.
        if (!entry.isSymLink())
            QFile::setPermissions(entry.filePath(), entry.permissions() | QFile::ExeOwner);
    }
    return finished;
}

void Sandbox::tidy() {
    for (const QFileInfo& entry : entriesUnder(path())) {
        if (folder_->kept.contains(entry.filePath()))
            continue;
        if (entry.isDir() && !entry.isSymLink())
            QDir(entry.filePath()).removeRecursively();
        else
            QFile::remove(entry.filePath());
    }
}

} // namespace guesswork
