#pragma once

#include "programs/confinement/sandbox.h"

#include <QByteArray>

// What keeps a program in on Linux: bubblewrap or Landlock for files, and seccomp for the rest.
namespace guesswork {

/// Where bubblewrap shows a sandbox's folder.
inline constexpr QLatin1String folderInBubblewrap("/tmp");

/// The system's software, the command's installation and what else it may read.
QStringList readablePaths(const Command& command);

/// They go before the command's. Bubblewrap reads the system call filter from `filterDescriptor`.
QStringList bubblewrapWords(Sandbox& sandbox, const Command& command, int filterDescriptor);

/// 0 if the kernel has none, and then errno says why.
int landlockVersion();
/// A new descriptor, or -1.
int landlockRules(const Sandbox& sandbox, const Command& command);
/// For good, and for all that this process starts. Safe between fork and exec.
bool enterLandlock(int rules, const QByteArray& filter);

/// A seccomp program. Empty if it cannot be made.
QByteArray systemCallFilter(Confinement::Kind kind);

} // namespace guesswork
