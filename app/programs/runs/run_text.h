#pragma once

#include "programs/runs/program_run.h"

namespace guesswork {

/// The sentence for the beat on show, of a shown program that has been run.
QString narrateRun(const Scene& scene);
/// What happens at one beat of a case that was run: the setting, a step, or the outcome.
QString beatText(const ProgramRun& run, Count beat);

/// The call that was made, or the words that were typed as answers. Empty if neither is known.
QString howItWasRun(const Judgement& judgement);
/// The dialogue that was tried, a line to each part.
std::vector<Utterance> dialogueLines(const Judgement& judgement);

/// A target or a secret, and a guess, as the shown program's game writes them.
QString targetText(const ProgramRun& run, Value target);
/// What the shown case answers to a look.
Answer answerTo(const ProgramRun& run, Value look);

} // namespace guesswork
