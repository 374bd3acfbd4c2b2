#include "base/stored_settings.h"

#include "base/shelf.h"

namespace guesswork {

// QSettings would here read its values only later, and cannot tell whether it has written them.
QVariantMap readStoredSettings() {
    return shelf::read("settings").toVariantMap();
}

void writeStoredSettings(const QVariantMap& values) {
    shelf::write("settings", QJsonObject::fromVariantMap(values));
}

} // namespace guesswork
