#include "base/files.h"

#include "base/failure.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace guesswork {
namespace {

template <class... Facts>
[[noreturn]] void refuseFile(const QString& sentence, const QString& path, const Facts&... facts) {
    refuseData(sentence.arg(QDir::toNativeSeparators(path), facts...));
}

void refuseFolder(const QString& path) {
    if (QFileInfo(path).isDir())
        refuseFile(Text::tr("“%1” is a folder. Name a file."), path);
}

/// A write that is cut short gives no reason; the next one does.
bool writeAll(QIODevice& file, QByteArrayView rest) {
    while (!rest.isEmpty()) {
        const qint64 written = file.write(rest.data(), rest.size());
        if (written <= 0)
            return false;
        rest = rest.sliced(written);
    }
    return true;
}

} // namespace

FileVersion versionOf(const NamedBytes& file) {
    return {file.name, QCryptographicHash::hash(file.bytes, QCryptographicHash::Sha256).toHex()};
}

bool hasChanged(const FileVersion& known) {
    return QFileInfo(known.name).isFile() &&
           versionOf({known.name, readFile(known.name)}).digest != known.digest;
}

QByteArray readFile(const QString& path) {
    refuseFolder(path);
    if (!QFileInfo::exists(path))
        refuseFile(Text::tr("There is no file “%1”. Check its name and folder."), path);
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // In pieces, because a pipe does not know its size.
        for (QByteArray piece; file.size() <= mostFileBytes && bytes.size() <= mostFileBytes &&
                               !(piece = file.read(1 << 20)).isEmpty();)
            bytes += piece;
    }
    if (file.error() != QFile::NoError)
        refuseFile(Text::tr("“%1” cannot be read (%2). Check that you may open it."), path,
                   file.errorString());
    if (file.size() > mostFileBytes || bytes.size() > mostFileBytes)
        refuseFile(Text::tr("“%1” is larger than %2 MB. Choose a smaller file."), path,
                   QString::number(mostFileBytes / 1'000'000));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes) {
    refuseFolder(path);
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        refuseFile(Text::tr("“%1” is a device or a pipe. Name a file."), path);
    QSaveFile file(path);
    // Unbuffered, because commit() overlooks a failure to write out the buffer.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, bytes) ||
        !file.commit())
        refuseFile(Text::tr("“%1” cannot be written (%2). Choose another folder or name."), path,
                   file.errorString());
}

} // namespace guesswork
