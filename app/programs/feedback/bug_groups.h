#pragma once

#include "programs/judging/judgement.h"

namespace guesswork {

/// Programs that behave alike: all right, or all with the same bug.
struct BugGroup {
    Verdict verdict = Verdict::Correct;
    QString title;                    ///< "9 never move low"
    std::vector<std::size_t> members; ///< indexes of the judgements
};

/// By verdict, and then the largest first. Null judgements are left out. A bug is told from what
/// the program did, so it is the same in every language.
std::vector<BugGroup> groupByBug(const std::vector<const Judgement*>& judgements);

} // namespace guesswork
