#include <QTest>

#include "noisy/facts.h"
#include "noisy/strategies.h"
#include "number_support.h"
#include "shared/clash.h"
#include "shared/referee.h"

#include <numeric>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

constexpr Value huge = 1'000'000'000'000'000;

Setup noisy(Value high, double noise = 0.1, double confidence = 0.99) {
    return {.game = GameKind::Noisy, .range = {1, high}, .noise = noise, .confidence = confidence};
}

Setup drawnSetup(Seed seed) {
    Random random(seed, 0);
    Setup setup = noisy(2 + random.below(40), 0.1 * static_cast<double>(random.below(4)));
    if (seed % 2 == 1) {
        setup.odds.kind = OddsKind::Weights;
        for (Value number = 1; number <= setup.range.high; ++number)
            setup.odds.weights.push_back(static_cast<double>(random.below(4)));
        setup.odds.weights[random.below(setup.range.high)] += 1;
    }
    return setup;
}

/// The rules as written, with a chance for each number from 1 on.
struct PlainGame {
    double noise;
    std::vector<double> chances;
    std::map<Value, Count> leads;

    explicit PlainGame(const Setup& setup) : noise(setup.noise), chances(setup.odds.weights) {
        chances.resize(setup.range.size(), 1);
        normalise();
    }
    void normalise() {
        const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
        for (double& chance : chances)
            chance /= total;
    }
    void take(Turn turn) {
        const bool yes = turn.answer == Answer::Yes;
        for (Value number = 1; number <= std::ssize(chances); ++number)
            chances[number - 1] *= (number > turn.guess) == yes ? 1 - noise : noise;
        normalise();
        leads[turn.guess] += yes ? 1 : -1;
    }

    Value likeliest() const {
        const double most = std::ranges::max(chances) * (1 - 1e-12);
        return 1 + std::ranges::find_if(chances, [&](double chance) { return chance >= most; }) -
               chances.begin();
    }
    Value nearestHalf() const {
        const auto miss = [this](Value question) {
            return std::abs(std::accumulate(chances.begin() + question, chances.end(), -0.5));
        };
        Value best = 1;
        for (Value question = 1; question < std::ssize(chances); ++question)
            best = miss(question) < miss(best) - 1e-13 ? question : best;
        return best;
    }
    Value repeated() {
        for (Count needed = 1;; ++needed) {
            for (Value low = 1, high = std::ssize(chances); low < high;) {
                const Value middle = (low + high) / 2;
                if (std::abs(leads[middle]) < needed)
                    return middle;
                low = leads[middle] > 0 ? middle + 1 : low;
                high = leads[middle] > 0 ? high : middle;
            }
        }
    }
};

Record playSeed(const GamePtr& game, std::string_view name, Seed seed) {
    return play(*game, *makeStrategy(game, name),
                *secretKeeper(game, game->drawSecret(seed), seed));
}

} // namespace

class NoisyTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheKnownFigures() {
        using enum Answer;
        const GamePtr game = makeGame(noisy(100));
        const auto check = [&](const char* name, const std::vector<Value>& guesses, double chance) {
            const Record record = play(*game, *makeStrategy(game, name),
                                       *scriptedAnswers({Yes, No, No, Yes, Yes, Yes, No, No}));
            QVERIFY(std::ranges::equal(turnsOf(record), guesses, {}, &Turn::guess));
            QVERIFY(near(likeliestNumber(*record.end)->chance, chance));
            QVERIFY(!record.end->found() && record.end->remaining() == 100);
        };
        check("entropy", {50, 72, 60, 53, 57, 59, 62, 60}, 0.7541379310344828);
        check("repeat", {50, 75, 63, 57, 60, 62, 50, 50}, 0.2834370139968896);
        const RatedGuess best = game->start()->bestGuesses(1).at(0);
        QCOMPARE(best.guess, 50);
        QVERIFY(near(best.information, 0.5310044064107188));
        QVERIFY(near(channelCapacity(0.1), 0.5310044064107188));
    }

    void followsBayesRuleAndTheStrategiesRules() {
        for (Seed seed = 0; seed < 100; ++seed) {
            const Setup setup = drawnSetup(seed);
            const GamePtr game = makeGame(setup);
            for (const std::string_view name : strategyNames(GameKind::Noisy)) {
                PlainGame plain(setup);
                PositionPtr position = game->start();
                for (const Turn turn : turnsOf(playSeed(game, name, seed))) {
                    QVERIFY(std::ranges::max(plain.chances) < setup.confidence);
                    QCOMPARE(turn.guess, name == "repeat" ? plain.repeated() : plain.nearestHalf());
                    QVERIFY(position->split(turn.guess).information <=
                            channelCapacity(setup.noise));
                    plain.take(turn);
                    position = position->after(turn);
                    QCOMPARE(likeliestNumber(*position)->number, plain.likeliest());
                    QCOMPARE(leadOfYes(*position, turn.guess), plain.leads[turn.guess]);
                    QCOMPARE(*position->remaining(),
                             setup.range.size() - std::ranges::count(plain.chances, 0));
                }
                QCOMPARE(*position->found(), plain.likeliest());
                QVERIFY(std::ranges::max(plain.chances) > setup.confidence - 1e-12);
                for (Value number = 1; number <= setup.range.high; ++number)
                    QVERIFY(std::abs(posteriorChance(*position, {number, number}) -
                                     plain.chances[number - 1]) < 1e-12);
            }
        }
    }

    void tiesGoToTheLowest() {
        std::vector<Value> ranked;
        const Setup setup = weighted({0, 1, 0, 0, 1, 0, 1, 0}, GameKind::Noisy);
        for (const RatedGuess& rated : makeGame(setup)->start()->bestGuesses(9))
            ranked.push_back(rated.guess);
        QCOMPARE(ranked, (std::vector<Value>{2, 3, 4, 5, 6}));
        QCOMPARE(makeGame(noisy(huge))->start()->bestGuesses(1).at(0).guess, huge / 2);
        QCOMPARE(makeGame(noisy(huge - 1))->start()->bestGuesses(1).at(0).guess, huge / 2 - 1);
    }

    void endsWhenTheChanceJustReachesTheConfidence() {
        QCOMPARE(makeGame(noisy(2, 0.3, 0.7))->start()->after({1, Answer::Yes})->found(), 2);
        QCOMPARE(makeGame(noisy(1, 0.4999999))->start()->found(), 1);
    }

    void findsTheSecretInHugeRanges() {
        for (const double noise : {0.0, 0.1, 0.4}) {
            const GamePtr game = makeGame(noisy(huge, noise, 1 - 1e-6));
            for (const std::string_view name : strategyNames(GameKind::Noisy))
                QCOMPARE(*playSeed(game, name, 5).end->found(), game->drawSecret(5));
        }
    }

    void foreseesHowLongGamesTake() {
        for (const Setup& setup : {noisy(100), noisy(100, 0.4), noisy(huge, 0.2)}) {
            const GamePtr game = makeGame(setup);
            const auto meanOf = [&](const char* name) {
                return Simulator(game, {makeStrategy(game, name)}).run({1, 50}).tallies[0].mean();
            };
            QVERIFY(
                near(meanOf("entropy"), questionsByEntropy(setup, game->start()->bitsLeft()), 0.2));
            QVERIFY(near(meanOf("repeat"), questionsByRepeating(setup), 0.3));
        }
    }

    void bayesTakesSixteenQuestionsForAHundredNumbers() {
        const GamePtr game = makeGame(noisy(100));
        const Tally tally =
            Simulator(game, {makeStrategy(game, "entropy")}).run({1, 20'000}).tallies[0];
        QVERIFY(tally.mean() > 15.5 && tally.mean() < 16.1);
        QVERIFY(tally.wrong >= 50 && tally.wrong <= 200);
    }

    void neverNamesANumberOfWeightZero() {
        const GamePtr game = makeGame(weighted({1, 0, 1}, GameKind::Noisy));
        for (const std::string_view name : strategyNames(GameKind::Noisy)) {
            const Record record = play(*game, *makeStrategy(game, name),
                                       *secretKeeper(game, 2, 0, std::vector<Count>()));
            QCOMPARE(*record.end->found(), 3);
        }
    }

    void simulationCountsTheWrongResults() {
        const GamePtr game = makeGame(noisy(12, 0.2, 0.8));
        const Simulator simulator(game,
                                  {makeStrategy(game, "entropy"), makeStrategy(game, "repeat")});
        const Results results = simulator.run({.seed = 1, .games = 300, .threads = 3});
        for (std::size_t row = 0; row < 2; ++row) {
            Tally plain;
            for (Count index = 0; index < 300; ++index) {
                const Seed seed = seedOfGame(1, index);
                const Record record = playSeed(game, strategyNames(GameKind::Noisy)[row], seed);
                ++plain.histogram[record.score];
                plain.wrong += record.end->found() == game->drawSecret(seed) ? 0 : 1;
            }
            QCOMPARE(results.tallies[row].histogram, plain.histogram);
            QCOMPARE(results.tallies[row].wrong, plain.wrong);
            QVERIFY(plain.wrong > 15 && plain.wrong < 75);
        }
    }

    void hasNoAnalysisAndNoAdversary() {
        const GamePtr game = makeGame(noisy(4));
        const StrategyPtr strategy = makeStrategy(game, "entropy");
        const Analysis analysis = analyze(*game, *strategy);
        QVERIFY(!analysis.mean && !analysis.worst && !analysis.distribution);
        QVERIFY(failsWith(Error(Problem::NoAdversary), [&] { adversary(game, strategy); }));
    }

    void answersClashOnlyWithNoNoise() {
        const std::vector<Turn> turns{{5, Answer::Yes}, {9, Answer::No}, {3, Answer::No}};
        QVERIFY(positionAfter(*makeGame(noisy(10)), turns)->isPossible());
        const GamePtr game = makeGame(noisy(10, 0));
        const PositionPtr end = positionAfter(*game, turns);
        QVERIFY(!end->isPossible() && !end->found() && !likeliestNumber(*end));
        QCOMPARE(findClash(*game, turns), (std::vector<std::size_t>{0, 2}));
    }

    void refusesBadSetups() {
        for (const double noise : {-0.1, 0.5, std::nan("")})
            QVERIFY(failsWith(Error(Problem::BadNoise), [=] { validate(noisy(9, noise)); }));
        for (const double confidence : {0.5, 1.0, std::nan("")})
            QVERIFY(failsWith(Error(Problem::BadConfidence),
                              [=] { validate(noisy(9, 0.1, confidence)); }));
        Setup skewed = noisy(100'001, 0.494);
        skewed.odds = {.kind = OddsKind::Geometric, .ratio = 0.5};
        QVERIFY(failsWith(Error(Problem::TooManyForOdds, 100'001, {1, 100'000}),
                          [&] { validate(skewed); }));

        const auto refusal = [](const Setup& setup, std::string_view name) -> std::string {
            try {
                validate(setup, name);
            } catch (const Error& error) {
                const bool isLong = error.problem() == Problem::TooManyQuestions &&
                                    error.value() > 100'000 && error.allowed().high == 100'000;
                return isLong ? "too long:" + error.name() : error.what();
            }
            return "none";
        };
        QCOMPARE(refusal(noisy(100, 0.48), "repeat"), "none");
        QCOMPARE(refusal(noisy(100, 0.499), "entropy"), "too long:");
        QCOMPARE(refusal(noisy(100, std::nextafter(0.5, 0)), "entropy"), "too long:");
        QCOMPARE(refusal(noisy(huge, 0.48), "entropy"), "none");
        QCOMPARE(refusal(noisy(huge, 0.48), "repeat"), "too long:repeat");
        QCOMPARE(refusal(noisy(10'000, 0.494), "entropy"), "too long:");
        skewed.range.high = 10'000;
        QCOMPARE(refusal(skewed, "entropy"), "none");
    }
};

QTEST_APPLESS_MAIN(NoisyTest)
#include "noisy_test.moc"
