#pragma once

#include <QByteArrayList>

#include <array>

namespace guesswork {

/// The descriptor under which a command finds Launch::rules.
constexpr int rulesDescriptor = 3;

struct Launch {
    QByteArrayList words, environment;
    QByteArray folder;
    std::array<int, 3> streams{};
    /// A byte here ends the command. If it closes without one, Guesswork has died, and the folder
    /// is removed too.
    int lifeline = -1;
    /// Landlock's rules if `filter` is set, else a file for the command to read, or -1.
    int rules = -1;
    QByteArray filter;
};

/// Starts a keeper: a process that starts the command, outlives it, and ends all that it left
/// behind. It exits with the command's status, or 128 and its signal. Returns its id, or -1.
int startKeeper(const Launch& launch);

} // namespace guesswork
