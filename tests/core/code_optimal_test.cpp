#include <QTest>

#include "code/optimal/search.h"
#include "code/position.h"
#include "code/symmetry.h"
#include "code_boards.h"
#include "guesswork/analysis.h"

#include <cmath>
#include <map>
#include <numeric>

using namespace guesswork;
using namespace guesswork::testing;

namespace {

/// Tries every guess at every set, with no bound and no symmetry.
class BruteForce {
public:
    explicit BruteForce(GamePtr game) : game_(std::move(game)) {}

    OptimalGuess best(const std::vector<Value>& codes) {
        if (codes.size() == 1)
            return {codes.front(), 1};
        if (const auto known = known_.find(codes); known != known_.end())
            return known->second;
        OptimalGuess least{0, std::numeric_limits<TreeCost>::max()};
        for (Count index = 0; index < game_->secretCount(); ++index) {
            const Value guess = game_->secretAt(index);
            std::map<Answer, std::vector<Value>> parts;
            for (const Value code : codes)
                if (code != guess)
                    parts[game_->truthfulAnswer(code, guess)].push_back(code);
            if (parts.begin()->second == codes)
                continue;
            auto cost = static_cast<TreeCost>(codes.size());
            for (const auto& [answer, part] : parts)
                cost += best(part).cost;
            if (cost < least.cost)
                least = {guess, cost};
        }
        return known_[codes] = least;
    }

private:
    GamePtr game_;
    std::map<std::vector<Value>, OptimalGuess> known_;
};

Count totalOf(const GamePtr& game) {
    const double mean = analyze(*game, *makeStrategy(game, "optimal")).mean.value();
    return std::llround(mean * static_cast<double>(game->secretCount()));
}

OptimalGuess bestAt(const OptimalSearch& search, const Position& position, const Task& task = {}) {
    const CodePosition& here = asCodePosition(position);
    return search.bestGuess(here.turns(), here.fitting({}).codes, task);
}

const CodeBoard& boardOf(const GamePtr& game) {
    return asCodePosition(*game->start()).board();
}

} // namespace

class CodeOptimalTest : public QObject {
    Q_OBJECT

private slots:
    void matchesBruteForceOnAndOffItsTree() {
        for (const GamePtr& game :
             {codeGame(1, 2), codeGame(1, 6), codeGame(2, 5), codeGame(3, 3), codeGame(5, 2),
              codeGame(2, 6, true), codeGame(3, 4, true), codeGame(4, 4, true)}) {
            BruteForce plain(game);
            QCOMPARE(totalOf(game), plain.best(fittingByBruteForce(game, {})).cost);
            for (const ScoringPath path : {ScoringPath::Fastest, ScoringPath::Portable}) {
                const OptimalSearch search(boardOf(game), {}, 0, path);
                for (Seed seed = 0; seed < 30; ++seed) {
                    const auto turns = randomTurns(game, seed, static_cast<Count>(seed % 3));
                    const OptimalGuess expected = plain.best(fittingByBruteForce(game, turns));
                    const OptimalGuess found = bestAt(search, *positionAfter(*game, turns));
                    QCOMPARE(found.cost, expected.cost);
                    QCOMPARE(found.guess, expected.guess);
                }
            }
        }
    }

    void matchesBruteForceLateOnLargerBoards() {
        for (const GamePtr& game : {codeGame(4, 4), codeGame(3, 7), codeGame(4, 6, true)}) {
            BruteForce plain(game);
            const OptimalSearch search(boardOf(game), {});
            int searched = 0;
            for (Seed seed = 0; searched < 4; ++seed) {
                const std::vector<Turn> turns = randomTurns(game, seed, 2);
                const std::vector<Value> codes = fittingByBruteForce(game, turns);
                if (codes.size() < 7 || codes.size() > 13)
                    continue;
                const OptimalGuess found = bestAt(search, *positionAfter(*game, turns));
                QCOMPARE(found.cost, plain.best(codes).cost);
                QCOMPARE(found.guess, plain.best(codes).guess);
                ++searched;
            }
        }
    }

    // Koyama and Lai (1993); Ville (2013).
    void reproducesPublishedTotals() {
        QCOMPARE(totalOf(codeGame(3, 4)), 206);
        QCOMPARE(totalOf(codeGame(4, 4)), 905);
        QCOMPARE(totalOf(codeGame(4, 6)), 5625);
    }

