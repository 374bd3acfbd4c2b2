#pragma once

#include <QStringList>

namespace guesswork {

/// In a terminal's columns, where a Chinese character takes two.
qsizetype displayWidth(const QString& text);

/// Lines up the rows. `alignment` has an 'l' or an 'r' for each column.
QString tableText(const QList<QStringList>& rows, const char* alignment);

/// `share` of a full-length bar.
QString barText(double share);

} // namespace guesswork
