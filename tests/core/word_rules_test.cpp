#include <QTest>

#include "guesswork/analysis.h"
#include "guesswork/simulation.h"
#include "word/lexicon.h"
#include "word_support.h"

#include <cmath>
#include <numeric>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

using Words = std::vector<std::u32string>;

constexpr Weighing weighings[] = {Weighing::Even, Weighing::Tenths, Weighing::Steep};

/// What a one-step strategy keeps low, for each word.
std::vector<double> plainCosts(const WordList& words, const Position& position,
                               std::string_view strategy) {
    const std::vector<Value> left = wordsLeft(position);
    const bool isEven = words.weight(likelyWords(words, position).front()) == 0;
    std::vector<double> costs;
    for (Value guess = 0; guess < words.size(); ++guess) {
        std::map<Answer, std::pair<double, double>> parts;
        double whole = 0;
        for (const Value secret : left) {
            auto& [size, weight] = parts[wordAnswer(words.word(secret), words.word(guess))];
            ++size;
            weight += isEven ? 1 : words.weight(secret);
            whole += isEven ? 1 : words.weight(secret);
        }
        double& cost = costs.emplace_back();
        for (const auto& [answer, part] : parts) {
            if (strategy == "minimax")
                cost = std::max(cost, part.first);
            else if (strategy == "most-parts")
                --cost;
            else if (strategy == "expected-size")
                cost += part.first * part.first;
            else if (part.second > 0)
                cost += part.second / whole * std::log2(part.second / whole);
        }
    }
    return costs;
}

} // namespace

class WordRulesTest : public QObject {
    Q_OBJECT

private slots:
    void marksRepeatedLettersFromTheLeft() {
        QCOMPARE(wordAnswer(U"those", U"geese"), answerWritten("---GG"));
        QCOMPARE(wordAnswer(U"abide", U"speed"), answerWritten("--Y-Y"));
        QCOMPARE(wordAnswer(U"essay", U"sease"), answerWritten("YYYY-"));
        QCOMPARE(wordAnswer(U"一心一意", U"三心二意"), answerWritten("-G-G"));
        QCOMPARE(winningWordAnswer(8), answerWritten("GGGGGGGG"));
        QCOMPARE(static_cast<int>(answerWritten("Y-G")), 16 + 9 + 2);
        QCOMPARE(marksOfAnswer(answerWritten("Y-G"), 3),
                 (std::vector{Mark::Elsewhere, Mark::Absent, Mark::Placed}));
    }

    void everyPathMarksByTheRule() {
        for (std::size_t length = 2; length <= mostWordSymbols; ++length) {
            const WordList words = randomWords(length, {25, 12, length, 4});
            std::vector<WordId> all(words.size());
            std::iota(all.begin(), all.end(), WordId{0});
            const std::vector<WordId> secrets(words.secrets().begin(), words.secrets().end());
            for (const ScoringPath path : {ScoringPath::Fastest, ScoringPath::Portable}) {
                const GuessBlocks blocks(words.lexicon(), all, path);
                std::vector<GuessBlocks::Row> rows(secrets.size());
                for (const WordId guess : all) {
                    blocks.mark(guess / GuessBlocks::lanes, secrets, rows.data());
                    for (std::size_t index = 0; index < secrets.size(); ++index) {
                        const std::u32string_view secret = words.word(secrets[index]);
                        const Answer right = answerWritten(plainMarks(secret, words.word(guess)));
                        QCOMPARE(wordAnswer(secret, words.word(guess)), right);
                        QCOMPARE(answerOfPattern(rows[index][guess % GuessBlocks::lanes]), right);
                    }
                }
            }
        }
    }

    void aListIsSortedAndRepeatsCountOnce() {
        const WordList words({U"dog", U"cat", U"dog"}, {3, 1, 7}, {U"cat", U"act", U"act"});
        QCOMPARE(words.size(), 3);
        QVERIFY(words.word(0) == U"act" && words.valueOf(U"dog") == 2);
        QCOMPARE(words.secrets(), (std::vector<Value>{1, 2}));
        QCOMPARE(words.weight(2), 3.0);
        QVERIFY(words.hasOdds() && !WordList({U"cat", U"dog"}, {5, 5}).hasOdds());
        QVERIFY(words == WordList({U"cat", U"dog"}, {1, 3}, {U"act"}));
        QVERIFY(words != WordList({U"cat", U"dog"}, {}, {U"act"}));
        QVERIFY(words != WordList({U"act", U"cat", U"dog"}, {0, 1, 3}));
    }

