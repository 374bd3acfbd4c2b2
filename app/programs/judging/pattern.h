#pragma once

#include <QRegularExpression>

namespace guesswork {

/// A regular expression that takes any letter case. Its \b and \w know only ASCII, so a word or a
/// number may stand right beside Chinese text.
inline QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

inline QString withoutColours(QString printed) {
    static const QRegularExpression escape(R"(\x1b\[[0-9;?]*[A-Za-z])");
    return printed.remove(escape);
}

/// What texts that differ only in their numbers have in common.
inline QString withoutNumbers(QString text) {
    static const QRegularExpression number(R"(-?\d+(?:\.\d+)?)");
    return text.replace(number, "#").simplified();
}

} // namespace guesswork
