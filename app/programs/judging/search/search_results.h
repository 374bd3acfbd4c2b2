#pragma once

#include "programs/judging/judgement.h"
#include "programs/languages/driver.h"

namespace guesswork {

/// What a driver reported for one case.
struct SearchOutcome {
    Case tried;
    Driver::Reply reply;

    QJsonValue result() const { return reply.report[u"result"]; }
    bool returnsSomething() const { return !result().isNull() && !result().isUndefined(); }
};

/// Decides which are right. One search gives its results in one way, so they are read together.
/// `found` is the pattern of --found.
std::vector<CaseResult> readResults(const std::vector<SearchOutcome>& outcomes,
                                    const QString& found);

} // namespace guesswork
