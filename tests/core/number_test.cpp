#include <QTest>

#include "number/facts.h"
#include "number_support.h"

using namespace guesswork;
using namespace guesswork::testing;

namespace {

constexpr Value quadrillion = 1'000'000'000'000'000;

Setup even(Value low, Value high) {
    return {.range = {low, high}};
}

} // namespace

class NumberTest : public QObject {
    Q_OBJECT

private slots:
    void refusesBadSetups() {
        QVERIFY(
            failsWith(Error(Problem::ReversedRange, 0, {10, 1}), [] { validate(even(10, 1)); }));
        QVERIFY(failsWith(
            Error(Problem::NumberOutOfBounds, quadrillion + 1, {-quadrillion, quadrillion}),
            [] { validate(even(1, quadrillion + 1)); }));
        for (const auto& row : std::map<std::string, Count>{
                 {"linear", 100'000}, {"least-informative", 100'000}, {"optimal", 10'000}}) {
            validate(even(1, row.second), row.first);
            QVERIFY(failsWith(
                Error(Problem::TooManyForStrategy, row.second + 1, {1, row.second}, row.first),
                [&] { validate(even(0, row.second), row.first); }));
        }
    }

    void bisectsTowardMinusInfinity() {
        QCOMPARE(guessesFor(even(1, 100), "binary", 68), (std::vector<Value>{50, 75, 62, 68}));
        QCOMPARE(guessesFor(even(-10, -9), "binary", -9), (std::vector<Value>{-10, -9}));
        const Setup widest = even(-quadrillion, quadrillion);
        for (const char* name : {"entropy", "median"})
            QCOMPARE(guessesFor(widest, name, quadrillion),
                     guessesFor(widest, "binary", quadrillion));
    }

    void followsAnswers() {
        const PositionPtr position = makeGame({})->start()->after({10, Answer::Higher});
        QCOMPARE(position->span(), (Range{11, 100}));
        QVERIFY(near(position->bitsLeft(), std::log2(90)));

        const Split ruledOut = position->split(5);
        QCOMPARE(std::ssize(ruledOut.branches), 1);
        QCOMPARE(ruledOut.bits, 0.0);
        QCOMPARE(position->after({5, Answer::Higher})->span(), position->span());
        for (const Answer answer : {Answer::Lower, Answer::Correct, Answer::Yes}) {
            QVERIFY(!position->after({5, answer})->isPossible());
            QVERIFY(!position->after({5, answer})->found());
        }

        QVERIFY(!position->after({12, Answer::Lower})->found());
        const PositionPtr end = position->after({12, Answer::Correct});
        QVERIFY(end->found() == 12 && end->remaining() == 1);
    }

    void ranksGuessesExactly() {
        const auto ranked = [](const Setup& setup, Count most) {
            std::vector<Value> guesses;
            for (const RatedGuess& rated : makeGame(setup)->start()->bestGuesses(most))
                guesses.push_back(rated.guess);
            return guesses;
        };
        QCOMPARE(ranked(even(1, 5), 9), (std::vector<Value>{3, 2, 4, 1, 5}));
        QCOMPARE(ranked(even(1, 4), 4), (std::vector<Value>{2, 3, 1, 4}));
        const Value half = quadrillion / 2;
        QCOMPARE(ranked(even(1, quadrillion), 3), (std::vector<Value>{half, half + 1, half - 1}));
        QVERIFY(near(makeGame({})->start()->bestGuesses(1).front().bits, 1.0707202712709103));
    }

    void reproducesKnownFigures() {
        QVERIFY(matches(analysisOf(even(0, 15), "binary"),
                        {{1, 0.0625}, {2, 0.125}, {3, 0.25}, {4, 0.5}, {5, 0.0625}}));
        const Analysis huge = analysisOf(even(1, quadrillion), "entropy");
        QVERIFY(near(huge.mean.value(), 48.87410009315743) && huge.worst == 50);
        QCOMPARE(analysisOf({}, "least-informative").mean.value(), 50.5);

        const Analysis random = analysisOf(even(1, 16), "random");
        QVERIFY(near(random.mean.value(), 4.1840491106116104) && random.worst == 16);
        QVERIFY(near(1 / random.distribution.value().back().probability, 10'216'206'000));
    }

    void analysisAgreesWithPlayingEverySecret() {
        for (Count size = 1; size <= 40; ++size) {
            const GamePtr game = makeGame(even(-7, size - 8));
            for (const std::string_view name : strategyNames(GameKind::Number)) {
                const StrategyPtr strategy = makeStrategy(game, name);
                Chances chances;
                for (Value secret = -7; secret < size - 7; ++secret) {
                    const Record record = play(*game, *strategy, *secretKeeper(game, secret), 3);
                    QVERIFY(record.end->found() == secret);
                    chances[record.score] += 1 / static_cast<double>(size);
                }
                if (!strategy->isFixed())
                    continue;
                QVERIFY(matches(analyze(*game, *strategy), chances));
                QVERIFY(matches(analyze(*game, *withoutShortcuts(strategy)), chances));
                QCOMPARE(play(*game, *strategy, *adversary(game, strategy)).score,
                         chances.rbegin()->first);
            }
        }
    }

    void adversaryTakesAllGuessesAtAnySize() {
        const GamePtr game = makeGame(even(1, quadrillion));
        const StrategyPtr binary = makeStrategy(game, "binary");
        QCOMPARE(play(*game, *binary, *adversary(game, binary)).score, 50);
    }

    void randomAgreesWithFollowingEveryGame() {
        for (Value high = 1; high <= 11; ++high)
            QVERIFY(matches(analysisOf(even(1, high), "random"),
                            chancesOfRandomGuessing(*makeGame(even(1, high)))));
    }

    void randomIsExactOnLargeRanges() {
        const Analysis analysis = analysisOf(even(1, 100'000), "random");
        double total = 0;
        double mean = 0;
        for (const Outcome& outcome : analysis.distribution.value()) {
            total += outcome.probability;
            mean += outcome.probability * static_cast<double>(outcome.score);
        }
        QVERIFY(near(total, 1, 1e-10) && near(mean, analysis.mean.value(), 1e-10));

        const Analysis huge = analysisOf(even(1, quadrillion), "random");
        QVERIFY(near(huge.mean.value(), 67.23198411962, 1e-11));
        QVERIFY(huge.worst == quadrillion && !huge.distribution);
    }

    void optimalWithEvenOddsIsKnuthsTree() {
        const GamePtr plain = makeGame(even(1, 300));
        const GamePtr flat = makeGame(weighted(std::vector(300, 1.0)));
        const StrategyPtr closedForm = makeStrategy(plain, "optimal");
        const StrategyPtr knuth = makeStrategy(flat, "optimal");
        for (Value high = 1; high <= 300; ++high)
            QCOMPARE(closedForm->guess(*positionAt(*plain, {1, high}), 0, {}),
                     knuth->guess(*positionAt(*flat, {1, high}), 0, {}));
    }

    void ownTreeFollowsItsEdits() {
        const GamePtr game = makeGame(even(1, 7));
        const StrategyPtr tree = makeOwnTree({{{1, 7}, 2}, {{3, 7}, 1}, {{6, 7}, 7}});
        const Record record = play(*game, *tree, *secretKeeper(game, 7));
        QVERIFY(
            turnsOf(record) ==
            (std::vector<Turn>{{2, Answer::Higher}, {5, Answer::Higher}, {7, Answer::Correct}}));
    }

    void statesBoundsAndChances() {
        QCOMPARE((std::array{guessBound(1), guessBound(15), guessBound(16)}),
                 (std::array{1, 4, 5}));
        QCOMPARE((std::array{yesNoBound(1), yesNoBound(16), yesNoBound(17)}),
                 (std::array{0, 4, 5}));
        QCOMPARE(chanceWithin(*makeGame({}), {1, 60}, {51, 100}), 0.2);
    }
};

QTEST_APPLESS_MAIN(NumberTest)
#include "number_test.moc"
