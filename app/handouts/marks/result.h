#pragma once

#include "game/scene.h"
#include "guesswork/task.h"

#include <optional>
#include <vector>

// The result that a student hands in. resources/homework/result.js writes it, as in
//     Guesswork: Anna, 2/3, GW1-XXXXX-XXXXX-XXXXX-XXXXX-XXXXX
// Only the code counts. It is in Crockford's base 32, five bits to a symbol, highest first: the
// lesson's fingerprint (24 bits), the number of questions (10) and of the name's bytes (8), each
// question's TryOutcome (2), the name in UTF-8, zeros to fill the group, and a group that checks
// the rest. Results that are handed in must stay readable: another layout needs another mark than
// GW1.
namespace guesswork {

enum class TryOutcome { Unanswered, Right, RightLater, Wrong };

struct HomeworkResult {
    quint32 fingerprint = 0;
    std::vector<TryOutcome> outcomes;
    QString name;

    /// At the first try.
    Count right() const;
};

struct FoundResult {
    Count line = 0;
    std::optional<HomeworkResult> result; ///< empty if it is damaged
    QString name; ///< for a damaged one, the name before its code, or else the start of its line
};

constexpr Count mostResults = 10'000;

/// Of what the questions ask. Their wording, their pictures and the other scenes play no part,
/// except for the choices of a question that the core does not work out.
quint32 questionsFingerprint(const Lesson& lesson);

/// Every result in any text, whole or damaged, in order. Throws Failure past mostResults.
std::vector<FoundResult> findResults(const QString& text, const Task& task = {});

} // namespace guesswork
