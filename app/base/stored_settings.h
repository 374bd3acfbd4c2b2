#pragma once

#include <QVariantMap>

// Where the settings are kept from one start to the next.
namespace guesswork {

QVariantMap readStoredSettings();
/// Throws Failure with the cause, and then leaves what is stored as it was.
void writeStoredSettings(const QVariantMap& values);

} // namespace guesswork
