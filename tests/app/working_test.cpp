#include "window_driver.h"

#include "code/facts.h"
#include "game/scores.h"
#include "games/common/tables/search_table.h"
#include "games/common/tables/table_panel.h"
#include "model/scene_edits.h"
#include "stage/timeline.h"

using namespace guesswork;
using namespace Qt;

namespace {

Scene payScene(Range range) {
    Scene scene = sceneOf(range, range.high);
    changeGame(scene, *gameNamed("pay"));
    scene.view.tab = PanelId{"table"};
    return scene;
}

Scene codeScene(const Setup& setup, const std::string& strategy) {
    Scene scene = sceneOf({1, 100});
    changeSetup(scene, *gameNamed("code"), setup);
    changeStrategy(scene, strategy);
    return scene;
}

/// Those of every step of the working on show.
QStringList sentencesOf(const Frame& frame) {
    const Working working = frame.working();
    QStringList sentences;
    for (Count shown = 0; shown <= working.steps; ++shown)
        sentences << working.tell(shown).remove(QChar(emphasisMark));
    return sentences;
}

} // namespace

class WorkingTest : public QObject {
    Q_OBJECT

private slots:
    void theTimelineStepsEitherTheGameOrTheWorking() {
        WindowDriver ui(payScene({1, 4}));
        ui.press(Key_Space);
        QVERIFY(ui.find<Button>("stepGame").isChecked());
        ui.click("stepWorking");
        QVERIFY(!ui.find<Button>("stepGame").isChecked());
        QCOMPARE(ui.find<Timeline>().maximum(), 10);
        ui.press({Key_Space, Key_Right, Key_PageDown, Key_Left});
        QCOMPARE(ui.find<Timeline>().value(), 2);
        QCOMPARE(ui.find<TablePanel>().selected(), (Range{2, 2}));
        ui.press(Key_End);
        QCOMPARE(ui.sentence(), "For 1–4, the guess 1 has the cheapest worst case: $4.");
        QCOMPARE(ui.frame().beat(), 1);

        ui.press(Key_Space);
        QVERIFY(ui.find<Button>("stepGame").isChecked());
        QCOMPARE(ui.frame().beat(), 1);
        ui.press(Key_Space);
        QCOMPARE(ui.frame().beat(), 2);
    }

    void playStopsAtTheEndOfTheWorking() {
        WindowDriver ui(payScene({1, 2}));
        ui.room.conductor.setSpeed(100);
        ui.press({Key_W, Key_P});
        waitUntil([&] { return !ui.room.conductor.isPlaying(); });
        QCOMPARE(ui.scene().view.workingShown, 3);
        QCOMPARE(ui.frame().beat(), 0);
    }

    void aWorkingThatIsNotOnShowIsNotStepped() {
        WindowDriver ui(payScene({1, 10}));
        ui.click("stepWorking");
        ui.click("showTable");
        QVERIFY(!ui.shown("stepWorking"));
        ui.press(Key_Space);
        QCOMPARE(ui.frame().beat(), 1);
    }

    void aNewGameTakesTheTimelineBack() {
        WindowDriver ui(payScene({1, 10}));
        ui.press({Key_W, Key_Space, Key_N, Key_Space});
        QCOMPARE(ui.frame().beat(), 1);
    }

    void aLessonPlaysTheGameAndThenFillsDiagonals() {
        Scene scene = payScene({1, 4});
        scene.view.workingShown = 4;
        scene.teaching.lastBeat = 1;
        scene.teaching.reveal = {{"", "Four"}};
        WindowDriver ui;
        ui.lessons.open({{}, {scene}}, {});
        ui.press(Key_PageDown);
        QCOMPARE(ui.frame().beat(), 1);
        for (const Count cells : {4, 7, 9, 10}) {
            QCOMPARE(ui.frame().workingShown(), cells);
            QVERIFY(!ui.lessons.isRevealed());
            ui.press(Key_PageDown);
        }
        QVERIFY(ui.lessons.isRevealed());
        ui.press({Key_PageUp, Key_PageUp});
        QCOMPARE(ui.frame().workingShown(), 4);
    }

