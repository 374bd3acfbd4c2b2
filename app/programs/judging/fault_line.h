#pragma once

#include "programs/judging/judgement.h"

namespace guesswork {

/// Sets `cut` and `repeatsFrom`, and the result's line to the one at fault where the steps show it.
/// An endless run then ends on that line. Returns the variable that it fails to move, if any.
QString findFaultLine(Trace& trace);

/// Gives a judgement the line at fault of its first failure, whose steps these are. Its other cases
/// keep only the line of an error, since where a run returned or was stopped is no clue.
void blameFaultLine(Judgement& judgement, std::vector<TraceStep> steps);

} // namespace guesswork
