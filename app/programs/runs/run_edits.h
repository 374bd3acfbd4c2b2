#pragma once

#include "game/scene.h"
#include "programs/judging/assignment.h"
#include "programs/runs/program_run.h"

// A program as the window shows it, and the changes of scene that move between its cases.
namespace guesswork {

/// The opening scene of the game that the shown program plays, at the shown length.
std::optional<Scene> gameOf(const ProgramRun& run);
/// Whether the shown program's looks or guesses can be drawn on a line. Needs a program.
bool looksAlongALine(const ProgramRun& run);
/// The task that a lesson's program was judged at.
Assignment assignmentOf(const JudgedProgram& program);

/// The beat to draw. A question's run stops short of its outcome until the answer is shown.
Count beatOnShow(const Scene& scene);

/// Goes to the Programs page, and to the end of the run. It keeps the case where it can.
void showProgram(Scene& scene, JudgedProgramPtr program);
/// The same, but it prefers a case that shows the fault.
void showFailure(Scene& scene, JudgedProgramPtr program);
void showCase(Scene& scene, Case tried, Count beat = finalBeat);
/// Gives the case on show its lines. A run that stood at its end still does.
void showTrace(Scene& scene, Trace trace);
/// After the last comes the first. Empty if there is none.
std::optional<Case> nextFailure(const ProgramRun& run);
/// Stays at the same place in the run.
void changeStride(Scene& scene, bool byLine);

/// Puts the shown program beside the game's default strategy on the Compare page.
void raceProgram(Scene& scene);
bool isFitToRace(const ProgramRun& run);

} // namespace guesswork
