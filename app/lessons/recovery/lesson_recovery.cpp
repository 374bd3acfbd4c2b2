#include "lessons/recovery/lesson_recovery.h"

#include "base/failure.h"
#include "base/format.h"
#include "widgets/confirmation.h"

#include <QFileInfo>

namespace guesswork {

constexpr std::chrono::seconds copyDelay{1};

LessonRecovery::LessonRecovery(QWidget& window, const LessonPlayer& lessons,
                               const FileVersion& origin, const Language& language)
    : window_(window), lessons_(lessons), origin_(origin), language_(language) {
    disk_.setMaxThreadCount(1);
    due_.setSingleShot(true);
    due_.setInterval(copyDelay);
    connect(&due_, &QTimer::timeout, this, &LessonRecovery::keep);
    connect(&lessons_, &LessonPlayer::changed, this, &LessonRecovery::follow);
    connect(&finder_, &Job::failed, this,
            [this](const Fault& fault) { emit failed(fault.message()); });
}

LessonRecovery::~LessonRecovery() {
    if (due_.isActive())
        keep();
}

void LessonRecovery::follow() {
    if (!lessons_.hasUnsavedWork())
        discard();
    else if (kept_ != lessons_.revision() && !due_.isActive()) // unbroken typing never delays it
        due_.start();
}

void LessonRecovery::keep() {
    if (!copy_)
        copy_ = std::make_shared<RecoveryCopy>();
    kept_ = lessons_.revision();
    disk_.start([this, copy = copy_, content = RecoveryCopy::Content{lessons_.lesson(), origin_}] {
        try {
            copy->write(content);
            failing_ = false;
        } catch (const Failure& failure) {
            if (!std::exchange(failing_, true))
                emit failed(tr("No recovery copy can be kept, so save the lesson soon. %1")
                                .arg(failure.message()));
        }
    });
}

void LessonRecovery::discard() {
    due_.stop();
    kept_.reset();
    if (copy_)
        disk_.start([copy = std::exchange(copy_, nullptr)] { copy->remove(); });
}

void LessonRecovery::offer(AttachmentReader readAttachment, Restore restore) {
    finder_.start(
        [readAttachment](const Task&) {
            std::vector<Found> found;
            QStringList troubles;
            for (const auto& copy : RecoveryCopy::takeAbandoned()) {
                try {
                    found.push_back({copy, copy->read(readAttachment), copy->time()});
                } catch (const Failure& failure) {
                    troubles
                        << tr("An unsaved lesson could not be recovered. Its copy is kept as “%1”. %2")
                               .arg(copy->setAside(), failure.message());
                }
            }
            return std::pair(std::move(found), troubles.join(u'\n'));
        },
        [this, restore = std::move(restore)](std::pair<std::vector<Found>, QString> result) {
            if (!result.second.isEmpty())
                emit failed(result.second);
            offerFirst(std::move(result.first), restore);
        });
}

void LessonRecovery::offerFirst(std::vector<Found> found, const Restore& restore) {
    if (found.empty())
        return;
    const Found first = std::move(found.front());
    found.erase(found.begin());
    const Lesson& lesson = first.content.lesson;
    QString name = language_.pick(lesson.title).simplified();
    if (name.isEmpty())
        name = QFileInfo(first.content.origin.name).completeBaseName();
    const auto recover = [this, first, restore] {
        restore(first.content);
        discard();
        copy_ = first.copy;
    };
    const auto giveUp = [this, first, found, restore] {
        disk_.start([copy = first.copy] { copy->remove(); });
        offerFirst(found, restore);
    };
    ask(window_, tr("Unsaved lesson"),
        tr("Guesswork ended before this lesson was saved. Recover it?") + "\n\n" +
            (name.isEmpty() ? QString() : excerpt(name) + u'\n') +
            tr("%n scene(s), last changed %1", nullptr, static_cast<int>(lesson.scenes.size()))
                .arg(first.time.toString(u"yyyy-MM-dd HH:mm")),
        {{QMessageBox::Open, recover, tr("Recover")},
         {QMessageBox::Discard, giveUp, tr("Discard it")},
         {QMessageBox::Cancel, {}, tr("Ask next time")}});
}

} // namespace guesswork
