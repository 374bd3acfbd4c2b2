#include <QTest>

#include "code/code_search.h"
#include "code_boards.h"
#include "guesswork/analysis.h"
#include "guesswork/play.h"
#include "shared/computed_once.h"

#include <cmath>
#include <latch>
#include <thread>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

Task stoppedTask() {
    std::stop_source source;
    source.request_stop();
    return {source.get_token()};
}

} // namespace

class CodeSearchTest : public QObject {
    Q_OBJECT

private slots:
    void propagationMatchesBruteForce() {
        int contradictions = 0;
        for (const GamePtr& game : {codeGame(1, 3), codeGame(4, 6), codeGame(8, 3), codeGame(3, 12),
                                    codeGame(6, 6, true), codeGame(5, 7, true)}) {
            const std::vector<Answer> answers = game->answers();
            for (Seed seed = 0; seed < 70; ++seed) {
                std::vector<Turn> turns = randomTurns(game, seed, static_cast<Count>(seed % 7));
                if (seed % 2 == 1 && !turns.empty())
                    turns.back().answer = answers[Random(seed, 0).below(std::ssize(answers))];
                const std::vector<Value> codes = fittingByBruteForce(game, turns);
                QCOMPARE(searchCodes(game->setup(), turns, game->secretCount(), {}).codes, codes);

                const PositionPtr position = positionAfter(*game, turns);
                QCOMPARE(candidatesOf(*position).codes, codes);
                const Propagation propagation = propagate(*position);
                QCOMPARE(std::ssize(propagation.pegColors), game->setup().pegs);
                for (const Value code : codes)
                    for (int peg = 0; peg < game->setup().pegs; ++peg)
                        QVERIFY(propagation.pegColors[peg] >> colorAt(game->setup(), code, peg) &
                                1);
                contradictions += codes.empty() ? 1 : 0;
            }
        }
        QVERIFY(contradictions > 50);
    }

    void propagationRulesColorsOut() {
        const GamePtr game = codeGame(4, 6);
        const Propagation propagation = propagate(*positionAfter(
            *game, std::vector<Turn>{{0x0011, pegAnswer(0, 0)}, {0x2233, pegAnswer(0, 3)}}));
        QCOMPARE(propagation.pegColors,
                 (std::vector<unsigned>{0b111000, 0b111000, 0b110100, 0b110100}));
        QCOMPARE(propagation.tries - propagation.backtracks, 4);
    }

    void remembersDeadEnds() {
        const std::vector<Turn> turns{{0x0123'4567, pegAnswer(2, 2)},
                                      {0x0123'4567, pegAnswer(3, 1)}};
        const CodeSearch search = searchCodes(codeSetup(8, 12), turns, 1, {});
        QVERIFY(search.codes.empty());
        QVERIFY(search.tries < 1'000'000);
    }

    void playsTheLargestBoard() {
        for (const GamePtr& game : {codeGame(8, 12), codeGame(8, 12, true)}) {
            QVERIFY(!game->start()->remaining());
            for (const auto* name : {"first-consistent", "genetic"}) {
                const StrategyPtr strategy = makeStrategy(game, name);
                const Value secret =
                    typedCode(game, game->setup().distinct ? "B07A3291" : "B07A3391");
                const Record record = play(*game, *strategy, *secretKeeper(game, secret), 1);
                QCOMPARE(record.end->found(), std::optional(secret));
                QVERIFY(record.score <= 40);
                QVERIFY(record.steps.front().sampled && !record.steps.front().remaining);
                QVERIFY(!record.steps.back().sampled);
                QCOMPARE(record.steps.back().remaining, std::optional<Count>(1));
                QVERIFY(!analyze(*game, *strategy).mean);
            }
        }
    }

    void samplesAreEvenAndFewCodesExact() {
        const GamePtr game = codeGame(6, 8);
        int sampled = 0;
        for (Seed seed = 0; seed < 8; ++seed) {
            const std::vector<Turn> turns =
                randomTurns(game, seed, static_cast<Count>(seed + 1) / 2);
            const std::vector<Value> codes = fittingByBruteForce(game, turns);
            const PositionPtr position = positionAfter(*game, turns);
            const Candidates shown = candidatesOf(*position);
            QCOMPARE(shown.sampled, codes.size() > 10'000);
            QVERIFY(std::ranges::includes(codes, shown.codes));
            QCOMPARE(shown.codes.size(), shown.sampled ? 4096 : codes.size());
            QCOMPARE(candidatesOf(*positionAfter(*game, turns)).codes, shown.codes);
            QCOMPARE(position->guessAt(position->guessCount() - 1), shown.codes.back());
            const auto total = static_cast<double>(codes.size());
            QVERIFY(std::abs(position->bitsLeft() - std::log2(total)) <
                    (shown.sampled ? 0.1 : 1e-9));

            const RatedGuess best = position->bestGuesses(3).at(0);
            const Split split = position->split(best.guess);
            QCOMPARE(split.sampled, shown.sampled);
            QVERIFY(std::abs(split.bits - best.bits) < 1e-9);
            QCOMPARE(split.find(pegAnswer(6, 0))->count, 1);
            for (const Branch& branch : split.branches) {
                const auto count = std::ranges::count_if(codes, [&](Value code) {
                    return game->truthfulAnswer(code, best.guess) == branch.answer;
                });
                QVERIFY(std::abs(branch.chance - static_cast<double>(count) / total) <
                        (shown.sampled ? 0.03 : 1e-9));
            }
            sampled += shown.sampled ? 1 : 0;
        }
        QVERIFY(sampled >= 2 && sampled <= 6);
    }

    void searchesCanBeCancelledAndTriedAgain() {
        const GamePtr game = codeGame(8, 12);
        const PositionPtr position = positionAfter(*game, randomTurns(game, 1, 4));
        QVERIFY_THROWS_EXCEPTION(Cancelled, position->isPossible(stoppedTask()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, candidatesOf(*position, stoppedTask()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, propagate(*position, stoppedTask()));
        QVERIFY_THROWS_EXCEPTION(Cancelled, evolve(*position, 1, stoppedTask()));
        QVERIFY(position->isPossible());
        QVERIFY(!candidatesOf(*position).codes.empty());
    }

    void waitingForAnotherThreadCanBeCancelled() {
        const ComputedOnce<int> value;
        std::latch started(1);
        std::latch mayFinish(1);
        std::jthread worker([&] {
            value.get({}, [&] {
                started.count_down();
                mayFinish.wait();
                return 1;
            });
        });
        started.wait();
        bool cancelled = false;
        try {
            value.get(stoppedTask(), [] { return 2; });
        } catch (const Cancelled&) {
            cancelled = true;
        }
        mayFinish.count_down();
        QVERIFY(cancelled);
        QCOMPARE(value.get({}, [] { return 3; }), 1);
    }
};

QTEST_APPLESS_MAIN(CodeSearchTest)
#include "code_search_test.moc"
