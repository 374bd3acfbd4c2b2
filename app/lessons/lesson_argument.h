#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/scene.h"

namespace guesswork {

/// The lesson that the call names first. Tells what is doubtful in it, and throws Failure.
Lesson lessonOf(const Call& call, const Console& console);

} // namespace guesswork
