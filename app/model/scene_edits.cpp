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
    return canPlay(*scene.play.game, scene.play.setup, strategy);
}

/// Empty for a setup that no strategy can play.
std::vector<std::string> playableChoices(const Scene& scene) {
    std::vector<std::string> names;
    for (const StrategyInfo& strategy : scene.play.game->strategies)
        if (canPlay(scene, strategy.name))
            names.emplace_back(strategy.name);
    return names;
}

/// Whether a value stands for the same secret in both.
bool haveSameSecrets(const GameUi& game, const Setup& setup, const GameUi& other,
                     const Setup& others) {
    if (const auto numbers = game.notation.typedNumbers(setup))
        return numbers == other.notation.typedNumbers(others);
    return &game == &other && game.secretList.numbers(setup) == game.secretList.numbers(others) &&
           secretCount(setup) == secretCount(others);
}

bool usesOwnTree(const Scene& scene) {
    const auto isByHand = [&](const std::string& name) {
        const StrategyInfo* info = scene.play.findStrategy(name);
        return info && info->byHand;
    };
    return isByHand(scene.play.strategy) || std::ranges::any_of(scene.play.rivals, isByHand);
}

/// A tree that nobody has begun starts as the poorest, so that there is something to better.
void choose(Scene& scene, std::string& choice, const std::string& strategy) {
    const bool begun = usesOwnTree(scene) || !scene.play.ownTree.empty();
    choice = strategy;
    if (!begun && usesOwnTree(scene))
        scene.play.ownTreeCountsUp = true;
}

void mendRivals(Scene& scene) {
    std::erase_if(scene.play.rivals, [&](auto& name) { return !canPlay(scene, name); });
    while (scene.play.rivals.size() < 2)
        scene.play.rivals.push_back(spareRival(scene).value_or(scene.play.strategy));
}

} // namespace

Count beatsOf(const std::vector<Move>& moves) {
    return 2 * static_cast<Count>(moves.size()) - (moves.empty() || moves.back().answer ? 0 : 1);
}

void restart(Scene& scene) {
    if (scene.view.tab == PanelId::Review)
        scene.view.tab.reset();
    scene.play.moves.clear();
    scene.play.prediction.reset();
    scene.view.workingShown.reset();
    scene.view.beat = 0;
}

void dropFuture(Scene& scene) {
    scene.view.workingShown.reset();
    scene.view.beat = std::min(scene.view.beat, beatsOf(scene.play.moves));
    scene.play.moves.resize(static_cast<std::size_t>(scene.view.beat + 1) / 2);
    if (scene.view.beat % 2 == 1)
        scene.play.moves.back().answer.reset();
}

void changeMoves(Scene& scene, std::vector<Move> moves) {
    const auto same = [](const Move& wanted, const Move& played) {
        return wanted.guess == played.guess && (!wanted.answer || wanted.answer == played.answer);
    };
    scene.view.workingShown.reset();
    scene.view.beat = beatsOf(moves);
    const auto differ = std::ranges::mismatch(moves, scene.play.moves, same);
    if (differ.in1 != moves.end()) {
        std::copy(scene.play.moves.begin(), differ.in2, moves.begin());
        scene.play.moves = std::move(moves);
    }
}

void changeSetup(Scene& scene, const GameUi& game, Setup setup) {
    const GameUi& was = *std::exchange(scene.play.game, &game);
    const Setup before = std::exchange(scene.play.setup, std::move(setup));
    const Setup& now = scene.play.setup;
    restart(scene);
    if (!game.offers(scene.play.responder))
        scene.play.responder = game.responders.front();
    scene.play.lieAt.reset();
    if (now.range != before.range) {
        scene.play.ownTree.clear();
        scene.play.ownTreeCountsUp = usesOwnTree(scene);
    }
    if (game.secretList.numbers(now).size() != scene.play.items.size())
        scene.play.items.clear();
    if (scene.play.secret &&
        !(haveSameSecrets(game, now, was, before) && isSecret(now, *scene.play.secret)))
        scene.play.secret.reset();

    const std::vector<std::string> playable = playableChoices(scene);
    if (playable.empty())
        return;
    // The strategy on show is never swapped behind the teacher's back: its limit is reported.
    const bool newGame = &game != &was;
    const bool newRules = !newGame && defaultStrategy(now) != defaultStrategy(before);
    if (newGame ||
        ((newRules || scene.view.page == Page::Compare) && !canPlay(scene, scene.play.strategy)))
        scene.play.strategy = playable.front();
    if (newGame) {
        scene.play.rivals = game.rivals;
        scene.play.items.clear();
        scene.view.tab.reset();
    }
    if (newGame || newRules || scene.view.page == Page::Play)
        mendRivals(scene);
}

