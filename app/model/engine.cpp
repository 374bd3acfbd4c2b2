#include "model/engine.h"

#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

std::vector<std::string> contenderNames(const Scene& scene) {
    return scene.view.page == Page::Compare ? scene.play.rivals : std::vector{scene.play.strategy};
}

bool needSameEngine(const Scene& one, const Scene& other) {
    return one.play.setup == other.play.setup && contenderNames(one) == contenderNames(other) &&
           one.play.ownTree == other.play.ownTree &&
           one.play.ownTreeCountsUp == other.play.ownTreeCountsUp &&
           (!racesAttachment(one) || one.play.attachment == other.play.attachment);
}

EnginePtr buildEngine(const Scene& scene, const EnginePtr& previous, const Task& task) {
    auto engine = std::make_shared<Engine>();
    const bool sameGame = previous && previous->setup() == scene.play.setup;
    engine->game = sameGame ? previous->game : makeGame(scene.play.setup, task);

    engine->ui = scene.play.game;
    const auto yardstick = scene.play.game->maths.yardstick(scene);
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
        if (!strategy)
            strategy = info.byHand ? info.byHand->make(scene)
                                   : makeStrategy(engine->game, info.name, task);
        engine->holdsTable = engine->holdsTable || info.holdsTable;
        return strategy;
    };
    std::vector<StrategyPtr> strategies;
    for (const std::string& name : contenderNames(scene)) {
        const StrategyInfo& info = *scene.play.findStrategy(name);
        strategies.push_back(strategyOf(info));
        engine->contenders.push_back({&info, strategies.back(),
                                      endsInDoubt(scene.play.setup.game)
                                          ? nullptr
                                          : adversary(engine->game, strategies.back())});
    }
    if (yardstick)
        engine->best = strategyOf(scene.play.game->strategy(*yardstick));
    engine->simulator = std::make_shared<Simulator>(engine->game, std::move(strategies));
    return engine;
}

} // namespace guesswork
