#pragma once

#include "programs/judging/judgement.h"

#include <QRegularExpression>

namespace guesswork {

/// What a search says in words, returned or printed.
struct Statement {
    QString line; ///< the one that gives the result, among those that show its work
    bool denies = false;
    bool affirms = false; ///< in so many words, as "found" does
    std::optional<Value> position;
    bool namesPosition = false; ///< the number is called one, or stands alone
};

/// `found`, unless empty, says exactly which text means present.
Statement readStatement(const QString& text, const Case& tried, const QRegularExpression& found);

} // namespace guesswork
