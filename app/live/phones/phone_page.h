#pragma once

#include <QByteArray>
#include <QString>

namespace guesswork::live {

/// One file, with its own words in every language and nothing of any lesson. It speaks `language`
/// until the server has answered. Needs Voices.
QByteArray phonePage(const QString& language);

} // namespace guesswork::live
