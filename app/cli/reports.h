#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/game_ui.h"

// The subcommands that print. Each returns its whole output, and throws Failure or Error.
namespace guesswork {

QByteArray playReport(const CommandInput& input);
QByteArray analysisReport(const CommandInput& input);
QByteArray entropyReport(const CommandInput& input);
QByteArray treeReport(const CommandInput& input);
QByteArray simulationReport(const CommandInput& input);
QByteArray comparisonReport(const CommandInput& input);
QByteArray renderReport(const CommandInput& input);

} // namespace guesswork
