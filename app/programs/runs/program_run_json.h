#pragma once

#include "base/json_field.h"
#include "game/scene.h"
#include "programs/runs/program_run.h"

// The "program" of a lesson's scene: text and results, and nothing that says how to run it.
namespace guesswork {

/// The longest list whose cases a lesson keeps, unless the scene needs more.
constexpr int longestListKept = 10;

/// Whether the program's task has that case.
bool isCase(const JudgedProgram& program, const Case& tried);

/// Needs a program, and for one that plays, a scene of its game.
QByteArray programRunJson(const Scene& scene);
/// The scene has its setup. Throws Failure, naming the key at fault.
AttachmentPtr programRunFromJson(const JsonField& json, const Scene& scene);

} // namespace guesswork
