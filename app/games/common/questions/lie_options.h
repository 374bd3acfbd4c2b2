#pragma once

#include "game/game_option.h"

// The options of games whose answers may be false.
namespace guesswork {

GameOption lieChanceOption();
GameOption lieAtOption();
/// A chance that was set, with all its digits, so that it reads back the same: "99.999%".
QString exactPercentText(double chance);

} // namespace guesswork
