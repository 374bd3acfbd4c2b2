#include "base/stored_settings.h"

#include "base/failure.h"
#include "base/files.h"
#include "base/text.h"

#include <QDir>
#include <QSettings>

namespace guesswork {
namespace {

/// With no room, QSettings puts a cut-off file in place of the good one and reports nothing.
void checkRoom(const QString& path, const QVariantMap& values) {
    // The keys take under 500 bytes, and an escaped character at most 6.
    qsizetype size = 500;
    for (const QVariant& value : values)
        size += 6 * std::max(value.toByteArray().size(), value.toStringList().join(u", ").size());
    QDir().mkpath(QFileInfo(path).path());
    const QString trial = path + ".new";
    writeFile(trial, QByteArray(size, ' '));
    QFile::remove(trial);
}

} // namespace

QVariantMap readStoredSettings() {
    const QSettings stored;
    QVariantMap values;
    for (const QString& key : stored.childKeys())
        values[key] = stored.value(key);
    return values;
}

void writeStoredSettings(const QVariantMap& values) {
    QSettings stored;
    checkRoom(stored.fileName(), values);
    for (const auto& [key, value] : values.asKeyValueRange())
        stored.setValue(key, value);
    stored.sync();
    if (stored.status() == QSettings::AccessError)
        refuseData(Text::tr("Check that you may change “%1”.")
                       .arg(QDir::toNativeSeparators(stored.fileName())));
}

} // namespace guesswork
