#pragma once

#include "base/job.h"
#include "base/language.h"
#include "lessons/lesson_player.h"
#include "lessons/recovery/recovery_copy.h"

#include <QThreadPool>
#include <QTimer>

namespace guesswork {

/// Keeps a recovery copy of the open lesson while it has unsaved work, and offers the copies of
/// windows that never closed.
class LessonRecovery : public QObject {
    Q_OBJECT

public:
    using Restore = std::function<void(const RecoveryCopy::Content&)>;

    LessonRecovery(QWidget& window, const LessonPlayer& lessons, const FileVersion& origin,
                   const Language& language);
    ~LessonRecovery() override;

    /// `restore` must open the lesson as unsaved work.
    void offer(AttachmentReader readAttachment, Restore restore);
    /// Removes the copy, for work that the user gives up.
    void discard();
    bool isBusy() const { return finder_.isRunning() || disk_.activeThreadCount() > 0; }

signals:
    void failed(const QString& message);

private:
    struct Found {
        std::shared_ptr<RecoveryCopy> copy;
        RecoveryCopy::Content content;
        QDateTime time;
    };

    void follow();
    void keep();
    void offerFirst(std::vector<Found> found, const Restore& restore);

    QWidget& window_;
    const LessonPlayer& lessons_;
    const FileVersion& origin_;
    const Language& language_;
    std::shared_ptr<RecoveryCopy> copy_; ///< null while there is nothing to keep
    std::optional<LessonPlayer::Revision> kept_;
    bool failing_ = false; ///< used only by `disk_`
    QTimer due_;
    Job finder_;
    /// One thread, so that a removal never overtakes a write. It stands last, so that its work ends
    /// before the other members do.
    QThreadPool disk_;
};

} // namespace guesswork
