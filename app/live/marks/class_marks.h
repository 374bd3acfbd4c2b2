#pragma once

#include "feature/extension.h"
#include "lessons/marks/mark_table.h"

#include <QThreadPool>

namespace guesswork::live {

class LiveClass;
class MarksCopy;

/// A row to each student, and a column to each checked question that a phone has answered. Without
/// such a question it is empty.
MarkTable marksOf(const LiveClass& live);

/// Saves a class's marks as the homework's are saved, and until then keeps a copy against a crash.
class ClassMarks : public QObject {
    Q_OBJECT

public:
    ClassMarks(const Host& host, const LiveClass& live);
    ~ClassMarks() override;

    bool areUnsaved() const;
    bool isBusy() const { return due_.isActive() || finder_.isRunning(); }
    void save(const std::function<void()>& then = {});
    /// Runs `then` at once if the marks are saved, else after they are saved or discarded.
    void whenSafe(const std::function<void()>& then);
    /// Offers to save those that an earlier run has left behind.
    void offerRecovery();

signals:
    void changed();
    void failed(const QString& message);

private:
    /// Empty if there is nothing to save.
    QByteArray unsavedCsv(const MarkTable& table) const;
    /// Keeps or removes the copy, as the marks now stand.
    void keep();
    void offer(std::vector<std::shared_ptr<MarksCopy>> copies);

    const Host& host_;
    const LiveClass& live_;
    // Both as CSV.
    QByteArray saved_;
    QByteArray kept_;
    std::shared_ptr<MarksCopy> copy_;
    bool failing_ = false; ///< only for the disk's thread
    QTimer due_;
    Job finder_;
    QThreadPool disk_;
};

} // namespace guesswork::live
