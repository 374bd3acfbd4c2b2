#pragma once

#include "programs/languages/braces/list_uses.h"

namespace guesswork::braces {

/// A function that seems to search a list for a target. Either may be a variable that it does not
/// take.
struct Sighting {
    const Function* function = nullptr;
    QString list; ///< empty if it cannot be told
    QString target;
    bool evident = false; ///< see Search::evident
    QStringList uses;     ///< the searches that it calls
};

/// The place of a parameter, or -1.
int placeOf(const Function& function, const QString& parameter);
/// The arguments of each call of a function in the span.
std::vector<std::vector<Span>> callsOf(const Tokens& tokens, const Function& function, Span span);

/// The functions that take a target. If there are none, those that search for one of their own, as
/// a `main` does that is the whole program.
std::vector<Sighting> findSightings(const Outline& outline);

} // namespace guesswork::braces
