#include "programs/confinement/confinement.h"

#include "base/failure.h"

#include <QCoreApplication>

namespace guesswork {

Confinement findConfinement(const Task& /*task*/) {
    refuseCall(whyNothingRuns());
}

QString whyNothingRuns() {
    return QCoreApplication::translate(
        "Programs", "A browser cannot run programs. Use Guesswork for Windows or Linux for that.");
}

} // namespace guesswork
