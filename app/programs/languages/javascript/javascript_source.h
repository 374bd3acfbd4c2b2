#pragma once

#include "programs/languages/braces/outline.h"

namespace guesswork::braces {

/// Turns `import` into `require`, and `export` into `exports`, since only a script can be loaded
/// afresh. Gives the statement that must follow the text.
QString turnIntoScript(const Outline& outline, Edits& edits);
/// Keeps the top level's definitions, and of its variables those that a function names.
void leaveOutDemonstration(const Outline& outline, Edits& edits);

} // namespace guesswork::braces
