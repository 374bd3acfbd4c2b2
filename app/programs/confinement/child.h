#pragma once

#include "programs/confinement/sandbox.h"

#include <chrono>
#include <optional>

namespace guesswork {

/// C holds back what it prints into a pipe, but not what it prints to a terminal.
enum class Outlet { Pipe, Terminal };

/// A command and all that it starts, as each system runs them. They end with this object, and with
/// Guesswork. Process adds the limits.
class Child {
public:
    /// Throws Failure if the system has no room for another process.
    Child(Sandbox& sandbox, const Command& command, Outlet outlet);
    ~Child();

    /// Never waits.
    void write(const QByteArray& bytes);
    void closeInput();

    struct Printed {
        QByteArray output, errors;
        bool isEmpty() const { return output.isEmpty() && errors.isEmpty(); }
    };
    /// Returns as soon as it has printed or ended.
    Printed read(std::chrono::microseconds patience);

    /// Empty while it runs, and an empty text if it ended well.
    std::optional<QString> ending();

    enum class Activity {
        Busy, ///< it runs, or would on an idle computer
        Sleeping,
        Reading, ///< from its input, where nothing is left
        Waiting, ///< for input or for something else
    };
    Activity activity() const;

    struct Usage {
        double seconds = 0; ///< of processor time
        qint64 bytes = 0;
        qsizetype processes = 0;
    };
    Usage usage() const;

private:
    struct Handles;

    std::unique_ptr<Handles> handles_;
};

} // namespace guesswork
