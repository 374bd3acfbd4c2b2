#pragma once

#include "cli/call.h"
#include "cli/console.h"
#include "game/scene.h"

namespace guesswork {

/// The lesson that the call names first. Tells what is doubtful in it, and throws Failure.
Lesson lessonOf(const Call& call, const Console& console);

} // namespace guesswork
