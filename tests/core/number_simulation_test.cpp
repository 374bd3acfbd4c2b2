#include <QTest>

#include "number/lanes.h"
#include "number_support.h"

#include <boost/math/distributions/chi_squared.hpp>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

using Histogram = std::map<Score, Count>;

Histogram simulated(const Setup& setup, std::string_view strategy, const Batch& batch) {
    const GamePtr game = makeGame(setup);
    return Simulator(game, {makeStrategy(game, strategy)}).run(batch).tallies.front().histogram;
}

/// Pearson's test at the 0.1% level, with rare scores pooled.
bool fits(Histogram histogram, Count games, const Analysis& exact) {
    std::vector<std::pair<double, double>> bins(1); // expected and seen
    for (const Outcome& outcome : exact.distribution.value()) {
        if (bins.back().first >= 20)
            bins.emplace_back();
        bins.back().first += outcome.probability * static_cast<double>(games);
        bins.back().second += static_cast<double>(histogram[outcome.score]);
        histogram.erase(outcome.score);
    }
    if (const auto last = bins.back(); last.first < 20) {
        bins.pop_back();
        bins.back().first += last.first;
        bins.back().second += last.second;
    }
    double statistic = 0;
    for (const auto& [expected, seen] : bins)
        statistic += (seen - expected) * (seen - expected) / expected;
    const boost::math::chi_squared law(static_cast<double>(bins.size() - 1));
    return histogram.empty() && statistic < quantile(law, 0.999);
}

} // namespace

