#pragma once

#include "programs/hand_ins/program.h"
#include "programs/runs/name_mask.h"
#include "programs/runs/program_run.h"

// A student's program as it may be projected, or stored in a lesson.
namespace guesswork {

/// The code as it was handed in, with plain line ends.
QString codeTextOf(const Program& program);

/// Masks the names that the hand-in gives, and the name of the file.
NameMask maskOf(const Program& program, QStringList givenNames = {});

/// Without its comments, and without the student's name in its code or its results.
JudgedProgramPtr judgedProgramOf(const Program& program, const std::optional<Judgement>& judgement,
                                 const NameMask& mask);

} // namespace guesswork
