#pragma once

#include <QJsonObject>
#include <QStringList>

// What a browser keeps for the page from one visit to the next. Any thread may call these.
namespace guesswork::shelf {

/// Empty if there is nothing under the key, or it is damaged.
QJsonObject read(const QString& key);
/// Throws Failure, and then leaves what was there.
void write(const QString& key, const QJsonObject& value);
void erase(const QString& key);

/// Tells other tabs that the key is in use, until it is released or this tab ends.
void hold(const QString& key);
void release(const QString& key);
/// The keys that begin so, and that no other tab holds.
QStringList abandoned(const QString& start);

} // namespace guesswork::shelf