class NumberSimulationTest : public QObject {
    Q_OBJECT

private slots:
    // Saved lessons replay through these draws.
    void drawsNeverChange() {
        Random random(1, 2);
        QCOMPARE(random.next32(), 550526211U);
        QCOMPARE(random.below(1000), 658);
        QCOMPARE(random.below(1'000'000'000'000'000), 939529828082561);
        QCOMPARE(Random(1, 2).next64(), 2364492074666107146U);
        QCOMPARE(Random(1, Random::secretLabel).below(100), 66);
        QCOMPARE(Random(1, Random::secretLabel).below(1000000000000000), 793827079652811);
        QCOMPARE(seedOfGame(1, 5), 3761129268980512045U);
        QCOMPARE(seedOfGame(1, 2), Seed{17724866978894174268U});
        QCOMPARE(makeGame({})->drawSecret(1), 67);
        QCOMPARE(guessesFor({}, "random", 68),
                 (std::vector<Value>{12, 77, 44, 70, 47, 63, 67, 68}));
    }

    void blocksMatchPlay() {
        const Odds zipf{.kind = OddsKind::Zipf};
        for (const Setup& setup :
             {Setup{.range = {5, 5}}, Setup{.range = {-20, 29}}, Setup{.odds = zipf},
              weighted({0, 3, 0, 0, 1, 4, 0}), Setup{GameKind::Pay, {999'900, 1'000'000}},
              Setup{GameKind::Pay, {0, 30}, zipf}}) {
            const GamePtr game = makeGame(setup);
            for (const std::string_view name : strategyNames(setup.game)) {
                const StrategyPtr strategy = makeStrategy(game, name);
                for (const SecretOrder order : {SecretOrder::Random, SecretOrder::Each}) {
                    const Batch batch{9, 150, order, 37};
                    std::vector<Score> scores(batch.games);
                    QVERIFY(dynamic_cast<const Shortcuts&>(*strategy).playBlock(batch, batch.first,
                                                                                scores, {}));
                    QCOMPARE(scores, scoresByPlay(game, *strategy, batch));
                }
            }
        }
    }

    void lanesMatchPlayAtTheirLimits() {
        Count replays = 0;
        // Just under 2^16, Lemire's method rejects about as often as it ever does in a lane.
        for (const Count size : {Count{65'175}, mostNumbersInLanes}) {
            const GamePtr game = makeGame({.range = {1, size}});
            for (const LaneGuess guess : {LaneGuess::Midpoint, LaneGuess::Drawn}) {
                const StrategyPtr strategy =
                    makeStrategy(game, guess == LaneGuess::Drawn ? "random" : "binary");
                const Batch batch{4, 50'000, SecretOrder::Random, (Count{1} << 32) - 1001};
                const std::vector<Score> expected = scoresByPlay(game, *strategy, batch);
                const auto replay = [&](Count number) {
                    ++replays;
                    return expected[number - batch.first];
                };
                for (const LaneCode code : {LaneCode::Fastest, LaneCode::Portable}) {
                    std::vector<Score> scores(batch.games);
                    QVERIFY(playInLanes(asIntervalGame(*game), guess, batch, batch.first, scores,
                                        replay, {}, code));
                    QCOMPARE(scores, expected);
                }
            }
        }
        QVERIFY(replays > 0 && replays < 100);
    }

    void rangesTooWideForLanesMatchPlay() {
        for (const Value high : {mostNumbersInLanes + 1, numberBounds.high}) {
            const Setup setup{.range = {1, high}};
            const GamePtr game = makeGame(setup);
            for (const char* name : {"binary", "random"}) {
                Histogram expected;
                for (const Score score : scoresByPlay(game, *makeStrategy(game, name), {2, 300}))
                    ++expected[score];
                QVERIFY(simulated(setup, name, {2, 300}) == expected);
            }
        }
    }

    void threadsChangeNothing() {
        for (const Setup& setup : {Setup{}, Setup{.odds = {.kind = OddsKind::Normal}}})
            for (const char* name : {"random", "entropy"})
                for (const int threads : {2, 7})
                    QVERIFY(simulated(setup, name, {.games = 30'001, .threads = threads}) ==
                            simulated(setup, name, {.games = 30'001, .threads = 1}));
    }

    void histogramsFitTheExactOnes() {
        for (const Setup& setup :
             {Setup{.range = {0, 15}}, Setup{.range = {1, 70'000}},
              Setup{.odds = {.kind = OddsKind::Normal}}, Setup{GameKind::Pay, {1, 30}}}) {
            const Count games = setup.range.size() == 16 ? 4'000'000 : 100'000;
            for (const char* name : {"binary", "random", "median"})
                QVERIFY(fits(simulated(setup, name, {1, games}), games, analysisOf(setup, name)));
        }
    }

    void winsAreCountedForEachPair() {
        // On 1 to 7 bisecting takes 3, 2, 3, 1, 3, 2, 3 guesses, and counting up 1 to 7.
        const GamePtr game = makeGame({.range = {1, 7}});
        const StrategyPtr binary = makeStrategy(game, "binary");
        const Simulator simulator(game, {binary, makeStrategy(game, "linear"), binary});
        Results results;
        for (const int threads : {1, 3})
            results.add(
                simulator.run({.games = 3500, .secrets = SecretOrder::Each, .threads = threads}));
        QCOMPARE(results.tallies[0].winsOver, (std::vector<Count>{0, 4000, 0}));
        QCOMPARE(results.tallies[1].winsOver, (std::vector<Count>{1000, 0, 1000}));
        QCOMPARE(results.tallies[0].wins, 0);
        QCOMPARE(results.ties, 6000);
    }

    void aBiasedGeneratorDoesNotFit() {
        const Setup setup{.range = {0, 15}};
        const auto fitsWithDrawsBelow = [&](Count bound) {
            constexpr Count games = 1'000'000;
            Random random(1, 0);
            Histogram histogram;
            for (Value game = 0; game < games; ++game) {
                Score score = 1;
                for (Range left = setup.range;; ++score) {
                    const Value guess = left.low + random.below(bound) % left.size();
                    if (guess == game % 16)
                        break;
                    left = narrowed(left, {guess, answerFor(game % 16, guess)});
                }
                ++histogram[score];
            }
            return fits(histogram, games, analysisOf(setup, "random"));
        };
        QVERIFY(fitsWithDrawsBelow(720'720)); // a multiple of every size, so without bias
        QVERIFY(!fitsWithDrawsBelow(32));
    }
};

QTEST_APPLESS_MAIN(NumberSimulationTest)
#include "number_simulation_test.moc"
