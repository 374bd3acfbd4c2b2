#include <QTest>

#include "guesswork/analysis.h"
#include "word/optimal/search.h"
#include "word_support.h"

#include <cmath>
#include <numeric>
#include <set>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

constexpr Weighing weighings[] = {Weighing::Even, Weighing::Tenths, Weighing::Even,
                                  Weighing::Steep};

/// Tries every guess at every set, with no bound.
class BruteForce {
public:
    explicit BruteForce(WordList words) : words_(std::move(words)) {}

    double weightOf(const std::vector<Value>& secrets) const {
        double sum = 0;
        for (const Value secret : secrets)
            sum += words_.weight(secret);
        return sum;
    }

    /// Of the best tree that begins with each word; infinite if it rules nothing out.
    const std::vector<double>& costs(const std::vector<Value>& secrets) {
        if (const auto known = known_.find(secrets); known != known_.end())
            return known->second;
        std::vector<double> all;
        for (Value guess = 0; guess < words_.size(); ++guess) {
            std::map<Answer, std::vector<Value>> parts;
            for (const Value secret : secrets)
                if (secret != guess)
                    parts[wordAnswer(words_.word(secret), words_.word(guess))].push_back(secret);
            double& cost = all.emplace_back(weightOf(secrets));
            for (const auto& [answer, part] : parts)
                cost += part == secrets ? HUGE_VAL : std::ranges::min(costs(part));
        }
        return known_[secrets] = all;
    }

private:
    WordList words_;
    std::map<std::vector<Value>, std::vector<double>> known_;
};

/// From few symbols, which repeat, to so many that the words have little in common.
ListShape smallShape(Seed seed) {
    Random random(seed, 1);
    constexpr Count symbols[] = {2, 3, 5, 8, 14, 30};
    return {static_cast<std::size_t>(1 + random.below(12)),
            static_cast<std::size_t>(random.below(3) * 5),
            static_cast<std::size_t>(2 + random.below(seed % 5 == 0 ? 7 : 2)),
            symbols[random.below(6)], weighings[seed % 4]};
}

std::vector<Slot> allSecretsOf(const PatternTable& table) {
    std::vector<Slot> secrets(table.secrets());
    std::iota(secrets.begin(), secrets.end(), Slot{0});
    return secrets;
}

/// The bound of each guess, from its parts.
std::vector<WordOption> plainOptions(const WordList& words, const PatternTable& table,
                                     SlotSet secrets) {
    std::vector<WordOption> options;
    for (std::size_t slot = 0; slot < table.guesses(); ++slot) {
        WordOption option{0, static_cast<Slot>(slot)};
        std::set<Answer> seen;
        for (const Slot secret : secrets) {
            const Answer answer = wordAnswer(words.word(table.wordIn(secret)),
                                             words.word(table.wordIn(option.guess)));
            const bool isFirst = seen.insert(answer).second;
            option.least += table.weight(secret) * (secret == slot ? 1 : isFirst ? 2 : 3);
        }
        if (seen.size() > 1)
            options.push_back(option);
    }
    std::ranges::sort(options);
    return options;
}

} // namespace

class WordOptimalTest : public QObject {
    Q_OBJECT

private slots:
    void everyGuessOfTheTreeIsThatOfBruteForce() {
        for (Seed seed = 0; seed < 400 && !QTest::currentTestFailed(); ++seed) {
            const WordList words = randomWords(seed, smallShape(seed));
            const GamePtr game = wordGame(words);
            const StrategyPtr optimal = makeStrategy(game, "optimal");
            BruteForce brute(words);
            forEachDecision(*optimal, *game->start(), [&](const Position& position, Value guess) {
                const std::vector<Value> likely = likelyWords(words, position);
                if (brute.weightOf(likely) > 0)
                    QVERIFY2(guess == firstOfLeast(brute.costs(likely), likely),
                             std::to_string(seed).c_str());
            });

            const std::vector<Value> all = likelyWords(words, *game->start());
            const double mean = std::ranges::min(brute.costs(all)) / brute.weightOf(all);
            QCOMPARE(analyze(*game, *optimal).mean.value(), mean);

            const Value first = static_cast<Value>(seed) % words.size();
            const GamePtr opened = wordGame(words, std::u32string(words.word(first)));
            const double withFirst = brute.costs(all)[first] / brute.weightOf(all);
            QCOMPARE(analyze(*opened, *makeStrategy(opened, "optimal")).mean.value(),
                     std::isinf(withFirst) ? mean + 1 : withFirst);
        }
    }

