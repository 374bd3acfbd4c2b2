#pragma once

#include "programs/languages/braces/outline.h"

namespace guesswork::braces {

/// What a language calls its driver's probes, and how it wraps a function's body in them.
struct ProbeNames {
    QString prefix; ///< before line(), set() and test()
    QString enter;
    QString leave;
};

/// Makes a program tell its driver each line that it runs, each comparison that decides an `if` or
/// a loop, and each value that it gives to a variable. It comes after all replacements.
void addLineProbes(const Outline& outline, const ProbeNames& names, Edits& edits);

} // namespace guesswork::braces
