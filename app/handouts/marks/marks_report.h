#pragma once

#include "command/call.h"
#include "command/console.h"
#include "game/game_ui.h"

namespace guesswork {

QByteArray marksReport(const CommandInput& input);

} // namespace guesswork
