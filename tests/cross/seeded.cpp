// Prints seeded results of every game and strategy. They must be the same on every system.
#include "guesswork/analysis.h"
#include "guesswork/error.h"
#include "guesswork/play.h"
#include "guesswork/simulation.h"

#include <iomanip>
#include <iostream>

using namespace guesswork;

namespace {

constexpr Seed seeds[] = {0, 7, 0xFFFF'FFFF'FFFF'FFFF};

/// The symmetric and the flat ones are full of ties, which another library's logarithm could tip.
std::vector<Odds> unevenOdds() {
    std::vector<Odds> all;
    all.push_back({.kind = OddsKind::Normal, .mean = 20.5, .deviation = 6});
    all.push_back({.kind = OddsKind::Normal, .mean = 20, .deviation = 0.3});
    all.push_back({.kind = OddsKind::Geometric, .ratio = 0.5});
    all.push_back({.kind = OddsKind::Geometric, .ratio = 0.9});
    all.push_back({.kind = OddsKind::Geometric, .ratio = 1});
    all.push_back({.kind = OddsKind::Zipf, .exponent = 1});
    all.push_back({.kind = OddsKind::Zipf, .exponent = 1.3});
    all.emplace_back().kind = OddsKind::Weights;
    all.back().weights = {0.1, 0.2, 0.3, 0, 0.3, 0.2, 0.1, 0.4};
    return all;
}

/// Made-up words of a few letters, so that many repeat. Every third may only be guessed.
WordList madeUpWords(std::size_t length, bool hasOdds) {
    std::vector<std::u32string> secrets;
    std::vector<std::u32string> allowed;
    std::vector<double> weights;
    for (std::uint32_t index = 0; index < 240; ++index) {
        std::u32string word;
        for (std::uint32_t bits = index * 2'654'435'761U; word.size() < length; bits /= 7)
            word += U"aeinst心"[bits % 7];
        (index % 3 == 0 ? allowed : secrets).push_back(word);
    }
    while (hasOdds && weights.size() < secrets.size())
        weights.push_back(0.1 * static_cast<double>(weights.size() % 4));
    return WordList(secrets, weights, allowed);
}

std::vector<Setup> setups() {
    using enum GameKind;
    std::vector<Setup> all;
    const auto add = [&](GameKind game, Range range) -> Setup& {
        Setup& setup = all.emplace_back();
        setup.game = game;
        setup.range = range;
        setup.length = range.size();
        setup.lies = game == Liar ? 1 : 0;
        return setup;
    };
    for (const GameKind game : {Number, Pay, List, Twenty, Noisy}) {
        add(game, {1, 40});
        for (const Odds& odds : unevenOdds())
            add(game, {1, 40}).odds = odds;
    }
    for (const GameKind game : {Number, Liar, Noisy})
        add(game, {-1'000'000'000'000'000, 1'000'000'000'000'000});
    for (const int lies : {0, 1, 2, 3})
        add(Liar, {1, 12}).lies = lies;
    add(Twenty, {1, 16}).lies = 1;
    add(Noisy, {1, 16}).noise = 0.25;
    add(Code, {1, 1});
    add(Code, {1, 1}).pegs = 3;
    add(Code, {1, 1}).distinct = true;
    add(Code, {1, 1}).pegs = 7;
    for (const bool hasOdds : {false, true}) {
        add(Word, {1, 1}).words = madeUpWords(4, hasOdds);
        add(Word, {1, 1}).words = madeUpWords(7, hasOdds);
        all.back().first = U"outside";
    }
    return all;
}

void print(const Record& record) {
    for (const Step& step : record.steps)
        std::cout << ' ' << step.turn.guess << '/' << static_cast<int>(step.turn.answer) << '/'
                  << step.expectedBits;
    std::cout << " score " << record.score << '\n';
}

void print(const Results& results) {
    for (const Tally& tally : results.tallies) {
        for (const auto& [score, count] : tally.histogram)
            std::cout << ' ' << score << 'x' << count;
        std::cout << " wins " << tally.wins << " wrong " << tally.wrong << '\n';
    }
}

void tryStrategy(const GamePtr& game, const StrategyPtr& strategy) {
    for (const Seed seed : seeds)
        print(play(*game, *strategy, *secretKeeper(game, game->drawSecret(seed), seed), seed));
    if (game->secretCount() > 2000)
        return;
    const Analysis exact = analyze(*game, *strategy);
    std::cout << " mean " << exact.mean.value_or(-1) << " worst " << exact.worst.value_or(-1)
              << '\n';
    if (game->setup().game != GameKind::Noisy)
        print(play(*game, *strategy, *adversary(game, strategy), seeds[1]));
}

void trySetup(const Setup& setup) {
    const GamePtr game = makeGame(setup);
    for (const RatedGuess& rated : game->start()->bestGuesses(3))
        std::cout << ' ' << rated.guess << '/' << rated.information;
    std::cout << '\n';
    std::vector<StrategyPtr> strategies;
    for (const std::string_view name : strategyNames(setup.game)) {
        std::cout << name << '\n';
        try {
            strategies.push_back(makeStrategy(game, name));
        } catch (const Error& error) {
            std::cout << " refused: " << error.what() << '\n';
            continue;
        }
        tryStrategy(game, strategies.back());
    }
    const bool isSlow = setup.game == GameKind::Code || game->secretCount() > 2000;
    for (const int threads : {1, 3}) {
        const Batch batch{.seed = seeds[1], .games = isSlow ? 12 : 1000, .threads = threads};
        print(Simulator(game, strategies).run(batch));
    }
    // Alone, a strategy may take a faster path.
    if (setup.game == GameKind::Number) {
        for (const StrategyPtr& strategy : strategies)
            print(
                Simulator(game, {strategy}).run({.seed = seeds[2], .games = 20'000, .threads = 3}));
    }
}

} // namespace

int main() {
    std::cout << std::fixed << std::setprecision(8);
    try {
        int number = 0;
        for (const Setup& setup : setups()) {
            std::cout << "setup " << ++number << " of game " << static_cast<int>(setup.game)
                      << '\n';
            trySetup(setup);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