void changeSetup(Scene& scene, Setup setup) {
    changeSetup(scene, *scene.play.game, std::move(setup));
}

void changeList(Scene& scene, const GameUi& game, Setup setup) {
    scene.play.secret.reset();
    changeSetup(scene, game, std::move(setup));
}

void changeGame(Scene& scene, const GameUi& game) {
    Setup setup = scene.play.setup;
    setup.game = game.usual.game;
    if (!game.takesOdds ||
        game.secretList.numbers(setup) != scene.play.game->secretList.numbers(setup))
        setup.odds = {};
    changeSetup(scene, game,
                canPlay(game, setup, game.strategies.front().name) ? setup : game.usual);
}

void changeRange(Scene& scene, Range range) {
    Setup setup = scene.play.setup;
    setup.range = range;
    if (setup.odds.kind == OddsKind::Weights) {
        setup.odds.weights.clear();
        // An oversized range gets no weights, and is refused for its size.
        if (range.size() <= mostNumbersWithOdds) {
            const std::vector<double>& old = scene.play.setup.odds.weights;
            const Value oldLow = scene.play.setup.range.low;
            const Value last = std::min(range.high, oldLow + static_cast<Value>(old.size()) - 1);
            for (Value number = range.low; number <= last; ++number)
                setup.odds.weights.push_back(number < oldLow ? 0 : old[number - oldLow]);
        }
    }
    changeSetup(scene, std::move(setup));
}

void changeStrategy(Scene& scene, const std::string& strategy) {
    if (scene.play.guesser == Guesser::Student)
        changeGuesser(scene, Guesser::Ai);
    else
        restart(scene);
    choose(scene, scene.play.strategy, strategy);
    const auto before = std::exchange(scene.view.tab, std::nullopt);
    for (const OwnPanel& panel : scene.play.game->panels)
        if (panel.isOffered(scene) && (panel.besideEntropy || panel.id == before))
            scene.view.tab = panel.id;
}

void changeRival(Scene& scene, std::size_t rival, const std::string& strategy) {
    choose(scene, scene.play.rivals[rival], strategy);
}

void changeGuesser(Scene& scene, Guesser guesser) {
    scene.play.guesser = guesser;
    scene.view.beat -= scene.view.beat % 2;
    dropFuture(scene);
}

void changePage(Scene& scene, Page page) {
    if (isTextAlone(scene))
        scene.teaching.visibility.panels.reset();
    if (std::exchange(scene.view.page, page) == page)
        return;
    // The game of the Play page waits, unchanged, while strategies race.
    scene.view.beat = page == Page::Play ? beatsOf(scene.play.moves) : 0;
    scene.view.enlarged.reset();
    mendRivals(scene);
    if (std::ranges::count(scene.play.rivals, scene.play.strategy) == 0 && page == Page::Compare)
        scene.play.rivals.front() = scene.play.strategy;
}

void changeGameCount(Repeats& repeats, Count games) {
    const auto paceFor = [](Count count) -> Count {
        return count <= 3'000 ? Repeats().perSecond : (count <= 100'000 ? 10'000 : 0);
    };
    constexpr Count mostSeconds = 120;
    if (repeats.perSecond == paceFor(repeats.games) ||
        (repeats.perSecond > 0 && games / repeats.perSecond > mostSeconds))
        repeats.perSecond = paceFor(games);
    repeats.games = games;
}

void changeWeights(Scene& scene, std::vector<double> weights, WeightSource source) {
    Setup setup = scene.play.setup;
    setup.odds.kind = OddsKind::Weights;
    setup.odds.weights = std::move(weights);
    scene.play.weightSource = source;
    changeSetup(scene, std::move(setup));
}

void drawWeights(Scene& scene, Value from, double fromWeight, Value to, double toWeight) {
    const Range range = scene.play.game->secretList.numbers(scene.play.setup);
    std::vector<double> weights = scene.play.setup.odds.weights;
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
        if (std::ranges::count(scene.play.rivals, name) == 0)
            return name;
    return std::nullopt;
}

} // namespace guesswork
