#include "io/settings.h"

#include "base/failure.h"
#include "base/language.h"
#include "io/files.h"
#include "io/lesson_names.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Settings)
};

[[noreturn]] void refuse(const QString& reason) {
    throw Failure(Failure::Kind::BadData,
                  Text::tr("The settings cannot be kept for next time. %1").arg(reason));
}

/// With no room, QSettings puts a cut-off file in place of the good one and reports nothing.
void checkRoom(const QString& path, qsizetype size) {
    QDir().mkpath(QFileInfo(path).path());
    const QString trial = path + ".new";
    try {
        writeFile(trial, QByteArray(size, ' '));
    } catch (const Failure& failure) {
        refuse(failure.message());
    }
    QFile::remove(trial);
}

} // namespace

constexpr Names<Theme, 3> themeNames{
    {{Theme::Light, "light"}, {Theme::Dark, "dark"}, {Theme::Contrast, "contrast"}}};

Settings Settings::load() {
    const QSettings stored;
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
    QSettings stored;
    // The keys take under 500 bytes, and an escaped character at most 6.
    checkRoom(stored.fileName(),
              500 + 6 * (geometry.size() + python.size() + recentFiles.join(u", ").size()));
    stored.setValue("theme", QString(nameOf(themeNames, theme)));
    stored.setValue("language", language);
    stored.setValue("textScale", textScale);
    stored.setValue("motion", motion);
    stored.setValue("beginner", beginner);
    stored.setValue("hiddenPanels", hidden);
    stored.setValue("recentFiles", recentFiles);
    stored.setValue("geometry", geometry);
    stored.setValue("python", python);
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        refuse(Text::tr("Check that you may change “%1”.")
                   .arg(QDir::toNativeSeparators(stored.fileName())));
}

} // namespace guesswork
