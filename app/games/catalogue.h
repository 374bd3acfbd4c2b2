#pragma once

#include "game/game_ui.h"

#include <span>

namespace guesswork {

/// Every game, the one that the window opens with first.
std::span<const GameUi* const> allGames();
const GameUi& firstGame();
/// The game that students' search functions play.
const GameUi& searchedGame();
/// A setup of any game, with the strategies that the game opens with.
Scene openingScene(const Setup& setup = firstGame().usual);
/// In any letter case; null if there is none.
const GameUi* gameNamed(const QString& name);
QStringList gameNames();

/// The options of all games, each name once; `preferred` has the say on those that it shares.
std::vector<const GameOption*> allOptions(const GameUi& preferred = firstGame());
/// The own panels of all games, each once.
std::vector<const OwnPanel*> allOwnPanels();
/// The panels that can stand in place of the charts.
std::vector<PanelId> tabPanels();
std::vector<PanelId> allPanels();

/// Makes the class's picks the odds of a range, and may race their best tree against bisection.
void usePicks(Scene& scene, Range range, std::vector<double> weights, bool race);

} // namespace guesswork
