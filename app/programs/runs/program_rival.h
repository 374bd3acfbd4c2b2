#pragma once

#include "game/strategy_info.h"

// The shown program as a rival on the Compare page, made from the guesses that it was seen to
// make.
namespace guesswork {

const StrategyInfo& programRivalInfo();

/// Whether a program that prints guesses and reads answers can play it.
bool suitsConsoles(const GameUi& game);

/// Whether the shown program is always right, leaves nothing to chance, and was run on every
/// secret of the scene's game.
bool canRaceProgram(const Play& play);

} // namespace guesswork