    void aCellOpensIntoEveryGuess() {
        WindowDriver ui(payScene({1, 10}));
        ui.window.resize(1280, 720);
        ui.settle();
        auto& table = ui.find<TablePanel>();
        QCOMPARE(table.rows().value().inView(), (Range{1, 10}));
        ui.clickAt(table, table.view().rectOf({4, 8}).center());
        const QImage best = ui.picture();
        ui.point(table, table.rows().value().rectOf(4).center());
        QCOMPARE(table.rows().value().inView(), (Range{4, 8}));
        COMPARE_HAS(table.accessibleDescription(), "= 5 + max(0, 7) = 12");
        QVERIFY(ui.picture() != best);
        ui.press(Key_Space);
        QCOMPARE(table.selected(), (Range{1, 10}));
    }

    void aLongListOfGuessesScrollsToBothEnds() {
        WindowDriver ui(payScene({1, 100}));
        auto& table = ui.find<TablePanel>();
        const CellRows rows = table.rows().value();
        QVERIFY(rows.inView().size() < 100);
        const QPointF over = rows.rectOf(rows.inView().low).center();
        ui.turnWheel(table, over, 50);
        QCOMPARE(table.rows().value().inView().low, 1);
        ui.turnWheel(table, over, -50);
        QCOMPARE(table.rows().value().inView().high, 100);
    }

    void aTableFillsEachCellOnceAndAfterThoseThatItReads() {
        for (const bool gaps : {false, true}) {
            const TableOrder order({-2, 3}, gaps);
            QCOMPARE(order.cells(), gaps ? 28 : 21);
            for (Count index = 0; index < order.cells(); ++index) {
                const Range cell = order.cellAt(index);
                QVERIFY(order.has(cell));
                QCOMPARE(order.indexOf(cell), index);
                for (Value x = cell.low; x <= cell.high; ++x)
                    for (const Range side : {Range{cell.low, x - 1}, Range{x + 1, cell.high}})
                        QVERIFY(order.has(side) ? order.indexOf(side) < index : !gaps);
            }
        }
    }

    void theBestMeanHasItsTable() {
        Scene scene = sceneOf({1, 3});
        changeWeights(scene, {8, 1, 1}, WeightSource::Typed);
        WindowDriver ui(scene);
        QVERIFY(!ui.shown("showMeans"));
        ui.choose("guesser", "optimal");
        ui.click("showMeans");
        QCOMPARE(ui.find<TablePanel>().accessibleDescription(),
                 "e(1, 3) = 0 + e(2, 3) + w = 0.00 + 0.30 + 1.00 = 1.30");
        QCOMPARE(ui.frame().working().steps, 6);
    }

    void theTableWithGapsIsTheBooks() {
        Scene scene = sceneOf({1, 5});
        changeStrategy(scene, "optimal");
        scene.view.tab = searchTablePanel().id;
        WindowDriver ui(scene);
        const auto solve = [](const Game&, const Task& task) {
            const std::array p{0.15, 0.10, 0.05, 0.10, 0.20};
            const std::array q{0.05, 0.10, 0.05, 0.05, 0.05, 0.10};
            return SearchTreeTable(
                {1, 5}, [&](Value i) { return p[i - 1]; }, [&](Value i) { return q[i - 1]; }, task);
        };
        Frame frame = ui.frame();
        GuessRatings ratings;
        addSearchTable(ratings, frame, {5, solve}, {});
        frame.ratings = std::make_shared<GuessRatings>(ratings);
        const QStringList said = sentencesOf(frame);
        QCOMPARE(said.size(), 22);
        COMPARE_HAS(said[2], "e(2, 1) is its chance, 0.10");
        COMPARE_HAS(said[20], "For 2–5, the root 4 adds the least to the mean: 2.00");
        COMPARE_HAS(said[21], "the root 2 gives the least mean: 2.75");
        COMPARE_HAS(said[21], "the score, 2.35,");
    }

