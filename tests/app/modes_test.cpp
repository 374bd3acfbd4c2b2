#include <QTest>

#include "window_driver.h"

#include "base/format.h"
#include "base/names.h"
#include "games/catalogue.h"
#include "games/code/code_game.h"
#include "games/common/tables/table_panel.h"
#include "model/scene_edits.h"
#include "panels/board_panel.h"
#include "panels/entropy_panel.h"
#include "panels/review_panel.h"
#include "widgets/charts/chart_view.h"

#include <QRegularExpression>

using namespace guesswork;
using namespace Qt;

namespace {

using Values = std::vector<Value>;

void clickNumber(WindowDriver& ui, Value number) {
    ui.clickAt(ui.find<BoardPanel>(), ui.find<BoardPanel>().pointOf(number));
}

/// On 1 to 3 the class says "higher" to 2, and again to 3.
void contradict(WindowDriver& ui) {
    ui.choose("responder", "The class");
    ui.press({Key_Space, Key_H, Key_Up});
}

void runGames(WindowDriver& ui, const QString& count) {
    ui.command("gameOptions", {"Number of games", count});
    ui.command("gameOptions", {"Speed", "Full speed"});
    ui.press(Key_R);
    waitUntil([&] { return !ui.room.repeats.isRunning(); });
}

double exactMean(const WindowDriver& ui, std::size_t contender = 0) {
    return ui.frame().figures->analyses.at(contender).mean.value_or(-1);
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void theClassAnswersAndChangesItsMind() {
        WindowDriver ui;
        ui.choose("responder", "The class");
        ui.press({Key_Space, Key_Space});
        QCOMPARE(ui.frame().beat(), 1);
        ui.click("higher");
        ui.click("lower");
        ui.press({Key_L, Key_C});
        QCOMPARE(ui.guesses(), (Values{50, 75, 62, 56}));
        COMPARE_HAS(ui.sentence(), "It is 56");
        ui.press({Key_Home, Key_Space, Key_Down, Key_End});
        QCOMPARE(ui.guesses(), (Values{50, 25}));
    }

    void eitherClashingAnswerCanBeTakenBack() {
        Scene scene = sceneOf({1, 2});
        scene.play.responder = Responder::Class;
        scene.view.beat = 1;
        WindowDriver ui(scene);
        ui.press({Key_H, Key_L});
        COMPARE_HAS(ui.sentence(), "both higher than 1 and lower than 2");
        QCOMPARE(ui.line().clash, (std::vector<std::size_t>{0, 1}));
        ui.click("takeBack2");
        QCOMPARE(ui.frame().awaiting(), Awaiting::Answer);
        QCOMPARE(ui.line().position()->span(), (Range{2, 2}));
        ui.press(Key_L);
        ui.click("takeBack1");
        ui.press({Key_Space, Key_C});
        COMPARE_HAS(ui.sentence(), "It is 1");
    }

    void aContradictionGoesOnAsTheLiarsGame() {
        WindowDriver ui(sceneOf({1, 3}));
        contradict(ui);
        COMPARE_HAS(ui.sentence(), "cannot be higher than 3");
        ui.click("wayOut");
        QCOMPARE(ui.frame().setup().game, GameKind::Liar);
        QCOMPARE(ui.line().answersShown(), 2U);
        for (int turn = 0; turn < 9 && !ui.line().hasEnded(); ++turn)
            ui.press(ui.guesses().back() < 3 ? Key_Y : Key_N);
        COMPARE_HAS(ui.sentence(), "It is 3");
        COMPARE_HAS(ui.sentence(), "The lie came at question 2.");
    }

    void aStudentGuessesAndIsReviewed() {
        WindowDriver ui(sceneOf({1, 20}, 13));
        ui.choose("guesser", "student");
        ui.enter("entry", "21");
        COMPARE_HAS(ui.notice(), "from 1 to 20");
        ui.enter("entry", "5");
        COMPARE_HAS(ui.sentence(),
                    "5 promised 0.99 bits; the most informative guess, 10, promised 1.23");
        ui.enter("entry", "3");
        COMPARE_HAS(ui.sentence(), "3 was already ruled out");
        clickNumber(ui, 16);
        clickNumber(ui, 13);
        QCOMPARE(ui.guesses(), (Values{5, 3, 16, 13}));

        const auto& review = ui.find<ReviewPanel>();
        QCOMPARE(review.rowOf(0).join('|'), "1|5|fair|unlucky|−0.24|−0.58");
        QCOMPARE(review.rowOf(1).mid(2, 2).join('|'), "wasted|as expected");
        QVERIFY(review.verdict().startsWith(
            "Some guesses could have told you more. Luck was on your side."));
        COMPARE_HAS(review.verdict(), "10 → 15 → 12 → 13");
        ui.store.edit([](Scene& scene) { scene.view.enlarged = PanelId::Review; });
        ui.settle();
        QCOMPARE(review.rowOf(0).mid(4).join(' '), "0.99 1.23 −0.24 0.42 −0.58");
        ui.store.edit([](Scene& scene) { scene.teaching.visibility.beginner = true; });
        ui.settle();
        QCOMPARE(review.rowOf(0).join('|'), "1|5|fair|unlucky");
    }

    void aDifferentGuessStartsANewLineAndTheAiTakesOver() {
        WindowDriver ui(sceneOf({1, 20}, 13));
        ui.choose("guesser", "student");
        for (const char* guess : {"5", "19", "6"})
            ui.enter("entry", guess);
        ui.press({Key_Left, Key_Left, Key_Left, Key_Left});
        ui.enter("entry", "15");
        QCOMPARE(ui.frame().beatsPlayed(), 4);
        ui.click("takeOver");
        ui.press(Key_End);
        QCOMPARE(ui.guesses(), (Values{5, 15, 10, 12, 13}));
    }

    void aStudentWhoTakesOverAFinishedGameGetsANewOne() {
        WindowDriver ui(sceneOf({1, 20}, 13));
        ui.press(Key_End);
        ui.choose("guesser", "student");
        QCOMPARE(ui.frame().beatsPlayed(), 0);
        QVERIFY(ui.shown("entry"));
    }

    void theClassPredicts() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        ui.choose("guesser", "predict");
        ui.enter("entry", "50");
        COMPARE_HAS(ui.sentence(), "Well predicted!");
        ui.press(Key_Space);
        const TreeNode& now = ui.frame().tree->nodes[ui.frame().tree->now];
        QVERIFY(now.kind == TreeNode::Kind::Unknown && now.children.empty());
        for (const QWidget* widget : ui.window.findChildren<QWidget*>()) {
            const QString told = widget->accessibleName() + ' ' + widget->accessibleDescription();
            QVERIFY2(!widget->isVisible() || !told.contains(QRegularExpression("(?<![.\\d])75\\b")),
                     qPrintable(told));
        }
        for (const Plot::Tag& tag : ui.find<EntropyPanel>().findChild<ChartView*>()->plot().tags)
            QVERIFY2(!tag.text.contains("75"), qPrintable(tag.text));
        clickNumber(ui, 70);
        COMPARE_HAS(ui.sentence(), "You predicted 70");
        QCOMPARE(ui.guesses(), (Values{50, 75}));
        QCOMPARE(ui.find<QLabel>("tally").text(), "1 of 2 right");
    }

