#include "feature/settings.h"

#include "base/failure.h"
#include "base/language.h"
#include "base/stored_settings.h"
#include "games/catalogue.h"
#include "widgets/theme_names.h"

#include <QCoreApplication>

namespace guesswork {

Settings Settings::load() {
    const QVariantMap stored = readStoredSettings();
    Settings settings;
    settings.theme =
        valueNamed(themeNames, stored.value("theme").toString()).value_or(Theme::Light);
    if (const QString code = stored.value("language").toString(); Language::codes().contains(code))
        settings.language = code;
    if (const double scale = stored.value("textScale").toDouble();
        scale >= leastScale && scale <= mostScale)
        settings.textScale = scale;
    settings.motion = stored.value("motion", true).toBool();
    settings.beginner = stored.value("beginner").toBool();
    for (const QString& name : stored.value("hiddenPanels").toStringList())
        for (const PanelId panel : allPanels())
            if (name.compare(nameOf(panel), Qt::CaseInsensitive) == 0)
                settings.hiddenPanels.insert(panel);
    settings.recentFiles = stored.value("recentFiles").toStringList().mid(0, mostRecentFiles);
    settings.geometry = stored.value("geometry").toByteArray();
    settings.python = stored.value("python").toString();
    return settings;
}

void Settings::save() const {
    QStringList hidden;
    for (const PanelId panel : hiddenPanels)
        hidden << nameOf(panel);
    try {
        writeStoredSettings({{"theme", QString(nameOf(themeNames, theme))},
                             {"language", language},
                             {"textScale", textScale},
                             {"motion", motion},
                             {"beginner", beginner},
                             {"hiddenPanels", hidden},
                             {"recentFiles", recentFiles},
                             {"geometry", geometry},
                             {"python", python}});
    } catch (const Failure& failure) {
        refuseData(
            QCoreApplication::translate("Settings", "The settings cannot be kept for next time. %1")
                .arg(failure.message()));
    }
}

} // namespace guesswork
