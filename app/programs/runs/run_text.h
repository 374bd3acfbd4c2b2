#pragma once

#include "game/scene.h"
#include "programs/runs/program_run.h"

namespace guesswork {

/// The sentence for the beat on show, of a shown program that has been run.
QString narrateRun(const Scene& scene);

/// A target or a secret, and a guess, as the shown program's game writes them.
QString targetText(const ProgramRun& run, Value target);
/// What the shown case answers to a look.
Answer answerTo(const ProgramRun& run, Value look);

} // namespace guesswork
