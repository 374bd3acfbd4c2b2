#include "lessons/recovery/recovery_copy.h"

#include "lessons/file/lesson_file.h"

#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace guesswork {
namespace {

constexpr QLatin1String lessonEnding(".guesswork");
constexpr QLatin1String originEnding(".origin");

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

struct RecoveryCopy::Claim : QLockFile {
    using QLockFile::QLockFile;
};

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {}

RecoveryCopy::RecoveryCopy(const QString& name)
    : name_(name), claim_(std::make_unique<Claim>(name + ".lock")) {
    // Only the end of its program frees a lock, never its age.
    claim_->setStaleLockTime(0);
}

RecoveryCopy::~RecoveryCopy() = default;

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::takeAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> abandoned;
    const QDir folder = recoveryFolder();
    for (const QFileInfo& file : folder.entryInfoList({"*.guesswork"}, QDir::Files, QDir::Time)) {
        std::shared_ptr<RecoveryCopy> copy(
            new RecoveryCopy(folder.filePath(file.completeBaseName())));
        // On a full disk no lock can be made, and the work must still come back.
        if (copy->claim_->tryLock() || copy->claim_->error() != QLockFile::LockFailedError)
            abandoned.push_back(std::move(copy));
    }
    return abandoned;
}

void RecoveryCopy::write(const Content& content) {
    QDir().mkpath(QFileInfo(name_).path());
    if (!claim_->isLocked())
        claim_->tryLock();
    writeFile(name_ + lessonEnding, lessonJson(content.lesson));
    writeFile(name_ + originEnding, content.origin.digest + '\n' + content.origin.name.toUtf8());
}

RecoveryCopy::Content RecoveryCopy::read(AttachmentReader readAttachment) const {
    const QString origin = QFile::exists(name_ + originEnding)
                               ? QString::fromUtf8(readFile(name_ + originEnding))
                               : QString();
    return {parseLesson(readFile(name_ + lessonEnding), readAttachment),
            {origin.section(u'\n', 1), origin.section(u'\n', 0, 0).toUtf8()}};
}

QDateTime RecoveryCopy::time() const {
    return QFileInfo(name_ + lessonEnding).lastModified();
}

void RecoveryCopy::remove() {
    QFile::remove(name_ + lessonEnding);
    QFile::remove(name_ + originEnding);
    claim_->unlock();
}

QString RecoveryCopy::setAside() {
    const QString name = name_ + lessonEnding;
    const QDir folder(recoveryFolder().filePath(QStringLiteral("unreadable")));
    const QString aside = folder.filePath(QFileInfo(name).fileName());
    if (!QDir().mkpath(folder.path()) || !QFile::rename(name, aside))
        return QDir::toNativeSeparators(name);
    remove();
    return QDir::toNativeSeparators(aside);
}

} // namespace guesswork
