#pragma once

#include <QByteArray>
#include <QString>

// Each function throws Failure with the file's name and the cause.
namespace guesswork {

constexpr qint64 mostFileBytes = 50'000'000;

/// A file as it travels through the program. Where files have paths, the name is the path.
struct NamedBytes {
    QString name;
    QByteArray bytes;
};

/// What a file held when it was read or written, to tell later whether another has changed it.
struct FileVersion {
    QString name;
    QByteArray digest;
};

FileVersion versionOf(const NamedBytes& file);
/// False for a file that is gone, since writing it anew loses nothing.
bool hasChanged(const FileVersion& known);

/// Refuses a file over mostFileBytes without reading it.
QByteArray readFile(const QString& path);
/// All or nothing: a failed write leaves an older file as it was.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace guesswork
