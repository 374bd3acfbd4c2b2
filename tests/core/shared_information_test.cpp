#include <QTest>

#include "number_support.h"
#include "shared/catalogue.h"
#include "shared/referee.h"

#include <utility>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

std::vector<Setup> smallGames() {
    return {Setup{.range = {1, 9}},
            weighted({3, 0, 1, 4, 1, 5}),
            liarSetup({1, 7}, 0),
            liarSetup({1, 7}, 2, 0.25),
            liarSetup({1, 7}, 1, 0.8),
            Setup{.game = GameKind::Code, .pegs = 2, .colors = 3},
            Setup{.game = GameKind::List, .length = 6},
            Setup{.game = GameKind::Twenty, .range = {1, 9}, .odds = {OddsKind::Zipf}, .lies = 0},
            Setup{.game = GameKind::Twenty, .range = {1, 9}, .odds = {OddsKind::Zipf}, .lies = 1},
            Setup{.game = GameKind::Noisy, .range = {1, 9}},
            weighted({0, 3, 0, 0, 1, 4, 0, 5, 0}, GameKind::Noisy)};
}

/// The definition: how far the secret's entropy is expected to fall.
double expectedFall(const Position& position, Value guess) {
    double bits = position.bitsLeft();
    for (const Branch& branch : position.split(guess).branches)
        bits -= branch.chance * position.after({guess, branch.answer})->bitsLeft();
    return bits;
}

} // namespace

class InformationTest : public QObject {
    Q_OBJECT

private slots:
    void isHowFarTheEntropyFalls() {
        for (const Setup& setup : smallGames()) {
            const GamePtr game = makeGame(setup);
            const StrategyPtr strategy = makeStrategy(game, defaultStrategy(setup));
            for (Seed seed = 0; seed < 8; ++seed) {
                const AnswererPtr keeper = secretKeeper(game, game->drawSecret(seed), seed);
                PositionPtr position = game->start();
                for (const Turn turn : turnsOf(play(*game, *strategy, *keeper))) {
                    const std::vector<RatedGuess> ranking = position->bestGuesses(99);
                    QCOMPARE(std::ssize(ranking), position->guessCount());
                    double last = 99;
                    for (const RatedGuess& rated : ranking) {
                        const double fall = expectedFall(*position, rated.guess);
                        QVERIFY(std::abs(rated.information - fall) < 1e-9);
                        QVERIFY(std::abs(position->split(rated.guess).information - fall) < 1e-9);
                        // Rounding must not make a useless question seem to promise something.
                        QVERIFY(fall > 1e-12 || position->split(rated.guess).information == 0);
                        QVERIFY(liesAgreed(setup) > 0 || rated.information == rated.bits);
                        QVERIFY(fall < std::exchange(last, fall) + 1e-9);
                    }
                    position = position->after(turn);
                }
            }
        }
    }

    void isTheBitsOnABoardTooBigToCount() {
        const GamePtr game = makeGame({.game = GameKind::Code, .pegs = 6, .colors = 10});
        for (const RatedGuess& rated : game->start()->bestGuesses(2))
            QCOMPARE(rated.information, rated.bits);
    }

    void leavesOutTheLiarsNoise() {
        const PositionPtr position =
            makeGame(liarSetup({1, 4}, 1))->start()->after({2, Answer::Yes});
        QVERIFY(near(position->split(1).information, 0.28757963919, 1e-10));
        QVERIFY(near(position->split(2).information, 0.380240814944, 1e-10));
        QVERIFY(near(position->split(3).information, 0.345975409581, 1e-10));

        const Split coinToss = makeGame(liarSetup({1, 4}, 1, 0.5))->start()->split(1);
        QCOMPARE(coinToss.bits, 1.0);
        QCOMPARE(coinToss.information, 0.0);
    }
};

QTEST_APPLESS_MAIN(InformationTest)
#include "shared_information_test.moc"
