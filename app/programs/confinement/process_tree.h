#pragma once

#include "programs/confinement/child.h"

// What Linux's /proc tells of all the processes below one.
namespace guesswork {

Child::Usage usageBelow(int keeper);
Child::Activity activityBelow(int keeper);

} // namespace guesswork
