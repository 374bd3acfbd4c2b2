#include "game/scene.h"

#include "game/game_ui.h"
#include "shared/referee.h"

#include <algorithm>

namespace guesswork {

Play::Play(const GameUi& ui)
    : game(&ui), setup(ui.usual), strategy(ui.strategies.front().name), rivals(ui.rivals) {}

const StrategyInfo* Play::findStrategy(std::string_view name) const {
    return attachment && name == attachedRival ? attachment->rival(*this)
                                               : game->findStrategy(name);
}

bool racesAttachment(const Scene& scene) {
    return scene.view.page == Page::Compare &&
           std::ranges::count(scene.play.rivals, attachedRival) > 0;
}

void validateChoice(const GameUi& game, const Setup& setup, const std::string& strategy) {
    Q_ASSERT(game.usual.game == setup.game);
    const StrategyInfo* info = game.findStrategy(strategy);
    if (!info || !info->byHand) {
        validate(setup, strategy);
        return;
    }
    validate(setup);
    if (const Count most = info->byHand->mostSecrets; setup.range.size() > most)
        throw Error(Problem::TooManyForStrategy, setup.range.size(), {1, most}, strategy);
}

void validate(const Scene& scene) {
    const GameUi& game = *scene.play.game;
    const Setup& setup = scene.play.setup;
    validateChoice(game, setup, scene.play.strategy);
    if (scene.view.page == Page::Compare) {
        for (const std::string& rival : scene.play.rivals)
            if (rival != attachedRival || !scene.play.findStrategy(rival))
                validateChoice(game, setup, rival);
    }
    if (!game.offers(scene.play.responder))
        throw Error(Problem::NoAdversary);
    if (scene.play.secret && !isSecret(setup, *scene.play.secret))
        throw Error(Problem::BadSecret, *scene.play.secret, setup.range);
    for (const GameOption& option : game.options)
        if (option.check)
            option.check(scene);
    for (const Move& move : scene.play.moves) {
        for (const Value guess : {move.guess, move.prediction.value_or(move.guess)}) {
            if (!isGuess(setup, guess))
                throw Error(Problem::BadGuess, guess, setup.range);
        }
    }
}

} // namespace guesswork
