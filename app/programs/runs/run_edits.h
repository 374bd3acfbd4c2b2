#pragma once

#include "game/scene.h"
#include "programs/hand_ins/program.h"
#include "programs/runs/program_run.h"

// A program as the window shows it, and the changes of scene that move between its cases.
namespace guesswork {

/// Blanks the comments and the docstring at the top, where a student's name usually stands. The
/// lines keep their numbers.
QString withoutHeader(const QString& code);
JudgedProgramPtr judgedProgramOf(const Program& program, GamePtr game,
                                 std::optional<Judgement> judgement);

/// The opening scene of the game that the shown program plays, at the shown length.
std::optional<Scene> gameOf(const ProgramRun& run);

/// Goes to the Programs page, and to the end of the run. It keeps the case where it can.
void showProgram(Scene& scene, JudgedProgramPtr program);
/// The same, but it prefers a case that fails.
void showFailure(Scene& scene, JudgedProgramPtr program);
void showCase(Scene& scene, Case tried, Count beat = finalBeat);
/// After the last comes the first. Empty if there is none.
std::optional<Case> nextFailure(const ProgramRun& run);
/// Stays at the same place in the run.
void changeStride(Scene& scene, bool byLine);

/// Puts the shown program beside the game's default strategy on the Compare page.
void raceProgram(Scene& scene);
bool isFitToRace(const ProgramRun& run);

} // namespace guesswork
