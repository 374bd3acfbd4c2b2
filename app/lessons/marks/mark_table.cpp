#include "lessons/marks/mark_table.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork {

Count HomeworkResult::right() const {
    return std::ranges::count(outcomes, TryOutcome::Right);
}

QString plainName(QString name) {
    static const QRegularExpression steering(
        QStringLiteral(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])"));
    return name.replace(steering, QStringLiteral(" ")).simplified();
}

} // namespace guesswork
