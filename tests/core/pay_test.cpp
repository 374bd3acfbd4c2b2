#include <QTest>

#include "number_support.h"
#include "pay/cost_table.h"
#include "pay_reference.h"

using namespace guesswork;
using namespace guesswork::testing;

namespace {

Setup pay(Value low, Value high) {
    return {GameKind::Pay, {low, high}};
}

} // namespace

class PayTest : public QObject {
    Q_OBJECT

private slots:
    void refusesBadSetups() {
        const Range bounds{0, 1'000'000};
        QVERIFY(failsWith(Error(Problem::NumberOutOfBounds, -3, bounds),
                          [] { validate(pay(-3, 100)); }));
        QVERIFY(failsWith(Error(Problem::NumberOutOfBounds, 1'000'001, bounds),
                          [] { validate(pay(1, 1'000'001)); }));
        const Error tooMany(Problem::TooManyForStrategy, 10'001, {1, 10'000}, "min-cost");
        QVERIFY(failsWith(tooMany, [] { validate(pay(0, 10'000), "min-cost"); }));
        QVERIFY(failsWith(tooMany, [] { const CostTable table({0, 10'000}, {}); }));
    }

    void offersMinCostThenTheOthers() {
        std::vector<std::string_view> names = strategyNames(GameKind::Number);
        names.insert(names.begin(), "min-cost");
        QVERIFY(strategyNames(GameKind::Pay) == names);
        const GamePtr game = makeGame(pay(1, 10));
        QCOMPARE(costTableOf(*makeStrategy(game, "min-cost"))->cost({1, 10}), 16);
        QVERIFY(!costTableOf(*makeStrategy(game, "binary")));
    }

    // LeetCode 375 and Project Euler 328.
    void reproducesKnownBudgets() {
        for (const auto& [high, budget] :
             std::map<Value, Score>{{1, 0}, {2, 1}, {8, 12}, {10, 16}, {100, 400}, {200, 952}})
            QCOMPARE(analysisOf(pay(1, high), "min-cost").worst.value(), budget);
        QCOMPARE(guessesFor(pay(1, 10), "min-cost", 6), (std::vector<Value>{7, 3, 5, 6}));
        const Analysis binary = analysisOf(pay(1, 10), "binary");
        QVERIFY(binary.worst == 22 && near(binary.mean.value(), 10.1));
    }

    void tableMatchesTheCubicRecurrence() {
        for (const Range range : {Range{0, 300}, Range{977, 1100}, Range{999'900, 1'000'000}}) {
            const CostTable table(range, {});
            const CubicCosts cubic(range);
            for (Value low = range.low; low <= range.high; ++low) {
                for (Value high = low + 1; high <= range.high; ++high) {
                    const Range part{low, high};
                    QCOMPARE(table.cost(part), cubic.cost(part));
                    Value best = low;
                    while (cubic.costOfGuess(part, best) > cubic.cost(part))
                        ++best;
                    QCOMPARE(table.bestGuess(part), best);
                }
            }
        }
    }

    void analysisAgreesWithPlayAndNoneNeedsLessThanMinCost() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const Setup setup = seed < 30 ? pay(0, static_cast<Value>(seed))
                                          : weighted(drawWeights(seed, 30), GameKind::Pay);
            const GamePtr game = makeGame(setup);
            for (const std::string_view name : strategyNames(GameKind::Pay)) {
                const StrategyPtr strategy = makeStrategy(game, name);
                Chances chances;
                Score dearest = 0;
                for (Value secret = setup.range.low; secret <= setup.range.high; ++secret) {
                    const Record record = play(*game, *strategy, *secretKeeper(game, secret), seed);
                    QVERIFY(record.end->found() == secret);
                    dearest = std::max(dearest, record.score);
                    if (const double chance = chanceOfSecret(*game, secret); chance > 0)
                        chances[record.score] += chance;
                }
                QVERIFY(dearest >= CostTable(setup.range, {}).cost(setup.range));
                if (!strategy->isFixed())
                    continue;
                QVERIFY(matches(analyze(*game, *strategy), chances));
                QCOMPARE(play(*game, *strategy, *adversary(game, strategy)).score,
                         chances.rbegin()->first);
            }
        }
    }

    void randomAgreesWithFollowingEveryGame() {
        std::vector<Setup> setups{pay(0, 0),  pay(7, 7),   pay(0, 8),
                                  pay(1, 10), pay(29, 36), pay(999'992, 1'000'000)};
        for (Seed seed = 0; seed < 20; ++seed)
            setups.push_back(weighted(drawWeights(seed, 9), GameKind::Pay));
        for (const Setup& setup : setups)
            QVERIFY(
                matches(analysisOf(setup, "random"), chancesOfRandomGuessing(*makeGame(setup))));
    }

    void randomKeepsItsMeanAndWorstOnTheWidestRange() {
        const Analysis analysis = analysisOf(pay(0, 1'000'000), "random");
        QVERIFY(analysis.worst == 500'000'500'000 && !analysis.distribution);
        // By symmetry a wrong guess costs the middle of the range on average.
        const double guesses = analysisOf({.range = {0, 1'000'000}}, "random").mean.value();
        QVERIFY(near(analysis.mean.value(), (guesses - 1) * 500'000, 1e-11));
    }

    void tableCanBeCancelled() {
        QVERIFY(stopsMidway([](const Task& task) { const CostTable table({1, 2000}, task); }));
    }
};

QTEST_APPLESS_MAIN(PayTest)
#include "pay_test.moc"
