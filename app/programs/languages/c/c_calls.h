#pragma once

#include "programs/languages/braces/search_plan.h"

namespace guesswork::braces {

StandIns cStandIns();
/// The function guesswork_call(), which makes each planned call by its number. It goes after the
/// program's own text.
QString cCalls(const Outline& outline, const std::vector<PlannedCall>& calls);
/// Makes a function fail where it ends without the value that it returns elsewhere.
void addMissingReturnProbes(const Outline& outline, const std::vector<PlannedCall>& calls,
                            Edits& edits);

} // namespace guesswork::braces
