#include "model/engine.h"

#include "model/repeated_games.h"

#include <algorithm>

namespace guesswork {

std::vector<std::string> contenderNames(const Scene& scene) {
    return scene.view.page == Page::Compare ? scene.play.rivals : std::vector{scene.play.strategy};
}

bool racesAdversary(const Scene& scene) {
    return scene.view.page == Page::Compare && scene.play.responder == Responder::Adversary;
}

bool needSameEngine(const Scene& one, const Scene& other) {
    return one.play.setup == other.play.setup && contenderNames(one) == contenderNames(other) &&
           racesAdversary(one) == racesAdversary(other) && one.play.ownTree == other.play.ownTree &&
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

    for (const std::string& name : contenderNames(scene)) {
        const StrategyInfo& info = *scene.play.findStrategy(name);
        const StrategyPtr strategy = strategyOf(info);
        engine->contenders.push_back({&info, strategy,
                                      engine->ui->offers(Responder::Adversary)
                                          ? adversary(engine->game, strategy)
                                          : nullptr});
    }
    if (yardstick)
        engine->best = strategyOf(scene.play.game->strategy(*yardstick));
    engine->simulator =
        std::make_shared<RepeatedGames>(engine->game, engine->contenders, racesAdversary(scene));
    return engine;
}

} // namespace guesswork
