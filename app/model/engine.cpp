#include "model/engine.h"

#include "game/program_rival.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

std::vector<std::string> contenderNames(const Scene& scene) {
    return scene.page == Page::Compare ? scene.rivals : std::vector{scene.strategy};
}

bool needSameEngine(const Scene& one, const Scene& other) {
    return one.setup == other.setup && contenderNames(one) == contenderNames(other) &&
           one.ownTree == other.ownTree && one.ownTreeCountsUp == other.ownTreeCountsUp &&
           (!racesProgram(one) || one.watch.program == other.watch.program);
}

EnginePtr buildEngine(const Scene& scene, const EnginePtr& previous, const Task& task) {
    auto engine = std::make_shared<Engine>();
    const bool sameGame = previous && previous->setup() == scene.setup;
    engine->game = sameGame ? previous->game : makeGame(scene.setup, task);

    engine->ui = scene.game;
    const auto yardstick = scene.game->study.yardstick(scene);
    std::map<std::string_view, StrategyPtr> made;
    if (sameGame) {
        for (const Contender& contender : previous->contenders)
            if (!contender.info->byHand)
                made[contender.info->name] = contender.strategy;
        if (yardstick)
            made.try_emplace(*yardstick, previous->best);
    }
    const auto strategyOf = [&](const StrategyInfo& info) {
        StrategyPtr& strategy = made[info.name];
        if (!strategy && info.name == programRival)
            strategy = makeProgramRival(scene, engine->game);
        if (!strategy)
            strategy = info.byHand ? info.byHand->make(scene)
                                   : makeStrategy(engine->game, info.name, task);
        engine->holdsTable = engine->holdsTable || info.holdsTable;
        return strategy;
    };
    std::vector<StrategyPtr> strategies;
    for (const std::string& name : contenderNames(scene)) {
        const StrategyInfo& info = scene.game->strategy(name);
        strategies.push_back(strategyOf(info));
        engine->contenders.push_back(
            {&info, strategies.back(),
             endsInDoubt(scene.setup.game) ? nullptr : adversary(engine->game, strategies.back())});
    }
    if (yardstick)
        engine->best = strategyOf(scene.game->strategy(*yardstick));
    engine->simulator = std::make_shared<Simulator>(engine->game, std::move(strategies));
    return engine;
}

} // namespace guesswork
