#include <QTest>

#include "number_support.h"
#include "shared/catalogue.h"
#include "shared/clash.h"
#include "shared/referee.h"
#include "twenty/facts.h"

#include <numeric>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

Setup twenty(Count items, int lies = 0) {
    return {.game = GameKind::Twenty, .range = {1, items}, .lies = lies};
}

Setup weightedTwenty(std::vector<double> weights) {
    Setup setup = twenty(std::ssize(weights));
    setup.odds = {.kind = OddsKind::Weights, .weights = std::move(weights)};
    return setup;
}

/// Small whole weights, so that ties and zeros are common.
std::vector<double> drawnWeights(Seed seed) {
    Random random(seed, 0);
    std::vector<double> weights(2 + random.below(6));
    for (double& weight : weights)
        weight = static_cast<double>(random.below(5));
    weights[random.below(std::ssize(weights))] += 1;
    return weights;
}

double sumOf(const std::vector<double>& weights, ItemSet items) {
    double sum = 0;
    for (const int item : itemsIn(items))
        sum += weights[item];
    return sum;
}

/// Over every tree of questions.
double leastTotal(const std::vector<double>& weights, ItemSet items) {
    if (std::has_single_bit(items))
        return 0;
    double least = 1e9;
    for (ItemSet side = (items - 1) & items; side > (items ^ side); side = (side - 1) & items)
        least = std::min(least, leastTotal(weights, side) + leastTotal(weights, items ^ side));
    return least + sumOf(weights, items);
}

/// The rules as written, for items of which some have weight.
ItemSet plainSide(std::string_view strategy, const std::vector<double>& weights, ItemSet left) {
    std::vector<int> items = itemsIn(left);
    if (strategy != "binary")
        std::ranges::stable_sort(items, std::greater(), [&](int item) { return weights[item]; });
    const auto first = [&](std::size_t count) {
        return std::accumulate(items.begin(), items.begin() + static_cast<Count>(count), ItemSet{0},
                               [](ItemSet side, int item) { return side | onlyItem(item); });
    };
    const auto imbalance = [&](std::size_t count) {
        return std::abs(2 * sumOf(weights, first(count)) - sumOf(weights, left));
    };
    std::size_t cut = strategy == "binary" ? (items.size() + 1) / 2 : 1;
    for (std::size_t count = 1; strategy == "fano" && count < items.size(); ++count)
        cut = imbalance(count) < imbalance(cut) ? count : cut;
    return holdsItem(first(cut), itemsIn(left).front()) ? first(cut) : left ^ first(cut);
}

} // namespace

class TwentyTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheKnownFigures() {
        const Setup classic = weightedTwenty({15, 7, 6, 6, 5});
        QVERIFY(near(makeGame(classic)->start()->bitsLeft(), 2.1858116067693842));
        QVERIFY(near(*analysisOf(classic, "huffman").mean, 87.0 / 39));
        QVERIFY(near(*analysisOf(classic, "fano").mean, 89.0 / 39));
        QVERIFY(near(*analysisOf(classic, "one-by-one").mean, 91.0 / 39));
        const Setup close = weightedTwenty({25, 25, 20, 15, 15});
        QVERIFY(near(*analysisOf(close, "huffman").mean, 2.3));
        QVERIFY(near(*analysisOf(close, "fano").mean, 2.3));
        QVERIFY(near(*analysisOf(close, "one-by-one").mean, 2.55));
        QVERIFY(near(*analysisOf(weightedTwenty({8, 1, 3, 4, 12}), "huffman").mean, 2));
        QCOMPARE(*analysisOf(twenty(60), "one-by-one").worst, 59);
        QCOMPARE(*analysisOf(twenty(1), "huffman").worst, 0);
    }

    void huffmanHasTheLeastMean() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const std::vector<double> weights = drawnWeights(seed);
            const ItemSet all = firstItems(std::ssize(weights));
            const double mean = *analysisOf(weightedTwenty(weights), "huffman").mean;
            QVERIFY(near(mean, leastTotal(weights, all) / sumOf(weights, all)));
            const double entropy = makeGame(weightedTwenty(weights))->start()->bitsLeft();
            QVERIFY(entropy - 1e-12 <= mean && mean <= entropy + 1);
        }
    }

    void huffmanMergesTheOldestFirst() {
        // In doubles, 0.1 + 0.7 falls just short of 0.8.
        const std::vector<HuffmanMerge> merges =
            huffmanMerges(*makeGame(weightedTwenty({0.8, 0.7, 0.1, 0.8}))->start());
        std::vector<ItemSet> order;
        for (const HuffmanMerge& merge : merges)
            order.insert(order.end(), {merge.first, merge.second});
        QCOMPARE(order, (std::vector<ItemSet>{0b0100, 0b0010, 0b0001, 0b1000, 0b0110, 0b1001}));
        QVERIFY(near(merges[0].chance, 1.0 / 3) && near(merges[2].chance, 1));
    }

    void codewordsFollowTheMergedTree() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const GamePtr game = makeGame(weightedTwenty(drawnWeights(seed)));
            std::vector<std::vector<Answer>> words(game->secretCount());
            for (const HuffmanMerge& merge : huffmanMerges(*game->start())) {
                const ItemSet both = merge.first | merge.second;
                for (const int item : itemsIn(both)) {
                    const bool yes = holdsItem(writtenSide(merge.first, both, both), item);
                    words[item].insert(words[item].begin(), yes ? Answer::Yes : Answer::No);
                }
            }
            const StrategyPtr huffman = makeStrategy(game, "huffman");
            for (Count item = 0; item < game->secretCount(); ++item) {
                const Record record =
                    play(*game, *huffman, *secretKeeper(game, game->secretAt(item)));
                QVERIFY(std::ranges::equal(turnsOf(record), words[item], {}, &Turn::answer));
            }
        }
    }

    void strategiesFollowTheRulesAndFindEveryItem() {
        for (Seed seed = 0; seed < 60; ++seed) {
            const std::vector<double> weights = drawnWeights(seed);
            const GamePtr game = makeGame(weightedTwenty(weights));
            for (const std::string_view name : {"fano", "binary", "one-by-one"}) {
                const StrategyPtr strategy = makeStrategy(game, name);
                Score worst = 0;
                for (Value secret = 1; secret <= game->secretCount(); ++secret) {
                    const Record record = play(*game, *strategy, *secretKeeper(game, secret));
                    ItemSet left = firstItems(game->secretCount());
                    for (const Turn turn : turnsOf(record)) {
                        const ItemSet asked = itemsAsked(turn.guess);
                        QVERIFY(sumOf(weights, left) == 0 ||
                                asked == plainSide(name, weights, left));
                        left &= turn.answer == Answer::Yes ? asked : ~asked;
                    }
                    QCOMPARE(*record.end->found(), secret);
                    worst = std::max(worst, weights[secret - 1] > 0 ? record.score : 0);
                }
                QCOMPARE(*analyze(*game, *strategy).worst, worst);
                QCOMPARE(play(*game, *strategy, *adversary(game, strategy)).score, worst);
            }
        }
    }

    void hammingAsksThemAllAndNamesTheLie() {
        for (const auto& [items, length] :
             {std::pair(2, 3), {3, 5}, {5, 6}, {16, 7}, {17, 9}, {60, 10}}) {
            const GamePtr game = makeGame(twenty(items, 1));
            const StrategyPtr hamming = makeStrategy(game, "hamming");
            for (Value secret = 1; secret <= items; ++secret) {
                for (Count lie = 0; lie <= length; ++lie) {
                    const Record record =
                        play(*game, *hamming, *secretKeeper(game, secret, 0, std::vector{lie}));
                    QCOMPARE(record.score, length);
                    QCOMPARE(*record.end->found(), secret);
                    QCOMPARE(*hammingReading(*record.end).syndrome, lie);
                    QCOMPARE(itemsNeedingLie(*record.end) != 0, lie > 0);
                }
            }
            QCOMPARE(*analyze(*game, *hamming).worst, length);
            QCOMPARE(play(*game, *hamming, *adversary(game, hamming)).score, length);
            QVERIFY(near(*analysisOf(twenty(items), "hamming").mean, length));
        }
    }

    void hammingChecksAreTheThreeCircles() {
        const HammingCode code(16);
        QCOMPARE(code.codeword(0b1011), (std::vector{false, true, true, false, false, true, true}));
        const HammingReading early = code.read({false, true, true, false, false, true});
        QCOMPARE(early.checks[0].places, (std::vector{1, 3, 5, 7}));
        QCOMPARE(early.checks[1].places, (std::vector{2, 3, 6, 7}));
        QCOMPARE(early.checks[2].places, (std::vector{4, 5, 6, 7}));
        QVERIFY(!early.checks[0].passes && !early.syndrome);
        const HammingReading lie = code.read({false, true, false, false, false, true, true});
        QVERIFY(!*lie.checks[0].passes && !*lie.checks[1].passes && *lie.checks[2].passes);
    }

    void takesQuestionsByHand() {
        const GamePtr game = makeGame(twenty(4, 1));
        const std::vector<Value> thirdOnly{0b0100, 0b0100, 0b0100};
        const Record record = play(*game, *makeStrategy(game, "hamming"),
                                   *secretKeeper(game, 3, 0, std::vector<Count>{1}), 0, thirdOnly);
        QCOMPARE(record.score, 3);
        QCOMPARE(*record.end->found(), 3);
        QCOMPARE(liesTold(*game, turnsOf(record), 3), std::vector<std::size_t>{0});

        const GamePtr honest = makeGame(twenty(4));
        const PositionPtr position = honest->start()->after({0b0001, Answer::No});
        QVERIFY(position->span() == (Range{2, 4}) && !position->allows(1));
        QVERIFY(near(chanceOfItems(*position, 0b0011), 1.0 / 3));

        const std::vector<Turn> turns{{0b0001, Answer::No}, {0b1000, Answer::No}, {1, Answer::Yes}};
        QCOMPARE(findClash(*honest, turns), (std::vector<std::size_t>{0, 2}));
    }

    void ratesEachStrategysQuestionOnce() {
        const PositionPtr start = makeGame(weightedTwenty({15, 7, 6, 6, 5}))->start();
        QCOMPARE(strategyQuestions(*start).size(), 4U);
        std::vector<Value> ranked;
        for (const RatedGuess& rated : start->bestGuesses(9))
            ranked.push_back(rated.guess);
        QCOMPARE(ranked, (std::vector<Value>{0b011, 0b001, 0b111}));
        QCOMPARE(start->guessAt(1), 0b011);
    }

    void simulationDrawsByTheOdds() {
        const GamePtr game = makeGame(weightedTwenty({15, 0, 7, 6, 6, 5, 0}));
        const StrategyPtr strategy = makeStrategy(game, "one-by-one");
        const Tally tally = Simulator(game, {strategy}).run({3, 20'000}).tallies[0];
        QVERIFY(std::abs(tally.mean() - *analyze(*game, *strategy).mean) < 2 * *tally.margin());
        QCOMPARE(tally.histogram.rbegin()->first, 5);
    }

    void refusesBadInput() {
        QVERIFY(failsWith(Error(Problem::TooManyItems, 61, {1, 60}), [] { validate(twenty(61)); }));
        QVERIFY(failsWith(Error(Problem::BadLies, 2, {0, 1}), [] { validate(twenty(16, 2)); }));
        QVERIFY(failsWith(Error(Problem::TooManyLiesForStrategy, 1, {0, 0}, "fano"),
                          [] { validate(twenty(16, 1), "Fano"); }));
        QVERIFY(defaultStrategy(twenty(16)) == "huffman");
        QVERIFY(defaultStrategy(twenty(16, 1)) == "hamming");
        QVERIFY(isGuess(twenty(3), 7) && isGuess(twenty(3), 1 | hammingMark));
        QVERIFY(!isGuess(twenty(3), 8) && !isGuess(twenty(3), 0) && !isGuess(twenty(3), -1));
        const RuleStrategy stuck([](const Position&, Seed) { return 1 | hammingMark; });
        QVERIFY(failsWith(Error(Problem::NoProgress, 1 | hammingMark),
                          [&] { analyze(*makeGame(twenty(8, 1)), stuck); }));
    }
};

QTEST_APPLESS_MAIN(TwentyTest)
#include "twenty_test.moc"
