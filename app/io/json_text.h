#pragma once

#include "guesswork/setup.h"

#include <QJsonValue>

namespace guesswork {

/// Any value on one line.
QByteArray jsonText(const QJsonValue& value);
/// A number, or a code as a string.
QJsonValue valueJson(const Setup& setup, Value value);

} // namespace guesswork
