#include "programs/languages/python/python.h"

#include "base/failure.h"
#include "programs/confinement/confinement.h"

namespace guesswork {

Python findPython(const QString& /*named*/, const Task& /*task*/) {
    refuseCall(whyNothingRuns());
}

} // namespace guesswork
