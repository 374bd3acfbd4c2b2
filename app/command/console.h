#pragma once

#include "guesswork/task.h"

#include <QString>

#include <chrono>
#include <iosfwd>
#include <mutex>

namespace guesswork {

struct Console {
    std::ostream& out;
    std::ostream& err;
    bool showsProgress = false;

    /// Throws Failure if the bytes cannot be written.
    void print(const QByteArray& bytes) const;
    /// One line on standard error, under the program's name.
    void tell(const QString& message) const;
};

/// Shows how far slow work has come, on a line that is wiped when it ends.
class ProgressLine {
public:
    explicit ProgressLine(const Console& console,
                          std::chrono::milliseconds quietFor = std::chrono::milliseconds(500));
    ~ProgressLine();

    Task task();
    /// `line` is asked for only when it is time for another.
    void show(const std::function<QString()>& line);

private:
    const Console& console_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point due_;
    qsizetype width_ = 0;
};

} // namespace guesswork