    void threadsAndPathChangeNothing() {
        for (const GamePtr& game : {codeGame(3, 7), codeGame(4, 6, true)}) {
            const OptimalSearch alone(boardOf(game), {}, 1, ScoringPath::Portable);
            const OptimalSearch shared(boardOf(game), {}, 5);
            for (Seed seed = 0; seed < 8; ++seed) {
                const PositionPtr position =
                    positionAfter(*game, randomTurns(game, seed, seed < 7 ? 1 : 0));
                QCOMPARE(bestAt(shared, *position).guess, bestAt(alone, *position).guess);
                QCOMPARE(bestAt(shared, *position).cost, bestAt(alone, *position).cost);
            }
        }
    }

    void progressRisesAndCancelSpoilsNothing() {
        const GamePtr game = codeGame(4, 5);
        const OptimalSearch search(boardOf(game), {}, 3);
        std::stop_source source;
        std::vector<double> shares;
        const Task task{source.get_token(), [&](double share) {
                            shares.push_back(share);
                            if (shares.size() == 30)
                                source.request_stop();
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, bestAt(search, *game->start(), task));
        QVERIFY(std::ranges::is_sorted(shares));
        QVERIFY(shares.front() > 0 && shares.back() < 1);
        QCOMPARE(bestAt(search, *game->start()).cost, 2463);
    }

    void guessesTheLowestCodeWhereNoneFits() {
        const GamePtr game = codeGame(2, 3);
        const std::vector<Turn> turns{{0x01, pegAnswer(0, 0)}, {0x22, pegAnswer(0, 0)}};
        QCOMPARE(makeStrategy(game, "optimal")->guess(*positionAfter(*game, turns), 0, {}), 0);
    }

    void refusesLargerBoards() {
        validate(codeSetup(6, 4), "optimal");
        validate(codeSetup(4, 10, true), "optimal");
        QVERIFY(failsWith(Error(Problem::TooManyForStrategy, 6561, {1, 5040}, "optimal"),
                          [] { validate(codeSetup(4, 9), "optimal"); }));
        QVERIFY(failsWith(Error(Problem::TooManyForStrategy, 5040, {1, 4096}, "optimal"),
                          [] { validate(codeSetup(7, 7, true), "optimal"); }));
    }

    void twinsSplitAlike() {
        for (const GamePtr& game : {codeGame(3, 7), codeGame(5, 3), codeGame(4, 6, true)}) {
            for (Seed seed = 0; seed < 12; ++seed) {
                const auto turns = randomTurns(game, seed, static_cast<Count>(seed + 5) / 6);
                const PositionPtr position = positionAfter(*game, turns);
                const CodeSymmetry symmetry(game->setup(), turns,
                                            asCodePosition(*position).fitting({}).codes);
                const auto sizes = [&](Value guess) {
                    std::map<Answer, Count> counts;
                    for (const Branch& branch : position->split(guess).branches)
                        counts[branch.answer] = branch.count;
                    return counts;
                };
                for (const PackedCode& packed : boardOf(game).codes) {
                    const Value twin = symmetry.lowerTwin(packed.code);
                    QVERIFY(twin <= packed.code && sizes(twin) == sizes(packed.code));
                }
            }
        }
    }

    void fiveOpeningsStandForAll() {
        const GamePtr game = codeGame(4, 6);
        const std::vector<PackedCode>& codes = boardOf(game).codes;
        std::vector<Value> openings;
        for (const PackedCode& packed : CodeSymmetry(game->setup(), {}, codes).withoutTwins(codes))
            openings.push_back(packed.code);
        QCOMPARE(openings, (std::vector<Value>{0x0000, 0x0001, 0x0011, 0x0012, 0x0123}));
    }

    void aFullMemoForgetsButNeverErrs() {
        SubsetMemo<TreeCost> memo;
        std::vector<CodeId> codes(60'000);
        std::iota(codes.begin(), codes.end(), CodeId{0});
        constexpr TreeCost sets = 900;
        for (TreeCost set = 0; set < sets; ++set)
            memo.keep(CodeSet(codes).subspan(set), {set, true});
        TreeCost remembered = 0;
        for (TreeCost set = 0; set < sets; ++set) {
            if (const std::optional<CostBound> known = memo.find(CodeSet(codes).subspan(set))) {
                QCOMPARE(known->least, set);
                ++remembered;
            }
        }
        QVERIFY(remembered > 64 && remembered < sets);
    }
};

QTEST_APPLESS_MAIN(CodeOptimalTest)
#include "code_optimal_test.moc"