    void nobodyBeatsTheAdversary() {
        WindowDriver ui;
        ui.choose("responder", "The adversary");
        ui.press(Key_End);
        QVERIFY(!ui.line().secret);
        QCOMPARE(ui.line().score(), 7);
        COMPARE_HAS(ui.sentence(), "fewer than 7");
        ui.press(Key_Home);
        ui.choose("guesser", "student");
        for (int turn = 0; turn < 20 && !ui.line().isOver(); ++turn) {
            const Range span = ui.line().position()->span();
            ui.enter("entry", QString::number(span.low + span.size() / 3));
        }
        QVERIFY(ui.line().isOver() && ui.line().score() > 7);
    }

    void aTreeIsBuiltUndoneAndRaced() {
        WindowDriver ui(sceneOf({1, 7}, 7));
        ui.choose("guesser", "own-tree");
        QCOMPARE(exactMean(ui), 4.0);
        COMPARE_HAS(ui.summary("tree"), "worst 7 (“Best mean”: 3)");
        QVERIFY(!ui.find("undo").isEnabled());
        clickNumber(ui, 4);
        QCOMPARE(exactMean(ui), 19.0 / 7);
        ui.press(Key_Up);
        QCOMPARE(ui.guesses(), Values{5});
        ui.press(Key_Z, ControlModifier);
        ui.click("undo");
        QCOMPARE(exactMean(ui), 4.0);
        ui.click("redo");
        ui.press(Key_End);
        QCOMPARE(ui.guesses(), (Values{4, 5, 6, 7}));
        ui.click("comparePage");
        QCOMPARE(ui.frame().engine->contenders.front().info->name, "own-tree");
        QCOMPARE(exactMean(ui), 19.0 / 7);
    }

