#pragma once

#include "cli/call.h"
#include "cli/console.h"
#include "state/scene.h"

// The subcommands that print. Each returns its whole output, and throws Failure or Error.
namespace guesswork {

struct Job {
    const Call& call;
    const Scene& scene;
    const Console& console;
    Task task;
};

QByteArray playReport(const Job& job);
QByteArray analysisReport(const Job& job);
QByteArray entropyReport(const Job& job);
QByteArray treeReport(const Job& job);
QByteArray simulationReport(const Job& job);
QByteArray comparisonReport(const Job& job);

} // namespace guesswork