    /// Too large for brute force on every seed, and large enough for the deeper bounds to matter.
    void largerListsAreSolvedAsByBruteForce() {
        for (Seed seed = 0; seed < 8; ++seed) {
            const WordList words =
                randomWords(seed, seed < 4 ? ListShape{45, 10, 3, 5, weighings[seed]}
                                           : ListShape{17, 3, 3, 22, weighings[seed - 4]});
            const GamePtr game = wordGame(words);
            const std::vector<Value> all = likelyWords(words, *game->start());
            BruteForce brute(words);
            const StrategyPtr optimal = makeStrategy(game, "optimal");
            QCOMPARE(optimal->guess(*game->start(), 0, {}), firstOfLeast(brute.costs(all), all));
            QCOMPARE(analyze(*game, *optimal).mean.value(),
                     std::ranges::min(brute.costs(all)) / brute.weightOf(all));
        }
    }

    void everySieveKeepsExactlyTheGuessesBelowTheLimit() {
        const Task task;
        for (Seed seed = 0; seed < 8; ++seed) {
            const WordList words =
                randomWords(seed, {190, 110, seed < 4 ? 5U : 7U, 6, weighings[seed % 4]});
            for (const ScoringPath path : {ScoringPath::Fastest, ScoringPath::Portable}) {
                const PatternTable table(words.lexicon(), path, task);
                WordBounds bounds(table, path, task);
                for (const int step : {1, 3, 17}) {
                    std::vector<Slot> secrets = allSecretsOf(table);
                    std::erase_if(secrets, [step](Slot secret) { return secret % step != 0; });
                    std::vector<WordOption> right = plainOptions(words, table, secrets);
                    const WordCost limit = right[right.size() / 4].least + 1;
                    std::erase_if(right, [&](WordOption next) { return next.least >= limit; });
                    std::vector<WordOption> kept =
                        bounds.options(secrets, WordBounds::Guesses::All, limit);
                    std::ranges::sort(kept);
                    QVERIFY(kept == right);
                }
            }
        }
    }

    void neitherThreadsNorTheProcessorChangeTheResult() {
        for (Seed seed = 0; seed < 2; ++seed) {
            const auto solved = [&](unsigned threads, ScoringPath path) {
                const WordList words = randomWords(seed, {220, 60, 4, 9, weighings[seed]});
                const std::vector<Value> likely = likelyWords(words, *wordGame(words)->start());
                const std::vector<WordId> all(likely.begin(), likely.end());
                const WordSearch search(words.lexicon(), {}, threads, path);
                const WordId later = search.bestGuess(WordIds(all).first(120), {});
                const WordId opening = search.bestGuess(all, {});
                return std::tuple(later, opening, openingProof(words).mean);
            };
            QVERIFY(solved(1, ScoringPath::Portable) == solved(3, ScoringPath::Fastest));
        }
    }

    void aStoppedProofSaysSoAndGoesOn() {
        const ListShape shape{200, 60, 4, 9};
        const WordList words = randomWords(5, shape);
        QCOMPARE(openingProof(words).openings, 0);
        std::stop_source source;
        std::vector<double> shares;
        const Task task{source.get_token(), [&](double share) {
                            shares.push_back(share);
                            if (shares.size() == 3)
                                source.request_stop();
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, makeStrategy(wordGame(words), "optimal", task));
        QVERIFY(std::ranges::is_sorted(shares) && shares.front() > 0);
        const OpeningProof stopped = openingProof(words);
        QVERIFY(!stopped.isProven() && stopped.settled > 0 && stopped.openings == words.size());
        const GamePtr opened = wordGame(words, std::u32string(words.word(stopped.best.value())));
        QCOMPARE(analyze(*opened, *makeStrategy(opened, "optimal")).mean.value(), stopped.mean);
        QVERIFY(!openingProof(words).isProven());

        makeStrategy(wordGame(words), "optimal");
        const WordList fresh = randomWords(5, shape);
        makeStrategy(wordGame(fresh), "optimal");
        QVERIFY(openingProof(words).isProven());
        QCOMPARE(openingProof(words).best, openingProof(fresh).best);
        QCOMPARE(openingProof(words).mean, openingProof(fresh).mean);
    }

    /// Without a bound for words that have nothing in common, this would try 2^60 sets.
    void unrelatedWordsAreTriedInTurn() {
        std::vector<std::u32string> unrelated;
        for (char32_t symbol = U'一'; unrelated.size() < 60; ++symbol)
            unrelated.emplace_back(4, symbol);
        const GamePtr game = wordGame(WordList(unrelated));
        QCOMPARE(analyze(*game, *makeStrategy(game, "optimal")).mean.value(), 30.5);
    }
};

QTEST_APPLESS_MAIN(WordOptimalTest)
#include "word_optimal_test.moc"