    void aLessonsTreeStillBisectsUntilItsRangeChanges() {
        Scene scene = sceneOf({1, 7});
        scene.play.strategy = "own-tree";
        scene.play.ownTree = {{{1, 7}, 1}};
        WindowDriver ui(scene);
        ui.choose("guesser", "binary");
        ui.choose("guesser", "own-tree");
        QCOMPARE(exactMean(ui), 3.0);
        ui.enter("to", "15");
        QCOMPARE(exactMean(ui), 8.0);
    }

    void binaryAndEntropyTieEveryGame() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        ui.click("comparePage");
        auto& second = *ui.find("rivalBoard1").findChild<Choice*>();
        WindowDriver::pickItem(second, second.findData("entropy"));
        ui.press(Key_End);
        COMPARE_HAS(ui.sentence(), "Binary search and Most information tie, with a score of 5");
        runGames(ui, "1,000");
        COMPARE_HAS(ui.find("histogram").accessibleDescription(),
                    "1,000 games A beats B: 0 · B beats A: 0 · 1,000 ties");
        ui.enter("to", "10,000");
        runGames(ui, "100");
        COMPARE_HAS(ui.find("histogram").accessibleDescription(), "B beats A: 0 · 100 ties");
        QCOMPARE(ui.frame().growth->points.back().bounds, (std::vector{14, 14}));

