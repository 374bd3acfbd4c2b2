#pragma once

#include "programs/judging/judgement.h"

// Results as translated plain text. They quote programs, so they must never be shown as markup.
namespace guesswork {

QString verdictTitle(Verdict verdict);
/// Why the program got its verdict, with its first failure. It names no option.
QString judgementText(const Judgement& judgement);
/// How a case failed, without saying which it is.
QString outcomeText(const CaseResult& result);

} // namespace guesswork
