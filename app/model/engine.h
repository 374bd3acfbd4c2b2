#pragma once

#include "game/game_ui.h"
#include "guesswork/play.h"

namespace guesswork {

class RepeatedGames;

struct Contender {
    const StrategyInfo* info;
    StrategyPtr strategy;
    AnswererPtr adversary; ///< null in a game that has none
};

/// A scene's game and strategies, ready to play. Immutable, so jobs share it freely.
struct Engine {
    const GameUi* ui = nullptr;
    GamePtr game;
    std::vector<Contender> contenders; ///< one on the Play page, the rivals on the Compare page
    StrategyPtr best;                  ///< the game's yardstick, if it names one
    std::shared_ptr<const RepeatedGames> simulator;

    bool holdsTable = false; ///< as StrategyInfo::holdsTable, of any of these

    const Setup& setup() const { return game->setup(); }

    /// That of the Play page.
    const Strategy& strategy() const { return *contenders.front().strategy; }
};

using EnginePtr = std::shared_ptr<const Engine>;

std::vector<std::string> contenderNames(const Scene& scene);
/// Whether rivals race against the adversary, in their repeated games too.
bool racesAdversary(const Scene& scene);
bool needSameEngine(const Scene& one, const Scene& other);

/// Keeps what it can of the previous engine, which may be null.
EnginePtr buildEngine(const Scene& scene, const EnginePtr& previous, const Task& task);

} // namespace guesswork
