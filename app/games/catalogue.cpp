#include "games/catalogue.h"

#include "games/code/code_game.h"
#include "games/liar/liar_game.h"
#include "games/list/list_game.h"
#include "games/noisy/noisy_game.h"
#include "games/number/number_game.h"
#include "games/pay/pay_game.h"
#include "games/twenty/twenty_game.h"
#include "games/word/word_game.h"
#include "model/scene_edits.h"

#include <algorithm>

namespace guesswork {

std::span<const GameUi* const> allGames() {
    static const std::array games{&numberGame(), &payGame(),    &liarGame(),  &codeGame(),
                                  &listGame(),   &twentyGame(), &noisyGame(), &wordGame()};
    return games;
}

const GameUi& firstGame() {
    return *allGames().front();
}

const GameUi& searchedGame() {
    return listGame();
}

Scene openingScene(const Setup& setup) {
    const auto game = std::ranges::find(allGames(), setup.game,
                                        [](const GameUi* each) { return each->usual.game; });
    Q_ASSERT(game != allGames().end());
    Scene scene(**game);
    scene.play.setup = setup;
    return scene;
}

const GameUi* gameNamed(const QString& name) {
    const qsizetype index = gameNames().indexOf(name.trimmed().toLower());
    return index < 0 ? nullptr : allGames()[index];
}

QStringList gameNames() {
    QStringList names;
    for (const GameUi* game : allGames())
        names << game->name;
    return names;
}

std::vector<const GameOption*> allOptions(const GameUi& preferred) {
    std::vector<const GameOption*> options;
    for (const GameUi* game : allGames())
        for (const GameOption& option : game->options)
            if (std::ranges::count(options, option.name, &GameOption::name) == 0)
                options.push_back(preferred.findOption(option.name)
                                      ? preferred.findOption(option.name)
                                      : &option);
    return options;
}

std::vector<const OwnPanel*> allOwnPanels() {
    std::vector<const OwnPanel*> panels;
    for (const GameUi* game : allGames())
        for (const OwnPanel& panel : game->panels)
            if (std::ranges::count(panels, panel.id, &OwnPanel::id) == 0)
                panels.push_back(&panel);
    return panels;
}

std::vector<PanelId> tabPanels() {
    std::vector<PanelId> panels;
    for (const OwnPanel* panel : allOwnPanels())
        panels.push_back(panel->id);
    panels.push_back(PanelId::Review);
    return panels;
}

std::vector<PanelId> allPanels() {
    std::vector<PanelId> panels = tabPanels();
    panels.insert(panels.begin(), {PanelId::Board, PanelId::Tree, PanelId::Entropy,
                                   PanelId::Histogram, PanelId::Rule});
    panels.push_back(PanelId::Growth);
    return panels;
}

void usePicks(Scene& scene, Range range, std::vector<double> weights, bool race) {
    const GameUi& game = scene.play.game == &payGame() && !race ? *scene.play.game : numberGame();
    changeSetup(scene, game, {game.usual.game, range});
    changeWeights(scene, std::move(weights), WeightSource::Picks);
    if (!race)
        return;
    changePage(scene, Page::Compare);
    scene.play.strategy = "optimal";
    scene.play.rivals = {"optimal", "binary"};
}

} // namespace guesswork
