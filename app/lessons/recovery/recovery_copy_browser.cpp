#include "lessons/recovery/recovery_copy.h"

#include "base/shelf.h"
#include "lessons/file/lesson_file.h"

#include <QUuid>

#include <algorithm>

namespace guesswork {

constexpr QLatin1String keyStart("recovery:");

struct RecoveryCopy::Claim {
    explicit Claim(QString held) : key(std::move(held)) { shelf::hold(key); }
    ~Claim() { shelf::release(key); }

    QString key;
};

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(keyStart + QUuid::createUuid().toString(QUuid::Id128)) {}

RecoveryCopy::RecoveryCopy(const QString& name)
    : name_(name), claim_(std::make_unique<Claim>(name)) {}

RecoveryCopy::~RecoveryCopy() = default;

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::takeAbandoned() {
    std::vector<std::shared_ptr<RecoveryCopy>> abandoned;
    for (const QString& key : shelf::abandoned(keyStart))
        abandoned.emplace_back(new RecoveryCopy(key));
    std::ranges::sort(abandoned, std::greater(), &RecoveryCopy::time);
    return abandoned;
}

void RecoveryCopy::write(const Content& content) {
    shelf::write(name_, {{"lesson", QString::fromUtf8(lessonJson(content.lesson))},
                         {"origin", content.origin.name},
                         {"time", QDateTime::currentMSecsSinceEpoch()}});
}

RecoveryCopy::Content RecoveryCopy::read(AttachmentReader readAttachment) const {
    const QJsonObject kept = shelf::read(name_);
    return {parseLesson(kept[u"lesson"].toString().toUtf8(), readAttachment),
            {kept[u"origin"].toString(), {}}};
}

QDateTime RecoveryCopy::time() const {
    return QDateTime::fromMSecsSinceEpoch(shelf::read(name_).value(u"time").toInteger());
}

void RecoveryCopy::remove() {
    shelf::erase(name_);
}

QString RecoveryCopy::setAside() {
    QString aside = "unreadable-" + name_;
    shelf::write(aside, shelf::read(name_));
    remove();
    return aside;
}

} // namespace guesswork
