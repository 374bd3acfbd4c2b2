#pragma once

#include "programs/hand_ins/program.h"
#include "programs/judging/assignment.h"
#include "programs/judging/judgement.h"

// Results as translated plain text. They quote programs, so they must never be shown as markup.
namespace guesswork {

QString verdictTitle(Verdict verdict);
/// Why the program got its verdict, with the first failure and any way out.
QString judgementText(const Judgement& judgement, const Assignment& assignment);
inline QString judgementText(const Judgement& judgement) {
    return judgementText(judgement, {judgement.game});
}
/// How a case failed, without saying which it is.
QString outcomeText(const CaseResult& result);
QString caseText(const CaseResult& result, const Assignment& assignment);

/// A row for each program.
QByteArray marksCsv(const std::vector<Program>& programs, const std::vector<Judgement>& judgements,
                    const Assignment& assignment);

} // namespace guesswork
