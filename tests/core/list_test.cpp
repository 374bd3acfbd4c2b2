#include <QTest>

#include "list/facts.h"
#include "number/facts.h"
#include "number_support.h"
#include "shared/clash.h"
#include "shared/referee.h"

#include <numeric>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

Setup list(Count length) {
    return {.game = GameKind::List, .length = length};
}

Setup weightedList(std::vector<double> items, std::vector<double> gaps = {}) {
    Setup setup = list(std::ssize(items));
    setup.odds = {.kind = OddsKind::Weights, .weights = std::move(items)};
    setup.gaps = std::move(gaps);
    return setup;
}

Setup textbookList() {
    return weightedList({15, 10, 5, 10, 20}, {5, 10, 5, 5, 5, 10});
}

/// Small whole weights, so that ties and zeros are common.
Setup drawnList(Seed seed) {
    Random random(seed, 0);
    const Count length = 1 + random.below(7);
    if (seed % 8 == 0)
        return list(length);
    const auto draw = [&](Count count) {
        std::vector<double> weights(count);
        for (double& weight : weights)
            weight = static_cast<double>(std::max<Count>(0, random.below(7) - 2));
        return weights;
    };
    Setup setup = weightedList(draw(length));
    if (seed % 3 != 0)
        setup.gaps = draw(length + 1);
    (setup.gaps.empty() ? setup.odds.weights : setup.gaps)[random.below(length)] += 1;
    return setup;
}

/// The rules as written, on plain sums.
struct PlainList {
    std::vector<double> weights; ///< gap, item, gap and so on

    explicit PlainList(const Setup& setup)
        : weights(2 * setup.length + 1, setup.odds.weights.empty() ? 1 : 0) {
        for (std::size_t item = 0; item < setup.odds.weights.size(); ++item)
            weights[2 * item + 1] = setup.odds.weights[item];
        for (std::size_t gap = 0; gap < setup.gaps.size(); ++gap)
            weights[2 * gap] = setup.gaps[gap];
    }

    double sum(Count low, Count high) const {
        return std::accumulate(&weights[2 * low], &weights[2 * high + 2] + 1, 0.0);
    }
    double costWith(Count low, Count high, Count root) const {
        return sum(low, high) + cost(low, root - 1) + cost(root + 1, high);
    }
    double cost(Count low, Count high) const {
        double least = low > high ? 0 : 1e9;
        for (Count root = low; root <= high; ++root)
            least = std::min(least, costWith(low, high, root));
        return least;
    }
    double bits(Count low, Count high, Count item) const {
        double total = 0;
        for (const double part : {sum(low, item - 1), weights[2 * item + 1], sum(item + 1, high)})
            total -= part > 0 ? part / sum(low, high) * std::log2(part / sum(low, high)) : 0;
        return total;
    }

    Count choice(std::string_view strategy, Count low, Count high) const {
        if (strategy == "linear")
            return low;
        if (strategy == "binary" || sum(low, high) == 0)
            return (low + high) / 2;
        const auto merit = [&](Count item) -> double {
            if (strategy == "optimal")
                return -costWith(low, high, item);
            if (strategy == "entropy")
                return sum(item, item) > 0 ? bits(low, high, item) : -1;
            return item == high || 2 * (sum(low, item) - weights[2 * item + 2]) >= sum(low, high);
        };
        Count best = low;
        for (Count item = low; item <= high; ++item)
            best = merit(item) > merit(best) + 1e-9 ? item : best;
        return best;
    }

    std::vector<Value> looks(std::string_view strategy, Value secret) const {
        std::vector<Value> seen;
        for (Count low = 0, high = std::ssize(weights) / 2 - 1; low <= high;) {
            const Count item = seen.emplace_back(choice(strategy, low, high));
            low = secret >= 2 * item + 1 ? item + 1 : low;
            high = secret <= 2 * item + 1 ? item - 1 : high;
        }
        return seen;
    }

    double meanAtRandom(Count low, Count high) const {
        double total = 0;
        for (Count item = low; item <= high; ++item)
            total += (sum(low, high) + meanAtRandom(low, item - 1) + meanAtRandom(item + 1, high)) /
                     static_cast<double>(high - low + 1);
        return total;
    }
};

} // namespace

class ListTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheKnownFigures() {
        QVERIFY(near(*analysisOf(list(15), "binary").mean, 113.0 / 31));
        QCOMPARE(*analysisOf(list(15), "binary").worst, 4);
        QVERIFY(near(*analysisOf(list(15), "linear").mean, 255.0 / 31));
        QCOMPARE(*analysisOf(list(10'000), "linear").worst, 10'000);
        QCOMPARE(*analysisOf(list(10'000), "entropy").worst, 14);
        QVERIFY(near(*analysisOf(textbookList(), "optimal").mean, 2.35));
        QVERIFY(near(*analysisOf(weightedList({8, 1, 3, 4, 12}), "optimal").mean, 57.0 / 28));
        QCOMPARE(guessesFor(list(7), "binary", secretOfItem(4)), (std::vector<Value>{3, 5, 4}));
        QCOMPARE(guessesFor(list(7), "binary", secretOfGap(2)), (std::vector<Value>{3, 1, 2}));
    }

    void anEmptyListTakesNoLook() {
        const GamePtr game = makeGame(list(0));
        QCOMPARE(*game->start()->found(), secretOfGap(0));
        QVERIFY(game->start()->bestGuesses(3).empty());
        QCOMPARE(listSearchTable(*game).costWithGaps({0, -1}), 1.0);
        for (const std::string_view name : strategyNames(GameKind::List)) {
            QCOMPARE(*analysisOf(list(0), name).mean, 0.0);
            QCOMPARE(*analysisOf(list(0), name).worst, 0);
            const Results results = Simulator(game, {makeStrategy(game, name)}).run({.games = 5});
            QCOMPARE(results.tallies[0].histogram.at(0), 5);
        }
    }

    void strategiesFollowTheRules() {
        for (Seed seed = 0; seed < 120; ++seed) {
            const Setup setup = drawnList(seed);
            const PlainList plain(setup);
            const GamePtr game = makeGame(setup);
            const double total = plain.sum(0, setup.length - 1);
            for (const char* name : {"binary", "linear", "median", "entropy", "optimal"}) {
                const StrategyPtr strategy = makeStrategy(game, name);
                double mean = 0;
                Score worst = 0;
                for (Value secret = 0; secret < game->secretCount(); ++secret) {
                    const std::vector<Value> looks = plain.looks(name, secret);
                    QCOMPARE(guessesFor(setup, name, secret), looks);
                    QCOMPARE(*play(*game, *strategy, *secretKeeper(game, secret)).end->found(),
                             secret);
                    mean += plain.weights[secret] / total * static_cast<double>(looks.size());
                    worst = std::max(worst, plain.weights[secret] > 0 ? std::ssize(looks) : 0);
                }
                QVERIFY(near(*analyze(*game, *strategy).mean, mean));
                QCOMPARE(*analyze(*game, *strategy).worst, worst);
                QCOMPARE(play(*game, *strategy, *adversary(game, strategy)).score, worst);
            }
            QVERIFY(near(*analysisOf(setup, "random").mean,
                         plain.meanAtRandom(0, setup.length - 1) / total));
        }
    }

    void ranksGuessesByTheirBits() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const Setup setup = drawnList(seed);
            const PositionPtr start = makeGame(setup)->start();
            const std::vector<RatedGuess> all = start->bestGuesses(99);
            QCOMPARE(std::ssize(all), setup.length);
            for (Count rank = 0; rank < setup.length; ++rank) {
                const double bits = PlainList(setup).bits(0, setup.length - 1, all[rank].guess);
                QVERIFY(near(1 + all[rank].bits, 1 + bits));
                QVERIFY(rank == 0 || bits < all[rank - 1].bits + 1e-9);
                QCOMPARE(start->bestGuesses(rank + 1).back().guess, all[rank].guess);
            }
        }
    }

    void simulationPlaysTheSameGames() {
        for (const Setup& setup : {list(15), textbookList()}) {
            const GamePtr game = makeGame(setup);
            for (const std::string_view name : strategyNames(GameKind::List)) {
                const StrategyPtr strategy = makeStrategy(game, name);
                const Tally tally = Simulator(game, {strategy}).run({7, 4000}).tallies[0];
                QVERIFY(std::abs(tally.mean() - *analyze(*game, *strategy).mean) <
                        2 * *tally.margin());
            }
        }
    }

    void tableIsTheTextbooks() {
        const SearchTreeTable table = listSearchTable(*makeGame(textbookList()));
        QVERIFY(near(table.costWithGaps({0, 4}), 2.75) && near(table.cost({0, 4}), 2.35));
        QVERIFY(near(table.costWithGaps({1, 3}), 1.2) && near(table.weight({1, 3}), 0.5));
        QVERIFY(near(table.costWithGaps({1, 0}), 0.1));
        QCOMPARE(table.root({0, 4}), 1);
        QCOMPARE(table.root({2, 4}), 4);
        QVERIFY(failsWith(Error(Problem::TooManyItems, 1001, {1, 1000}),
                          [] { listSearchTable(*makeGame(list(1001))); }));
    }

    void tablesHoldEveryPart() {
        for (Seed seed = 0; seed < 60; ++seed) {
            Setup setup = drawnList(seed);
            const PlainList plain(setup);
            const double total = plain.sum(0, setup.length - 1);
            const bool asNumbers = setup.gaps.empty() && hasOdds(setup);
            setup.game = asNumbers ? GameKind::Number : GameKind::List;
            setup.range = {5, setup.length + 4};
            const GamePtr game = makeGame(setup);
            const SearchTreeTable table =
                asNumbers ? numberSearchTable(*game) : listSearchTable(*game);
            const Value first = table.items().low;
            for (Count low = 0; low < setup.length; ++low) {
                for (Count high = low; high < setup.length; ++high) {
                    const Range part{first + low, first + high};
                    QVERIFY(near(table.cost(part), plain.cost(low, high) / total));

                    QCOMPARE(table.root(part) - first, plain.choice("optimal", low, high));
                }
            }
        }
    }

    void gapsWeighAgainstTheNormalsOwnMass() {
        for (const double mean : {0.0, -2.0}) {
            Setup setup = list(1);
            setup.odds = {.kind = OddsKind::Normal, .mean = mean, .deviation = 1};
            setup.gaps = {1, 0};
            const auto below = [](double z) { return std::erfc(-z / std::sqrt(2.0)) / 2; };
            const double mass = below(0.5 - mean) - below(-0.5 - mean);
            QVERIFY(near(listChanceWithin(*makeGame(setup), {1, 1}, {0, 2}), mass / (1 + mass)));
        }
    }

    void lowAndHighCrossAtTheGap() {
        const GamePtr game = makeGame(list(7));
        const std::vector<Turn> turns{{3, Answer::Lower}, {1, Answer::Higher}, {2, Answer::Lower}};
        QVERIFY(itemsAmong(positionAfter(*game, std::span(turns).first(2))->span()) ==
                (Range{2, 2}));
        const PositionPtr end = positionAfter(*game, turns);
        QVERIFY(itemsAmong(end->span()) == (Range{2, 1}));
        QVERIFY(gapOfSecret(*end->found()) == 2 && !itemOfSecret(*end->found()));
        const std::vector<Turn> clash{{3, Answer::Lower}, {1, Answer::Higher}, {5, Answer::Higher}};
        QCOMPARE(findClash(*game, clash), (std::vector<std::size_t>{0, 2}));
    }

    void refusesBadInput() {
        const auto refuses = [](const Setup& setup, const Error& error) {
            return failsWith(error, [&] { validate(setup); });
        };
        QVERIFY(refuses(list(10'001), Error(Problem::BadLength, 10'001, {0, 10'000})));
        QVERIFY(refuses(weightedList({1, 1}, {1, 1}), Error(Problem::BadGapCount, 2, {3, 3})));
        QVERIFY(refuses(weightedList({1}, {1, -1}), Error(Problem::BadGapWeight, 1)));
        QVERIFY(refuses(weightedList({1, -1}, {1, 1, 1}), Error(Problem::BadWeight, 1)));
        QVERIFY(refuses(weightedList({0}, {0, 0}), Error(Problem::NoWeight)));
        QVERIFY(refuses({.game = GameKind::List, .odds = {OddsKind::Zipf}, .length = 0},
                        Error(Problem::NoWeight)));
        QVERIFY(isSecret(list(3), 6) && !isSecret(list(3), 7));
        QVERIFY(isGuess(list(3), 2) && !isGuess(list(3), 3));

        const GamePtr game = makeGame(list(3));
        const auto always = [&](Value guess) {
            analyze(*game, RuleStrategy([guess](const Position&, Seed) { return guess; }));
        };
        QVERIFY(failsWith(Error(Problem::BadGuess, 3, {0, 2}), [&] { always(3); }));
        QVERIFY(failsWith(Error(Problem::NoProgress, 1), [&] { always(1); }));
    }
};

QTEST_APPLESS_MAIN(ListTest)
#include "list_test.moc"