    void refusesBadListsByName() {
        const auto refuses = [](const Error& error, const Words& secrets,
                                const std::vector<double>& weights = {}, const Words& more = {}) {
            return failsWith(error, [&] { wordGame(WordList(secrets, weights, more)); });
        };
        QVERIFY(refuses(Error(Problem::NoWords), {}));
        QVERIFY(failsWith(Error(Problem::NoWords), [] { wordGame({}); }));
        QVERIFY(refuses(Error(Problem::UnevenWord, 4, {3, 3}, "bird"), {U"bird", U"cat", U"dog"}));
        QVERIFY(refuses(Error(Problem::UnevenWord, 2, {3, 3}, "成语"), {U"cat"}, {}, {U"成语"}));
        QVERIFY(refuses(Error(Problem::BadWordLength, 1, {2, 8}, "a"), {U"a", U"b"}));
        QVERIFY(refuses(Error(Problem::BadWordLength, 9, {2, 8}, "guesswork"), {U"guesswork"}));
        QVERIFY(refuses(Error(Problem::BadWeight, 1, {}, "dog"), {U"cat", U"dog"}, {1, -1}));
        QVERIFY(refuses(Error(Problem::NoWeight), {U"cat", U"dog"}, {0, 0}));
        QVERIFY(failsWith(Error(Problem::UnevenWord, 2, {3, 3}, "ox"),
                          [] { wordGame(WordList({U"cat"}), U"ox"); }));

        Words many(mostWords + 1, U"....");
        for (char32_t next = 0; std::u32string & word : many)
            std::ranges::generate(word, [&] { return next++; });
        QVERIFY(refuses(Error(Problem::TooManyWords, 20'001, {1, 20'000}), many));
        many.pop_back();
        QVERIFY(refuses(Error(Problem::TooManySymbols, 80'000, {1, 65'534}), many));
    }

    void anyWordOfTheLengthMayBeGuessed() {
        const WordList words({U"cat", U"cot", U"dog"});
        const GamePtr game = wordGame(words);
        const Value guess = WordList({U"cat", U"cot", U"dog"}).valueOf(U"心ot");
        QVERIFY(words.word(guess) == U"心ot" && guess == words.valueOf(U"心ot"));
        QVERIFY(game->isGuess(guess) && !game->isSecret(guess));
        QCOMPARE(wordsLeft(*game->start()->after({guess, answerWritten("--G")})),
                 std::vector<Value>{0});
        QVERIFY(!game->start()->after({guess, answerWritten("GGG")})->isPossible());
        for (const Value bad : {Value{-1}, Value{3}, WordList({U"ab"}).valueOf(U"zz")})
            QVERIFY(failsWith(Error(Problem::BadGuess, bad), [&] { game->start()->split(bad); }));
    }

    void oneStepStrategiesFollowTheirDefinitions() {
        for (Seed seed = 0; seed < 12; ++seed) {
            // Two symbols have fewer patterns than there are words, and six have far more.
            const WordList words = randomWords(
                seed, {60, 15, 2 + seed % 4 * 2, seed % 4 == 0 ? 9 : 4, weighings[seed % 3]});
            const GamePtr game = wordGame(words);
            for (const std::string_view name :
                 {"entropy", "minimax", "most-parts", "expected-size"}) {
                const auto check = [&](const Position& position, Value guess) {
                    QCOMPARE(guess, firstOfLeast(plainCosts(words, position, name),
                                                 name == "entropy" ? likelyWords(words, position)
                                                                   : wordsLeft(position)));
                };
                forEachDecision(*makeStrategy(game, name), *game->start(), check);
            }
        }
    }

    void ranksByBitsAndThenByTheTieRule() {
        for (Seed seed = 0; seed < 6; ++seed) {
            const WordList words = randomWords(seed, {14, 40, 3, 5, weighings[seed % 3]});
            const PositionPtr start = wordGame(words)->start();
            std::vector<double> costs = plainCosts(words, *start, "entropy");
            const std::vector<RatedGuess> ranking = start->bestGuesses(1000);
            QCOMPARE(std::ssize(ranking), words.size());
            for (const RatedGuess& rated : ranking) {
                QCOMPARE(rated.guess, firstOfLeast(costs, likelyWords(words, *start)));
                QVERIFY(std::abs(rated.bits + costs[rated.guess]) < 1e-12);
                QVERIFY(std::abs(rated.bits - start->split(rated.guess).bits) < 1e-12);
                costs[rated.guess] = 1;
            }
        }
    }

    void analysisSimulationAndTheAdversaryAgree() {
        const WordList words = randomWords(1, {90, 20, 4, 7});
        for (const std::u32string first : {U"", U"一丁zz"}) {
            const GamePtr game = wordGame(words, first);
            for (const std::string_view name : strategyNames(GameKind::Word)) {
                const StrategyPtr strategy = makeStrategy(game, name);
                const Record record = play(*game, *strategy, *adversary(game, strategy));
                QVERIFY(record.end->found());
                QVERIFY(first.empty() || words.word(record.steps[0].turn.guess) == first);
                if (!strategy->isFixed())
                    continue;
                const Analysis exact = analyze(*game, *strategy);
                QCOMPARE(record.score, exact.worst.value());
                const Batch each{.games = game->secretCount(), .secrets = SecretOrder::Each};
                QCOMPARE(Simulator(game, {strategy}).run(each).tallies[0].mean(), *exact.mean);
            }
        }
    }

    void aWordOfNoWeightIsNeverDrawnAndStillFound() {
        const WordList words({U"bat", U"cat", U"hat", U"mat", U"rat"}, {0, 3, 0, 1, 0});
        const GamePtr game = wordGame(words);
        std::map<Value, int> secrets;
        std::map<Value, int> guesses;
        const StrategyPtr random = makeStrategy(game, "random");
        for (Seed seed = 0; seed < 1000; ++seed) {
            ++secrets[game->drawSecret(seed)];
            ++secrets[game->start()->drawCandidate(seed)];
            ++guesses[random->guess(*game->start(), seed, {})];
        }
        QVERIFY(secrets.size() == 2 && std::abs(secrets[1] - 1500) < 80);
        QVERIFY(guesses.size() == 5 && std::abs(guesses[1] - 200) < 50);
        const Analysis best = analyze(*game, *makeStrategy(game, "optimal"));
        QVERIFY(best.mean == 1.25 && best.worst == 2);
        for (const std::string_view name : strategyNames(GameKind::Word))
            for (const Value secret : words.secrets())
                QCOMPARE(play(*game, *makeStrategy(game, name), *secretKeeper(game, secret))
                             .end->found(),
                         secret);
    }
};

QTEST_APPLESS_MAIN(WordRulesTest)
#include "word_rules_test.moc"
