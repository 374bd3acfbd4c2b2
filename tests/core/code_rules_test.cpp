#include <QTest>

#include "code/block_scorer.h"
#include "code_boards.h"
#include "guesswork/error.h"
#include "guesswork/play.h"
#include "shared/clash.h"

#include <set>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

std::vector<PackedCode> drawnCodes(const GamePtr& game, Seed seed, Count count) {
    std::vector<PackedCode> codes;
    for (Count index = 0; index < count; ++index)
        codes.push_back(packCode(game->setup().pegs, game->drawSecret(seedOfGame(seed, index))));
    return codes;
}

} // namespace

class CodeRulesTest : public QObject {
    Q_OBJECT

private slots:
    void refusesBadSetups() {
        const auto refuses = [](const Setup& setup, const Error& error) {
            return failsWith(error, [&] { makeGame(setup); });
        };
        QVERIFY(refuses(codeSetup(0, 6), Error(Problem::BadPegs, 0, {1, 8})));
        QVERIFY(refuses(codeSetup(9, 6), Error(Problem::BadPegs, 9, {1, 8})));
        QVERIFY(refuses(codeSetup(4, 1), Error(Problem::BadColors, 1, {2, 12})));
        QVERIFY(refuses(codeSetup(4, 13), Error(Problem::BadColors, 13, {2, 12})));
        QVERIFY(refuses(codeSetup(7, 6, true), Error(Problem::TooFewColors, 7, {1, 6})));
    }

