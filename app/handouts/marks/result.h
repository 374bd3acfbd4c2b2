#pragma once

#include "guesswork/task.h"
#include "lessons/marks/mark_table.h"

// The result that a student hands in. resources/homework/result.js writes it, as in
//     Guesswork: Anna, 2/3, GW2-XXXXX-XXXXX-XXXXX-XXXXX-XXXXX-XXXXX
// Only the code counts. It is in Crockford's base 32, five bits to a symbol, highest first: the
// page's number (25 bits), the lesson's fingerprint (24), the number of questions (10) and of the
// name's bytes (8), each question's TryOutcome (2), the name in UTF-8, zeros to fill the group, and
// a group that checks the rest. A code marked GW1 is the same without the page's number. Results
// that are handed in must stay readable, so another layout needs another mark.
namespace guesswork {

struct FoundResult {
    Count line = 0;
    std::optional<HomeworkResult> result; ///< empty if it is damaged
    QString name; ///< for a damaged one, the name before its code, or else the start of its line
};

constexpr Count mostResults = 10'000;

/// Every result in any text, whole or damaged, in order. Throws Failure past mostResults.
std::vector<FoundResult> findResults(const QString& text, const Task& task = {});

} // namespace guesswork
