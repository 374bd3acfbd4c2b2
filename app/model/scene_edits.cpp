#include "model/scene_edits.h"

#include "guesswork/error.h"
#include "shared/catalogue.h"
#include "shared/limits.h"
#include "shared/referee.h"

#include <algorithm>
#include <cmath>

namespace guesswork {
namespace {

bool canPlay(const GameUi& game, const Setup& setup, std::string_view strategy) {
    try {
        validateChoice(game, setup, std::string(strategy));
        return true;
    } catch (const Error&) {
        return false;
    }
}

bool canPlay(const Scene& scene, std::string_view strategy) {
    return canPlay(*scene.game, scene.setup, strategy);
}

/// Empty for a setup that no strategy can play.
std::vector<std::string> playableChoices(const Scene& scene) {
    std::vector<std::string> names;
    for (const StrategyInfo& strategy : scene.game->strategies)
        if (canPlay(scene, strategy.name))
            names.emplace_back(strategy.name);
    return names;
}

bool usesOwnTree(const Scene& scene) {
    const auto isByHand = [&](const std::string& name) {
        const StrategyInfo* info = scene.game->findStrategy(name);
        return info && info->byHand;
    };
    return isByHand(scene.strategy) || std::ranges::any_of(scene.rivals, isByHand);
}

/// A tree that nobody has begun starts as the poorest, so that there is something to better.
void choose(Scene& scene, std::string& choice, const std::string& strategy) {
    const bool begun = usesOwnTree(scene) || !scene.ownTree.empty();
    choice = strategy;
    if (!begun && usesOwnTree(scene))
        scene.ownTreeCountsUp = true;
}

void mendRivals(Scene& scene) {
    std::erase_if(scene.rivals, [&](auto& name) { return !canPlay(scene, name); });
    while (scene.rivals.size() < 2)
        scene.rivals.push_back(spareRival(scene).value_or(scene.strategy));
}

} // namespace

Count beatsOf(const std::vector<Move>& moves) {
    return 2 * static_cast<Count>(moves.size()) - (moves.empty() || moves.back().answer ? 0 : 1);
}

void restart(Scene& scene) {
    if (scene.tab == PanelId::Review)
        scene.tab.reset();
    scene.moves.clear();
    scene.prediction.reset();
    scene.workingShown.reset();
    scene.beat = 0;
}

void dropFuture(Scene& scene) {
    scene.workingShown.reset();
    scene.beat = std::min(scene.beat, beatsOf(scene.moves));
    scene.moves.resize(static_cast<std::size_t>(scene.beat + 1) / 2);
    if (scene.beat % 2 == 1)
        scene.moves.back().answer.reset();
}

void changeMoves(Scene& scene, std::vector<Move> moves) {
    const auto same = [](const Move& wanted, const Move& played) {
        return wanted.guess == played.guess && (!wanted.answer || wanted.answer == played.answer);
    };
    scene.workingShown.reset();
    scene.beat = beatsOf(moves);
    const auto differ = std::ranges::mismatch(moves, scene.moves, same);
    if (differ.in1 != moves.end()) {
        std::copy(scene.moves.begin(), differ.in2, moves.begin());
        scene.moves = std::move(moves);
    }
}

void changeSetup(Scene& scene, const GameUi& game, Setup setup) {
    const GameUi& was = *std::exchange(scene.game, &game);
    const Setup before = std::exchange(scene.setup, std::move(setup));
    const Setup& now = scene.setup;
    restart(scene);
    if (endsInDoubt(now.game) && scene.responder == Responder::Adversary)
        scene.responder = Responder::Hidden;
    scene.lieAt.reset();
    if (now.range != before.range) {
        scene.ownTree.clear();
        scene.ownTreeCountsUp = usesOwnTree(scene);
    }
    if (game.roster.numbers(now).size() != scene.items.size())
        scene.items.clear();
    if (!game.shape.onALine || !was.shape.onALine ||
        game.roster.numbers(now) != was.roster.numbers(now) ||
        (scene.secret && !isSecret(now, *scene.secret)))
        scene.secret.reset();

    const std::vector<std::string> playable = playableChoices(scene);
    if (playable.empty())
        return;
    // The strategy on show is never swapped behind the teacher's back: its limit is reported.
    const bool newGame = &game != &was;
    const bool newRules = !newGame && defaultStrategy(now) != defaultStrategy(before);
    if (newGame || ((newRules || scene.page == Page::Compare) && !canPlay(scene, scene.strategy)))
        scene.strategy = playable.front();
    if (newGame) {
        scene.rivals = game.rivals;
        scene.items.clear();
        scene.tab.reset();
    }
    if (newGame || newRules || scene.page == Page::Play)
        mendRivals(scene);
}

void changeSetup(Scene& scene, Setup setup) {
    changeSetup(scene, *scene.game, std::move(setup));
}

void changeGame(Scene& scene, const GameUi& game) {
    Setup setup = scene.setup;
    setup.game = game.usual.game;
    if (!game.takesOdds || game.roster.numbers(setup) != scene.game->roster.numbers(setup))
        setup.odds = {};
    changeSetup(scene, game,
                canPlay(game, setup, game.strategies.front().name) ? setup : game.usual);
}

void changeRange(Scene& scene, Range range) {
    Setup setup = scene.setup;
    setup.range = range;
    if (setup.odds.kind == OddsKind::Weights) {
        setup.odds.weights.clear();
        // An oversized range gets no weights, and is refused for its size.
        if (range.size() <= mostNumbersWithOdds) {
            const std::vector<double>& old = scene.setup.odds.weights;
            const Value oldLow = scene.setup.range.low;
            const Value last = std::min(range.high, oldLow + static_cast<Value>(old.size()) - 1);
            for (Value number = range.low; number <= last; ++number)
                setup.odds.weights.push_back(number < oldLow ? 0 : old[number - oldLow]);
        }
    }
    changeSetup(scene, std::move(setup));
}

void changeStrategy(Scene& scene, const std::string& strategy) {
    if (scene.guesser == Guesser::Student)
        changeGuesser(scene, Guesser::Ai);
    else
        restart(scene);
    choose(scene, scene.strategy, strategy);
    const auto before = std::exchange(scene.tab, std::nullopt);
    for (const OwnPanel& panel : scene.game->panels)
        if (panel.isOffered(scene) && (panel.besideEntropy || panel.id == before))
            scene.tab = panel.id;
}

void changeRival(Scene& scene, std::size_t rival, const std::string& strategy) {
    choose(scene, scene.rivals[rival], strategy);
}

void changeGuesser(Scene& scene, Guesser guesser) {
    scene.guesser = guesser;
    scene.beat -= scene.beat % 2;
    dropFuture(scene);
}

void changePage(Scene& scene, Page page) {
    if (std::exchange(scene.page, page) == page)
        return;
    // The game of the Play page waits, unchanged, while strategies race.
    scene.beat = page == Page::Play ? beatsOf(scene.moves) : 0;
    scene.enlarged.reset();
    mendRivals(scene);
    if (std::ranges::count(scene.rivals, scene.strategy) == 0 && page == Page::Compare)
        scene.rivals.front() = scene.strategy;
}

void changeWeights(Scene& scene, std::vector<double> weights, WeightSource source) {
    Setup setup = scene.setup;
    setup.odds.kind = OddsKind::Weights;
    setup.odds.weights = std::move(weights);
    scene.weightSource = source;
    changeSetup(scene, std::move(setup));
}

void drawWeights(Scene& scene, Value from, double fromWeight, Value to, double toWeight) {
    const Range range = scene.game->roster.numbers(scene.setup);
    std::vector<double> weights = scene.setup.odds.weights;
    weights.resize(static_cast<std::size_t>(range.size()));
    for (Value number = std::max(range.low, std::min(from, to));
         number <= std::min(range.high, std::max(from, to)); ++number) {
        const double along =
            from == to ? 1 : static_cast<double>(number - from) / static_cast<double>(to - from);
        weights[number - range.low] =
            std::round(std::clamp(std::lerp(fromWeight, toWeight, along), 0.0, fullWeight));
    }
    changeWeights(scene, std::move(weights), WeightSource::Drawn);
}

std::optional<std::string> spareRival(const Scene& scene) {
    for (const std::string& name : playableChoices(scene))
        if (std::ranges::count(scene.rivals, name) == 0)
            return name;
    return std::nullopt;
}

} // namespace guesswork
