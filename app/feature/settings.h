#pragma once

#include "game/scene.h"
#include "widgets/theme.h"

#include <QStringList>

#include <set>

namespace guesswork {

/// What is kept from one start to the next. A missing or damaged value reads as its default.
struct Settings {
    static constexpr double leastScale = 0.7;
    static constexpr double mostScale = 1.6;
    static constexpr qsizetype mostRecentFiles = 8;

    Theme theme = Theme::Light;
    QString language; ///< the system's if empty
    double textScale = 1;
    bool motion = true;
    bool beginner = false;
    std::set<PanelId> hiddenPanels;
    QStringList recentFiles;
    QByteArray geometry;
    QString python; ///< runs students' programs; the one on the PATH if empty
    bool operator==(const Settings&) const = default;

    static Settings load();
    /// Throws Failure, and then leaves the stored settings as they were.
    void save() const;
};

} // namespace guesswork
