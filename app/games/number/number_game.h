#pragma once

#include "game/game_ui.h"

namespace guesswork {

const GameUi& numberGame();

} // namespace guesswork
