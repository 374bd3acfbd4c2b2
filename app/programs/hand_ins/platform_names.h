#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace guesswork {

/// What the name of a file or folder in a download from Moodle, Canvas or Blackboard tells.
struct PlatformName {
    QString student;
    QString id; ///< tells two students of one name apart
    /// What the student called it. Empty for a folder of theirs, or for Blackboard's receipt.
    QString ownName;
    QString attempt; ///< Blackboard keeps each
};

/// For each name of one folder; empty where no platform made it.
std::vector<std::optional<PlatformName>> readPlatformNames(const QStringList& names);

} // namespace guesswork
