#pragma once

#include "cli/reports.h"

namespace guesswork {

QByteArray marksReport(const CommandInput& input);

} // namespace guesswork
