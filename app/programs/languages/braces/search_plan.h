#pragma once

#include "programs/languages/braces/stand_ins.h"
#include "programs/languages/language.h"

namespace guesswork::braces {

/// What a call gives to one parameter.
enum class Role { Items, Target, Zero, Middle, Last, Length, LastItem, End, Order };

/// As a call is reported, and as the drivers know it: "items", "length - 1".
QString textOf(Role role);

struct PlannedCall {
    const Function* function = nullptr;
    ListType list;
    std::vector<Role> roles; ///< parameters after these keep their default values
};

struct SearchPlan {
    std::vector<Search> searches;
    std::vector<PlannedCall> calls; ///< of all the searches, in order
    Edits edits;                    ///< with the stand-ins
};

/// Works out how to call each search, or only the `given` call. Throws ProgramFault if there is a
/// search but no fair way to try it.
SearchPlan planSearches(const Outline& outline, const StandIns& standIns, const QString& given);

} // namespace guesswork::braces