    void propagationEndsInTheGuess() {
        Scene scene =
            codeScene({.game = GameKind::Code, .colors = 10, .distinct = true}, "first-consistent");
        scene.play.secret = readSecret(scene, "9876");
        WindowDriver ui(scene);
        QStringList all;
        for (ui.press(Key_Space); !ui.line().isOver(); ui.press({Key_Space, Key_Space})) {
            const QStringList said = sentencesOf(ui.frame());
            COMPARE_HAS(said.back(), guessText(scene, ui.guesses().back()) + " fits every answer");
            all += said;
        }
        QVERIFY(all.contains("Try 0 on peg 1. That strikes out 3 choices elsewhere."));
        QVERIFY(all.contains("The answers so far strike out 16 choices."));
    }

    void propagationBacktracksFromADeadEnd() {
        Scene scene = codeScene({.game = GameKind::Code, .pegs = 5}, "first-consistent");
        scene.play.secret = readSecret(scene, "22126");
        scene.view.beat = 5;
        WindowDriver ui(scene);
        ui.press({Key_W, Key_Space, Key_Space, Key_Space});
        COMPARE_HAS(ui.sentence(), "Try 2 on peg 2: a dead end");
        ui.press(Key_Space);
        COMPARE_HAS(ui.sentence(), "Backtrack: take 2 off peg 2");
    }

    void aBirthIsToldFromParentsToChild() {
        Scene scene = codeScene({.game = GameKind::Code, .pegs = 6, .colors = 9}, "genetic");
        scene.view.beat = 9;
        WindowDriver ui(scene);
        QCOMPARE(ui.find<Panel>("search").title(), "Errors by generation");
        const Evolution run = evolve(*ui.line().openGuess()->before, scene.play.seed);
        const Birth birth = run.generations.at(1).birth.value();
        const QStringList said = sentencesOf(ui.frame());
        COMPARE_HAS(said[2], guessText(scene, birth.mother.code) + " and " +
                                 guessText(scene, birth.father.code));
        COMPARE_HAS(said[3], guessText(scene, birth.crossed));
        COMPARE_HAS(said[4 + std::ssize(birth.mutations)],
                    "The child " + guessText(scene, birth.child.code));
        COMPARE_HAS(said.back(), guessText(scene, ui.guesses().back()) + " fits every answer");
        ui.press({Key_W, Key_Space, Key_Space});
        const QImage parents = ui.picture();
        ui.press(Key_Space);
        QVERIFY(ui.picture() != parents);
    }

    void theBestMeanStandsBesideKnuth() {
        WindowDriver ui(codeScene({GameKind::Code}, "optimal"));
        COMPARE_HAS(ui.summary("tree"), "5,625 guesses in all; Knuth's minimax: 5,801");
        ui.store.edit([](Scene& scene) {
            changePage(scene, Page::Compare);
            scene.play.rivals = {"first-consistent", "optimal"};
        });
        ui.settle();
        COMPARE_HAS(ui.sentence(), "5,625 guesses in all, Knuth's minimax 5,801");
    }

    void noCodeLooksLikeAnAnswer() {
        const Scene scene = codeScene({.game = GameKind::Code, .colors = 12}, "first-consistent");
        const Value code = readGuess(scene, "1A2b");
        QCOMPARE(guessText(scene, code), "1α2β");
        QCOMPARE(readGuess(scene, "1α2β"), code);
        QCOMPARE(valueJson(scene, Use::Guess, code).toString(), "1A2B");
    }

    void inPayOptimalSaysThatItCountsGuesses() {
        QCOMPARE(strategyTitle(payScene({1, 10}), "optimal"), "Fewest guesses on average");
        QCOMPARE(strategyTitle(sceneOf({1, 10}), "optimal"), "Best mean");
    }
};

QTEST_MAIN(WorkingTest)
#include "working_test.moc"