        ui.enter("to", "100");
        ui.click("addRival");
        ui.click("addRival");
        QVERIFY(ui.shown("rivalBoard3") && !ui.shown("addRival"));
        ui.choose("rival", "least-informative");
        QCOMPARE(exactMean(ui), 50.5);
        ui.click("removeRival");
        QCOMPARE(ui.frame().lines->size(), 3U);
        QCOMPARE(exactMean(ui), 5.8);
    }

    void oddsAreTypedSlidAndDrawn() {
        WindowDriver ui;
        ui.choose("odds", "Normal");
        ui.enter("deviation", "0");
        COMPARE_HAS(ui.notice(), "must be a number above 0");
        ui.enter("deviation", "5");
        ui.choose("guesser", "entropy");
        ui.typeSecret("95");
        for (; ui.frame().canStep(); ui.press(Key_Space)) {
            const QString told =
                ui.sentence() + ui.summary("board") + ui.find<EntropyPanel>().caption();
            QVERIFY2(!told.contains(QRegularExpression("\\b(nan|inf)\\b")), qPrintable(told));
        }
        COMPARE_HAS(ui.sentence(), "It is 95");
        ui.find("meanSlider").setFocus();
        ui.press(Key_Right);
        QCOMPARE(ui.frame().setup().odds.mean, 31.0);

        ui.choose("odds", "Typed weights");
        ui.enter("weights", "8, 1, 1");
        ui.choose("guesser", "optimal");
        QCOMPARE(ui.frame().setup().range, (Range{1, 3}));
        QCOMPARE(exactMean(ui), 1.3);

        ui.enter("to", "20");
        ui.choose("odds", "Drawn with the mouse");
        auto& board = ui.find<BoardPanel>();
        const std::vector<double> flat = ui.frame().setup().odds.weights;
        QPointF pen = board.pointOf(5);
        for (pen.setY(0); pen.y() < board.height() && board.cursor() != CrossCursor; pen.ry() += 4)
            ui.point(board, pen);
        ui.drag(board, pen, {board.pointOf(9).x(), pen.y()});
        for (std::size_t number = 1; number <= 20; ++number)
            QCOMPARE(ui.frame().setup().odds.weights.at(number - 1) > flat.at(number - 1),
                     number >= 5 && number <= 9);
    }

    void payingAndItsTable() {
        WindowDriver ui(sceneOf({1, 10}, 10));
        ui.choose("game", "Pay for wrong guesses");
        ui.press(Key_End);
        QCOMPARE(ui.guesses(), (Values{7, 9, 10}));
        QVERIFY2(ui.summary("board").count("16") == 2, qPrintable(ui.summary("board")));
        ui.press(Key_Home);
        ui.click("showTable");
        auto& table = ui.find<TablePanel>();
        COMPARE_HAS(table.accessibleDescription(), "7 + max(8, 9) = 16");
        ui.point(table, table.view().rectOf({8, 10}).center());
        QCOMPARE(table.selected(), (Range{8, 10}));
        const double width = table.view().cell.width();
        ui.click("tableZoomIn");
        QVERIFY(table.view().cell.width() > width);
        ui.choose("guesser", "binary");
        QCOMPARE(ui.frame().figures->analyses.front().worst, 22);
        COMPARE_HAS(ui.summary("board"), "the cheapest worst case is $16");
    }

    void theClassLiesAndIsFoundOut() {
        WindowDriver ui;
        ui.choose("game", "The liar");
        ui.choose("responder", "The class");
        ui.press(Key_Space);
        for (int turn = 1; turn <= 11 && !ui.line().hasEnded(); ++turn)
            ui.click((42 > ui.guesses().back()) != (turn == 3) ? "yes" : "no");
        COMPARE_HAS(ui.sentence(), "It is 42");
        COMPARE_HAS(ui.sentence(),
                    "The lie came at question 3. More lies than agreed cannot always be noticed.");
    }

    void aStudentQuestionsTheLiar() {
        Scene scene = sceneOf({1, 2}, 2);
        changeGame(scene, *gameNamed("liar"));
        scene.play.lieAt = std::vector<Count>{1};
        WindowDriver ui(scene);
        ui.choose("guesser", "student");
        for (int turn = 0; turn < 3; ++turn)
            ui.enter("entry", "1");
        COMPARE_HAS(ui.sentence(), "It is 2, found with 3 questions");
        COMPARE_HAS(ui.sentence(), "The lie came at question 1.");
    }

    void theAiBreaksTheClassesCode() {
        WindowDriver ui;
        ui.choose("game", "Mastermind");
        ui.choose("responder", "The class");
        ui.press(Key_Space);
        COMPARE_HAS(ui.sentence(), "Guess 1122: at worst it leaves 256 codes");
        ui.enter("entry", "3A1B");
        COMPARE_HAS(ui.sentence() + ui.notice(), "3A1B");
        QVERIFY(ui.frame().awaiting() == Awaiting::TakeBack);
        ui.click("takeBack1");
        for (int turn = 0; turn < 5 && !ui.line().hasEnded(); ++turn)
            ui.click(answerText(*ui.frame().scene, ui.frame().engine->game->truthfulAnswer(
                                                       0x2521, ui.guesses().back())));
        COMPARE_HAS(ui.sentence(), "It is 3632");
    }

    void aStudentBreaksACode() {
        Scene scene =
            openingScene({.game = GameKind::Code, .pegs = 3, .colors = 5, .distinct = true});
        WindowDriver ui(scene);
        ui.typeSecret("514");
        ui.choose("guesser", "student");
        ui.enter("entry", "112");
        COMPARE_HAS(ui.notice(), "none twice");
        ui.enter("entry", "154");
        COMPARE_HAS(ui.sentence(), "154 scores 1A2B, which leaves 3 codes");
        for (const char* peg : {"peg5", "peg1", "peg4"})
            ui.click(peg);
        COMPARE_HAS(ui.sentence(), "It is 514, found in 2 guesses");

        ui.choose("guesser", "minimax");
        for (const char* strategy : {"first-consistent", "genetic"}) {
            ui.choose("guesser", strategy);
            ui.press(Key_End);
            QVERIFY(ui.shown("search"));
            COMPARE_HAS(ui.sentence(), "It is 514");
        }
        QVERIFY(detailsOf(ui.frame())->evolution);
    }
};

QTEST_MAIN(ModesTest)
#include "modes_test.moc"
