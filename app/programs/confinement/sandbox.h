#pragma once

#include "programs/confinement/confinement.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace guesswork {

/// A program to start, with no shell.
struct Command {
    /// The first is a full path, or a file of the sandbox as in "./main".
    QStringList words;
    /// Files and folders that it may read, besides the system's software and the installation that
    /// its first word belongs to.
    QStringList readable;
    /// Besides PATH, HOME, TMPDIR and the locale. It gets none of the teacher's.
    QMap<QString, QString> variables;
    int megabytes = 1024; ///< for the memory and the files of all its processes together
};

/// The folder of one student's program. Commands start in it, and can write nowhere else. They may
/// see it under another path, so they name its files by relative paths. It ends with this object.
class Sandbox {
public:
    /// Throws Failure if the folder cannot be made.
    Sandbox(Confinement::Kind kind, Task task);
    ~Sandbox();

    /// Makes the folders on the way. `name` is relative.
    void write(const QString& name, const QByteArray& bytes);
    /// Empty unless it is an ordinary file.
    QByteArray read(const QString& name) const;

    struct Finished {
        bool succeeded = false;
        QString printed; ///< its output, then its errors
    };
    /// Runs a compiler to its end, confined, with no input and a minute of processor time.
    Finished run(const Command& command);

    /// Removes what programs have written since the last write() or run().
    void tidy();

    /// Spares an entry of the folder from tidy().
    void keep(const QString& name);

    Confinement::Kind kind() const { return kind_; }
    const Task& task() const { return task_; }
    QString path() const;
    /// The size of all its files.
    qint64 bytes() const;

private:
    struct Folder;

    Confinement::Kind kind_;
    Task task_;
    std::unique_ptr<Folder> folder_;
};

} // namespace guesswork
