#include "programs/confinement/confinement.h"

#include "base/text.h"

namespace guesswork {

Confinement findConfinement(const Task& /*task*/) {
    return {.whyNot = Text::tr("Guesswork cannot confine programs on Windows. It can on Linux.")};
}

QString whyNothingRuns() {
    return {};
}

} // namespace guesswork
