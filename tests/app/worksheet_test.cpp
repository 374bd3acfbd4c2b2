#include <QTest>

#include "../cli/failure_of.h"
#include "few_words.h"
#include "pdf_reading.h"
#include "pencil_students.h"
#include "window_driver.h"

#include "handouts/paper/sheet_setup.h"
#include "handouts/paper/sheet_tasks.h"

#include <cmath>
#include <numeric>

using namespace guesswork;

namespace {

Scene sceneWith(GameKind game, Range range, const char* strategy,
                std::vector<double> weights = {}) {
    Setup setup;
    setup.game = game;
    setup.range = range;
    setup.words = fewWords();
    setup.length = range.size();
    setup.lies = game == GameKind::Liar || std::string_view(strategy) == "hamming" ? 1 : 0;
    if (!weights.empty())
        setup.odds.kind = OddsKind::Weights;
    setup.odds.weights = std::move(weights);
    Scene scene = openingScene(setup);
    scene.play.strategy = strategy;
    scene.play.seed = 5;
    return scene;
}

QStringList column(const PaperGame& game, QString PaperTurn::*part) {
    QStringList cells;
    for (const PaperTurn& turn : game.turns)
        cells << turn.*part;
    return cells;
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void thePrintedRulesLeadToTheKey() {
        const std::vector<double> weights{3, 1, 0, 4, 1, 3};
        for (const Scene& scene :
             {sceneWith(GameKind::Number, {1, 100}, "binary"),
              sceneWith(GameKind::Number, {1, 7}, "optimal"),
              sceneWith(GameKind::Number, {1, 6}, "median", weights),
              sceneWith(GameKind::Number, {1, 6}, "entropy", weights),
              sceneWith(GameKind::Number, {1, 6}, "least-informative", weights),
              sceneWith(GameKind::Number, {1, 6}, "optimal", weights),
              sceneWith(GameKind::Pay, {1, 7}, "min-cost")})
            for (const SheetTasks& sheet : sheetTasks(scene, 12, {}))
                for (const PaperGame& game : sheet.games)
                    QCOMPARE(column(game, &PaperTurn::guess),
                             pencil::NumberStudent(*sheet.frame.scene).guessesFor(game.secret));
    }

    void aListsRulesLeadToTheKey() {
        for (const char* strategy : {"binary", "linear", "median", "entropy", "optimal"}) {
            const Scene weighed = sceneWith(GameKind::List, {1, 6}, strategy, {3, 1, 2, 4, 1, 3});
            Scene withGaps = weighed;
            withGaps.play.setup.gaps = {2, 0, 1, 1, 3, 0, 9};
            for (const Scene& scene :
                 {sceneWith(GameKind::List, {1, 6}, strategy), weighed, withGaps})
                for (const SheetTasks& sheet : sheetTasks(scene, 12, {}))
                    for (const PaperGame& game : sheet.games)
                        QCOMPARE(column(game, &PaperTurn::guess),
                                 pencil::ListStudent(*sheet.frame.scene).guessesFor(game.secret));
        }
    }

    void theRulesOfYesOrNoLeadToTheKey() {
        for (const char* strategy : {"binary", "huffman", "fano", "one-by-one"})
            for (const Scene& scene :
                 {sceneWith(GameKind::Twenty, {1, 7}, strategy),
                  sceneWith(GameKind::Twenty, {1, 7}, strategy, {3, 1, 2, 4, 1, 3, 2})})
                for (const SheetTasks& sheet : sheetTasks(scene, 12, {}))
                    for (const PaperGame& game : sheet.games) {
                        const Scene& variant = *sheet.frame.scene;
                        QStringList questions;
                        for (const auto items : pencil::YesNoStudent(variant).questionsFor(
                                 game.secret - variant.play.setup.range.low))
                            questions << guessText(variant, static_cast<Value>(items));
                        QCOMPARE(column(game, &PaperTurn::guess), questions);
                    }
    }

    void codeBreakingsRulesLeadToTheKey() {
        for (const char* strategy :
             {"first-consistent", "minimax", "most-parts", "expected-size", "entropy"})
            for (const int pegs : {2, 4}) {
                Scene scene = sceneWith(GameKind::Code, {1, 3}, strategy);
                scene.play.setup.pegs = pegs;
                scene.play.setup.colors = 8 / pegs;
                for (const SheetTasks& sheet : sheetTasks(scene, 6, {}))
                    for (const PaperGame& game : sheet.games)
                        QCOMPARE(
                            column(game, &PaperTurn::guess),
                            pencil::CodeStudent(scene).guessesFor(secretText(scene, game.secret)));
            }
    }

    void theLiarsRulesLeadToTheKey() {
        for (const char* strategy : {"volume", "repeat"})
            for (const SheetTasks& sheet :
                 sheetTasks(sceneWith(GameKind::Liar, {1, 12}, strategy), 6, {}))
                for (const PaperGame& game : sheet.games) {
                    const Range range = sheet.frame.setup().range;
                    using Against = std::map<Value, int>;
                    Against left;
                    for (Value number = range.low; number <= range.high; ++number)
                        left[number] = 0;
                    const auto after = [](Against numbers, Value g, bool yes) {
                        for (auto& [number, against] : numbers)
                            against += (number > g) != yes ? 1 : 0;
                        std::erase_if(numbers, [](const auto& each) { return each.second > 1; });
                        return numbers;
                    };
                    const auto weigh = [](const Against& numbers, int q) {
                        int sum = 0;
                        for (const auto& [number, against] : numbers)
                            sum += against == 0 ? q + 1 : 1;
                        return sum;
                    };
                    for (const PaperTurn& turn : game.turns) {
                        const Range span{left.begin()->first, left.rbegin()->first};
                        int q = 0;
                        while (weigh(left, q) > 1 << q)
                            ++q;
                        std::pair<int, Value> best{1000, 0};
                        for (Value g = span.low; g < span.high; ++g)
                            best = std::min(best, {std::max(weigh(after(left, g, true), q - 1),
                                                            weigh(after(left, g, false), q - 1)),
                                                   g});
                        const Value g = *strategy == 'v' ? best.second : span.midpoint();
                        QCOMPARE(turn.guess, QString::number(g));
                        left = after(left, g, turn.answer == "yes");
                    }
                    QCOMPARE(left.size(), 1U);
                    QCOMPARE(left.begin()->first, game.secret);
                }
    }

    void hammingsRuleFindsTheLieAndTheItem() {
        for (const SheetTasks& sheet :
             sheetTasks(sceneWith(GameKind::Twenty, {1, 16}, "hamming"), 4, {}))
            for (const PaperGame& game : sheet.games) {
                QStringList bits = column(game, &PaperTurn::answer);
                int lie = 0;
                for (int place = 1; place <= 7; ++place)
                    lie ^= bits.at(place - 1) == "1" ? place : 0;
                QCOMPARE(lie, game.lieAt);
                bits[lie - 1] = bits[lie - 1] == "1" ? "0" : "1";
                QCOMPARE(QString(bits[2] + bits[4] + bits[5] + bits[6]).toInt(nullptr, 2),
                         game.secret - 1);
            }
    }

    void everyStrategyGivesSheetsOrSaysWhyNot() {
        int made = 0;
        for (const GameUi* game : allGames())
            for (const StrategyInfo& strategy : game->strategies)
                for (const OddsKind odds : {OddsKind::Even, OddsKind::Zipf}) {
                    Scene scene = sceneWith(game->usual.game, {1, 7}, "");
                    scene.play.strategy = strategy.name;
                    scene.play.setup.odds.kind = game->takesOdds ? odds : OddsKind::Even;
                    scene.play.setup.pegs = 2;
                    scene.play.setup.colors = 4;
                    if (const QString why = failureOf([&] { sceneOnPaper(scene); });
                        why != failureOf([] {})) {
                        VERIFY_SAYS(why, "by hand");
                        continue;
                    }
                    const std::vector<SheetTasks> sheets = sheetTasks(scene, 4, {});
                    for (std::size_t next = 1; next < sheets.size(); ++next)
                        for (std::size_t task = 0; task < sheets[next].games.size(); ++task) {
                            const PaperGame& one = sheets[next - 1].games.at(task);
                            const PaperGame& other = sheets[next].games[task];
                            QVERIFY(column(one, &PaperTurn::guess) !=
                                        column(other, &PaperTurn::guess) ||
                                    column(one, &PaperTurn::answer) !=
                                        column(other, &PaperTurn::answer));
                        }
                    ++made;
                }
        QCOMPARE(made, 2 * (6 + 7 + 2 + 5 + 5 + 5 + 5));
    }

    void variantsFollowTheSeedAndAreAlike() {
        Scene scene = sceneWith(GameKind::Number, {1, 100}, "binary");
        const auto secrets = [&] {
            std::vector<Value> all;
            for (const SheetTasks& sheet : sheetTasks(scene, 8, {}))
                all.push_back(sheet.games.front().secret);
            return all;
        };
        const std::vector<Value> first = secrets();
        QVERIFY(first == secrets());
        ++scene.play.seed;
        QVERIFY(first != secrets());
        const std::vector<SheetTasks> sheets = sheetTasks(scene, mostVariants, {});
        QVERIFY(sheets.front().frame.setup() == scene.play.setup);
        const TreePicture& top = *sheets.front().frame.tree;
        QStringList thirdLevel;
        for (const int node : top.rows.at(2))
            thirdLevel << top.nodes[node].label;
        QCOMPARE(thirdLevel.join(u' '), "12 37 62 88");
        for (const SheetTasks& sheet : sheets) {
            QVERIFY((Range{88, 112}.contains(sheet.frame.setup().range.size())));
            for (const PaperGame& game : sheet.games)
                QVERIFY((Range{5, 7}.contains(game.score)));
        }
    }

    void whatCannotBeDoneIsRefused() {
        VERIFY_SAYS(failureOf([] {
                        sheetTasks(sceneWith(GameKind::Pay, {1, 100}, "min-cost"), 1, {});
                    }),
                    "up to 10 candidates, not 100");
        VERIFY_SAYS(
            failureOf([] {
                sheetTasks(sceneWith(GameKind::Number, {1, 1'000'000'000'000}, "binary"), 1, {});
            }),
            "at most 20 turns");
        Scene tiny = sceneWith(GameKind::Code, {1, 3}, "minimax");
        tiny.play.setup.pegs = tiny.play.setup.colors = 2;
        VERIFY_SAYS(failureOf([&] { sheetTasks(tiny, 40, {}); }), "different sheet");
    }

    void theWindowSavesTheSheetAndItsKeyApart() {
        WindowDriver ui(sceneWith(GameKind::Number, {1, 5}, "median", {31, 17, 0.25, 13, 59}));
        ui.command("export", {"A worksheet", "2 variants"});
        ui.nameFile(ui.folder.path("week.pdf"));
        QVERIFY(!QFile::exists(ui.folder.path("week-key.pdf")));
        QCOMPARE(ui.find<QFileDialog>().selectedFiles().value(0), ui.folder.path("week-key.pdf"));
        QCOMPARE(ui.find<QFileDialog>().windowTitle(), "Save the answer key");
        ui.nameFile(ui.folder.path("answers.pdf"));
        QCOMPARE(ui.notice(), "Saved answers.pdf.");
        const QStringList sheets = textOfPdf(readFile(ui.folder.path("week.pdf"))).split(u'\f');
        const QStringList keys = textOfPdf(readFile(ui.folder.path("answers.pdf"))).split(u'\f');
        QCOMPARE(sheets.size(), 3);
        COMPARE_HAS(sheets[0].simplified(), "Weight 31 17 0.25 13 59");
        COMPARE_HAS(sheets[0].simplified(), "reaches half of their total");
        COMPARE_HAS(sheets[1], "Variant 2");
        COMPARE_HAS(keys[1], "Variant 2");
        // The tree is 4, then 1 and 5, then 2, then 3: (13 + 2 × 90 + 3 × 17 + 4 × 0.25) / 120.25.
        COMPARE_HAS(keys[0].simplified(), "Highest: 4 Average: 2.04");
        QVERIFY(!sheets[0].contains("2.04") && !sheets[0].contains("Answer key"));
    }

    void theWindowSaysWhyThereIsNoSheet() {
        WindowDriver ui(sceneWith(GameKind::Number, {1, 5}, "random"));
        ui.command("export", {"A worksheet", "The same for all"});
        COMPARE_HAS(ui.notice(), "“Random” cannot be followed by hand");
        QVERIFY(!ui.shown<QFileDialog>());
    }
};

QTEST_MAIN(WorksheetTest)
#include "worksheet_test.moc"
