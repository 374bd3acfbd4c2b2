#pragma once

#include <QString>

namespace guesswork {

/// Bad input, a bad file or a failed write, as a translated sentence with the cause and the way
/// out.
class Failure : public std::runtime_error {
public:
    /// The values are the program's exit codes.
    enum class Kind { BadData = 1, BadCall = 2 };

    Failure(Kind kind, const QString& message)
        : std::runtime_error(message.toStdString()), kind_(kind) {}

    Kind kind() const { return kind_; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    Kind kind_;
};

/// Throws a Failure: what was typed or asked for is wrong, or else what was read.
[[noreturn]] void refuseCall(const QString& message);
[[noreturn]] void refuseData(const QString& message);

/// Whatever some work threw, with its type, until it is put into words.
struct Fault {
    std::exception_ptr thrown;

    /// The core's errors are better told by describe(), which knows the game.
    QString message() const;
};

} // namespace guesswork
