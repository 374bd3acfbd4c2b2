#pragma once

#include "cli/call.h"
#include "cli/console.h"
#include "state/scene.h"

// The subcommands that print. Each returns its whole output, and throws Failure or Error.
namespace guesswork {

struct Commission {
    const Call& call;
    const Scene& scene;
    const Console& console;
    Task task;
};

QByteArray playReport(const Commission& commission);
QByteArray analysisReport(const Commission& commission);
QByteArray entropyReport(const Commission& commission);
QByteArray treeReport(const Commission& commission);
QByteArray simulationReport(const Commission& commission);
QByteArray comparisonReport(const Commission& commission);

} // namespace guesswork
