#pragma once

#include "programs/languages/braces/sightings.h"

#include <functional>

namespace guesswork::braces {

/// How a program's text names the case that its driver holds.
struct StandIns {
    std::function<QString(const ListType&)> items;
    /// For C's "sizeof list". Empty elsewhere.
    std::function<QString(const ListType&)> wholeArray;
    QString length;
    QString target;
};

/// Where a search takes no list, no length or no target, makes it use the case's in place of its
/// own, and leaves out the statements that would ask for them. False, with some edits made, if the
/// search could then fail through no fault of its own.
bool putInStandIns(const Outline& outline, const Sighting& search, const ListType& list,
                   const StandIns& standIns, Edits& edits);

} // namespace guesswork::braces