    void refusesListingStrategiesOnBigBoards() {
        for (const auto* name : {"minimax", "entropy", "most-parts", "expected-size", "random"}) {
            QVERIFY(makeStrategy(codeGame(5, 10), name));
            QVERIFY(failsWith(Error(Problem::TooManyForStrategy, 429'981'696, {1, 100'000}, name),
                              [&] { validate(codeSetup(8, 12), name); }));
        }
    }

    void refusesGuessesThatAreNoCodes() {
        for (const GamePtr& game : {codeGame(4, 6, true), codeGame(8, 12, true)}) {
            for (const Value guess : {Value{-1}, Value{0x0011}, Value{0x012F}, Value{1} << 40}) {
                const Error error(Problem::BadGuess, guess);
                QVERIFY(!game->isGuess(guess));
                QVERIFY(failsWith(error, [&] { game->start()->split(guess); }));
                QVERIFY(failsWith(error, [&] { game->start()->after({guess, pegAnswer(0, 0)}); }));
            }
        }
    }

    void readsAndWritesCodes() {
        QCOMPARE(parseCode(codeSetup(4, 6), "1126"), std::optional<Value>(0x0015));
        QCOMPARE(parseCode(codeSetup(4, 10), "4089"), std::optional<Value>(0x4089));
        QCOMPARE(parseCode(codeSetup(8, 12), "b07A3391"), std::optional<Value>(0xB07A'3391));
        QCOMPARE(codeText(codeSetup(8, 12), 0xB07A'3391), "B07A3391");
        QCOMPARE(codeText(codeSetup(2, 9), codeOf({0, 8})), "19");
        QCOMPARE(colorAt(codeSetup(3, 6), 0x512, 0), 5);
        for (const auto* text : {"", "123", "12345", "0123", "1237", "12 3", "1123"})
            QVERIFY2(!parseCode(codeSetup(4, 6, true), text), text);
    }

    void listsCodesAndAnswersExactly() {
        for (int pegs = 1; pegs <= 5; ++pegs) {
            for (int colors = 2; colors <= 7; ++colors) {
                for (const bool distinct : {false, true}) {
                    if ((distinct && pegs > colors) ||
                        codeCount(codeSetup(pegs, colors, distinct)) > 360)
                        continue;
                    const GamePtr game = codeGame(pegs, colors, distinct);
                    std::vector<Value> codes;
                    for (Value value = 0; value <= game->secretAt(game->secretCount() - 1) + 16;
                         ++value)
                        if (game->isSecret(value))
                            codes.push_back(value);
                    QCOMPARE(fittingByBruteForce(game, {}), codes);
                    std::set<Answer> given;
                    for (const Value secret : codes)
                        for (const Value guess : codes)
                            given.insert(game->truthfulAnswer(secret, guess));
                    QCOMPARE(game->answers(), std::vector(given.begin(), given.end()));
                }
            }
        }
    }

    void matchesKnownPositions() {
        const GamePtr classic = codeGame(4, 6);
        const Value opening = typedCode(classic, "1122");
        QCOMPARE(classic->truthfulAnswer(typedCode(classic, "1234"), opening), pegAnswer(1, 1));
        QCOMPARE(classic->start()->split(opening).find(pegAnswer(0, 3))->count, 16);
        QCOMPARE(classic->start()->after({opening, pegAnswer(0, 3)})->remaining().value(), 16);
        const GamePtr bulls = codeGame(4, 10, true);
        QCOMPARE(bulls->start()->after({0x4089, pegAnswer(0, 0)})->remaining().value(), 360);
    }

    void packedScoringMatchesPlain() {
        for (const GamePtr& game :
             {codeGame(1, 2), codeGame(4, 6), codeGame(8, 2), codeGame(8, 12)}) {
            const std::vector<PackedCode> codes = drawnCodes(game, 1, 200);
            for (const PackedCode& secret : codes)
                for (const PackedCode& guess : codes)
                    QCOMPARE(packedAnswer(game->setup().pegs, secret, guess),
                             game->truthfulAnswer(secret.code, guess.code));
        }
    }

    void blockScoringMatchesPlain() {
        for (const GamePtr& game :
             {codeGame(1, 2), codeGame(5, 8), codeGame(8, 2), codeGame(8, 12)})
            for (const Count size : {1, 7, 255, 256, 1100})
                for (const ScoringPath path : {ScoringPath::Fastest, ScoringPath::Portable})
                    for (const Count limit : {size, size / 2, size / 5})
                        compareBlocks(game, drawnCodes(game, size, size), path, limit);
    }

    void noticesContradictions() {
        for (const GamePtr& game : {codeGame(4, 6), codeGame(8, 12)}) {
            const int pegs = game->setup().pegs;
            const Value guess = game->drawSecret(1);
            for (const Answer answer : {pegAnswer(pegs - 1, 1), pegAnswer(pegs, 1), Answer::Yes})
                QVERIFY(!game->start()->after({guess, answer})->isPossible());

            const PositionPtr end = positionAfter(
                *game, std::vector<Turn>{{guess, pegAnswer(1, 0)}, {guess, pegAnswer(pegs, 0)}});
            QVERIFY(!end->isPossible());
            QVERIFY(!end->found());
            QVERIFY(end->split(guess).branches.empty());
            QVERIFY(end->bestGuesses(5).empty());
            QCOMPARE(end->bitsLeft(), 0.0);
        }
    }

    void namesTheAnswersThatClash() {
        const std::vector<Turn> turns{{0x0000'0000, pegAnswer(5, 0)},
                                      {0x2222'2222, pegAnswer(1, 0)},
                                      {0x1111'1111, pegAnswer(0, 0)},
                                      {0x3333'3333, pegAnswer(4, 0)}};
        QCOMPARE(findClash(*codeGame(8, 12), turns), (std::vector<std::size_t>{0, 3}));
    }

private:
    static void compareBlocks(const GamePtr& game, const std::vector<PackedCode>& secrets,
                              ScoringPath path, Count limit) {
        const std::vector<Answer> answers = game->answers();
        BlockScorer scorer(game->setup().pegs, answers, secrets, path);
        for (const GuessBlock& block : blocksOf(game->setup().pegs, drawnCodes(game, 2, 37))) {
            const LaneSet kept = scorer.split(block, static_cast<std::uint32_t>(limit));
            QCOMPARE(std::uint64_t{kept} >> block.size, 0U);
            for (int lane = 0; lane < block.size; ++lane) {
                AnswerCounts counts{};
                for (const PackedCode& secret : secrets)
                    ++counts[static_cast<std::size_t>(
                        game->truthfulAnswer(secret.code, block.guesses[lane].code))];
                const bool isKept = (kept >> lane & 1) != 0;
                QCOMPARE(isKept, std::ranges::max(counts) <= limit);
                for (std::size_t part = 0; isKept && part < answers.size(); ++part)
                    QCOMPARE(scorer.partSize(lane, part),
                             counts[static_cast<std::size_t>(answers[part])]);
            }
        }
    }
};

QTEST_APPLESS_MAIN(CodeRulesTest)
#include "code_rules_test.moc"
