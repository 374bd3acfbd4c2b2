#pragma once

#include "programs/hand_ins/hand_ins.h"
#include "programs/judging/judgement.h"

namespace guesswork {

/// Whether the first file imports, includes or names the second.
bool usesFile(const NamedBytes& user, const QString& usedName);

/// Which programs only serve or demonstrate another of the same student, and so get no verdict.
/// There is a judgement for each program, null if it has not been run.
std::vector<bool> findHelpers(const HandIns& handIns,
                              const std::vector<const Judgement*>& judgements);

} // namespace guesswork
