#include "programs/python.h"

#include "base/failure.h"

#include <QCoreApplication>

namespace guesswork {

Python findPython(const QString& /*named*/, const Task& /*task*/) {
    throw Failure(Failure::Kind::BadCall, whyNothingRuns());
}

QString whyNothingRuns() {
    return QCoreApplication::translate(
        "Programs", "A browser cannot run programs. Use Guesswork for Windows or Linux for that.");
}

} // namespace guesswork
