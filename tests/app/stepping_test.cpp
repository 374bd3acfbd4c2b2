#include <QTest>

#include "window_driver.h"

#include "games/catalogue.h"
#include "model/repeated_games.h"
#include "model/scene_edits.h"
#include "panels/board_panel.h"
#include "panels/entropy_panel.h"
#include "panels/tree_panel.h"
#include "stage/timeline.h"

using namespace guesswork;
using namespace Qt;

namespace {

using Values = std::vector<Value>;

/// The node of the tree on show that holds just these numbers, or null.
const TreeNode* nodeOf(const WindowDriver& ui, Range span) {
    const std::vector<TreeNode>& nodes = ui.frame().tree->nodes;
    const auto node = std::ranges::find(nodes, span, &TreeNode::span);
    return node == nodes.end() ? nullptr : &*node;
}

void clickNode(WindowDriver& ui, Range span, MouseButton button = LeftButton) {
    auto& tree = ui.find<TreePanel>();
    const TreeNode* node = nodeOf(ui, span);
    QVERIFY(node);
    ui.clickAt(tree, tree.camera().boundsOf(*node).center(), button);
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    void keysStepTwoBeatsToATurn() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        COMPARE_HAS(ui.sentence(), "from 1 to 100");
        ui.press(Key_Space);
        COMPARE_HAS(ui.sentence(), "50, with 49 below it and 50 above");
        COMPARE_HAS(ui.summary("board"), "100 of 100 left");
        ui.press(Key_Right);
        COMPARE_HAS(ui.sentence(), "“Higher than 50” leaves 50 numbers");
        COMPARE_HAS(ui.summary("board"), "50 of 100 left");
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), "expected 1.07 bits, surprise 1.00");
        ui.press(Key_Left);
        QCOMPARE(ui.frame().beat(), 1);
        ui.press(Key_End);
        QCOMPARE(ui.guesses(), (Values{50, 75, 62, 56, 59}));
        COMPARE_HAS(ui.sentence(), "It is 59, found in 5 guesses");
        ui.press({Key_Space, Key_Left});
        QCOMPARE(ui.frame().beat(), 9);
        ui.press({Key_Home, Key_Left});
        QCOMPARE(ui.frame().beat(), 0);
        ui.press(Key_N);
        QCOMPARE(ui.frame().beatsPlayed(), 0);
        ui.press(Key_Q, ControlModifier);
        QVERIFY(!ui.window.isVisible());
    }

    void quickKeysAreAllCounted() {
        WindowDriver ui(sceneOf({1, 100}, 100), {.motion = true});
        for (const Key key : {Key_Space, Key_Space, Key_Space, Key_Left, Key_Space, Key_Space})
            ui.tap(key);
        ui.settle();
        QCOMPARE(ui.frame().beat(), 4);
    }

    void buttonsTimelineAndAutoplay() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        QVERIFY(!ui.find("back").isEnabled());
        for (const char* button : {"step", "step", "step", "back"})
            ui.click(button);
        QCOMPARE(ui.frame().beat(), 2);
        auto& timeline = ui.find<Timeline>();
        QCOMPARE(timeline.maximum(), 3);

        QVERIFY(!ui.shown("speed"));
        ui.click("play");
        ui.choose("speed", "Speed 16×");
        waitUntil([&] { return !ui.room.conductor.isPlaying(); });
        ui.settle();
        QVERIFY(ui.line().isOver());
        QVERIFY(!ui.find("step").isEnabled());

        ui.drag(timeline, {timeline.xOf(10), 3}, {timeline.xOf(3), 3});
        QCOMPARE(ui.guesses(), (Values{50, 75}));
        ui.choose("speed", "Speed 0.5×");
        ui.press({Key_P, Key_P});
        QVERIFY(ui.frame().beat() > 3 && !ui.room.conductor.isPlaying());
    }

    void aSecretIsTypedUnseen() {
        WindowDriver ui;
        ui.typeSecret("83");
        QCOMPARE(ui.find<Field>("secret").echoMode(), QLineEdit::Password);
        QCOMPARE(ui.find<Field>("secret").text(), "");
        const QImage with83 = ui.picture();
        ui.press(Key_End);
        QCOMPARE(ui.line().position()->found(), 83);
        ui.typeSecret("2");
        QCOMPARE(ui.picture(), with83);
    }

    void goingBackRestoresEveryView_data() {
        QTest::addColumn<QString>("game");
        for (const GameUi* game : allGames())
            QTest::newRow(game->name) << QString(game->name);
    }
    void goingBackRestoresEveryView() {
        QFETCH(QString, game);
        Scene scene = sceneOf({1, 100});
        changeGame(scene, *gameNamed(game));
        WindowDriver ui(scene);
        std::vector<std::pair<QImage, QString>> seen;
        while (ui.frame().canStep() && seen.size() < 10) {
            seen.emplace_back(ui.picture(), ui.sentence());
            ui.press(Key_Space);
            QVERIFY(ui.picture() != seen.back().first);
        }
        QVERIFY(seen.size() >= 4);
        for (; !seen.empty(); seen.pop_back()) {
            ui.press(Key_Left);
            QCOMPARE(ui.sentence(), seen.back().second);
            QCOMPARE(ui.picture(), seen.back().first);
        }
    }

    void aNumberUnderThePointerLightsInAllViews() {
        WindowDriver ui;
        const QImage unlit = ui.find<TreePanel>().grab().toImage();
        ui.point(ui.find<BoardPanel>(), ui.find<BoardPanel>().pointOf(25));
        QCOMPARE(ui.store.hover().value, 25);
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), "lower 24% · correct 1% · higher 75%");
        QVERIFY(ui.find<TreePanel>().grab().toImage() != unlit);
    }

    void mostGainedIsLeastLeft() {
        WindowDriver ui(sceneOf({1, 15}));
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), "most information: 8, with 1.29 bits");
        ui.choose("measure", "bits left");
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), "fewest bits left: 8, leaving 2.62");
    }

    void theTreeIsClickedFoldedAndMoved() {
        WindowDriver ui(sceneOf({0, 15}, 1));
        ui.press(Key_2);
        COMPARE_HAS(ui.summary("tree"), "average 3.375");
        clickNode(ui, {0, 6}, RightButton);
        QVERIFY(nodeOf(ui, {0, 6})->isFolded() && !nodeOf(ui, {0, 2}));
        clickNode(ui, {0, 6});
        QVERIFY(nodeOf(ui, {0, 2}));

        clickNode(ui, {0, 2});
        QCOMPARE(ui.notice(), "");
        QCOMPARE(ui.line().secret, 1);
        clickNode(ui, {12, 15});
        COMPARE_HAS(ui.notice(), "The hidden secret is not on that path");
        QCOMPARE(ui.guesses(), (Values{7, 11, 13}));
        QCOMPARE(ui.frame().tree->nodes[ui.frame().tree->now].span, (Range{12, 15}));
        ui.press(Key_End);
        QVERIFY(ui.line().isOver() && ui.guesses().back() >= 12);

        auto& tree = ui.find<TreePanel>();
        const TreeCamera before = tree.camera();
        ui.drag(tree, {60, 80}, {100, 110});
        QCOMPARE(tree.camera().origin, before.origin + QPointF(40, 30));
        WindowDriver::turnWheel(tree, tree.rect().center(), 2);
        QVERIFY(tree.camera().em > before.em);
        ui.click("fit");
        for (const TreeNode& node : ui.frame().tree->nodes)
            QVERIFY(tree.treeRoom().contains(tree.camera().centreOf(node)));
    }

    void theTreeIsWalkedByKeys() {
        WindowDriver ui(sceneOf({1, 7}, 1));
        for (int tabs = 0; tabs < 60 && !ui.find<TreePanel>().hasFocus(); ++tabs)
            ui.tap(Key_Tab);
        ui.press({Key_Down, Key_Right, Key_Return});
        QCOMPARE(ui.guesses(), (Values{4, 6}));
    }

    void aKeyEnlargesEachPanel() {
        WindowDriver ui(sceneOf({1, 31}));
        const PanelGrid& stage = ui.window.content().grid();
        for (const auto& [key, name] : {std::pair{Key_1, "board"},
                                        {Key_3, "entropy"},
                                        {Key_4, "histogram"},
                                        {Key_2, "tree"}}) {
            ui.press(key);
            QCOMPARE(stage.panelsOnShow(), std::vector{&ui.find<Panel>(name)});
        }
        const auto& tree = ui.find<TreePanel>();
        QCOMPARE(ui.frame().tree->nodes.size(), 31U);
        QVERIFY(tree.camera().em >= 14);
        for (const TreeNode& node : ui.frame().tree->nodes)
            QVERIFY(!node.isFolded() &&
                    tree.rect().contains(tree.camera().boundsOf(node).toRect()));
        ui.click("enlarge");
        QCOMPARE(stage.panelsOnShow().size(), 5U);
    }

    void badInputKeepsTheSetup_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* field, const QString& text, const QString& message) {
            QTest::addRow("%s %s", field, qPrintable(text)) << QString(field) << text << message;
        };
        add("from", "200", "starts at 200 but ends at 100");
        add("to", "many", "“many” is not a whole number");
        add("to", "2000000000000000", "The range cannot reach");
        add("to", "100001", "100,000");
        add("secret", "101", "from 1 to 100");
    }
    void badInputKeepsTheSetup() {
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, message);
        Scene scene = sceneOf({1, 100}, 9);
        scene.play.strategy = "linear";
        scene.view.beat = 3;
        WindowDriver ui(scene);
        const Scene before = ui.scene();
        field == u"secret" ? ui.typeSecret(text) : ui.enter(field, text);
        COMPARE_HAS(ui.notice(), message);
        QVERIFY(ui.scene() == before);
        ui.press({Key_Escape, Key_Space});
        QCOMPARE(ui.notice(), "");
        QCOMPARE(ui.find<Field>("from").text() + ".." + ui.find<Field>("to").text(), "1..100");
        QCOMPARE(ui.frame().beat(), 4);
    }

    void numbersAreReadAsTyped() {
        WindowDriver ui;
        ui.enter("to", "1,000,000");
        ui.enter("from", "－５０");
        QCOMPARE(ui.frame().setup().range, (Range{-50, 1'000'000}));
        ui.choose("guesser", "linear");
        COMPARE_HAS(ui.notice(), "100,000");
        QCOMPARE(ui.find<Choice>("guesser").currentData(), "binary");
    }

    void theSmallestAndTheLargestGame() {
        WindowDriver ui;
        ui.enter("to", "1");
        ui.press(Key_End);
        COMPARE_HAS(ui.sentence(), "It is 1, found in 1 guess.");
        ui.enter("to", "1,000,000,000,000,000");
        ui.typeSecret("1000000000000000");
        ui.press(Key_End);
        COMPARE_HAS(ui.sentence(), "It is 1,000,000,000,000,000, found in 50 guesses");
        QVERIFY(ui.frame().tree->nodes.size() < 500);
    }

    void aChainTenThousandDeep() {
        WindowDriver ui(sceneOf({1, 10'000}, 10'000));
        ui.choose("guesser", "linear");
        ui.press(Key_End);
        COMPARE_HAS(ui.sentence(), "found in 10,000 guesses");
        ui.press({Key_Left, Key_Left});
        const auto& tree = ui.find<TreePanel>();
        const TreeNode& now = ui.frame().tree->nodes[ui.frame().tree->now];
        QCOMPARE(now.depth + ui.frame().tree->skipped, 9'999U);
        QVERIFY(tree.treeRoom().contains(tree.camera().centreOf(now)));
    }

    void noStaleResultFollowsAChangeOfSetup() {
        Scene scene = sceneOf({1, 10});
        changeGame(scene, *gameNamed("pay"));
        scene.view.repeats.games = 0;
        WindowDriver ui(scene);
        ui.press(Key_R);
        WindowDriver::typeOver(ui.find("to"), "10000");
        ui.tap(Key_Return);
        QVERIFY(ui.store.isBusy());
        WindowDriver::typeOver(ui.find("to"), "3");
        std::set<Score> worstShown;
        connect(&ui.store, &Store::changed, &ui.window, [&] {
            if (ui.frame().figures && ui.frame().setup().range.high == 3)
                worstShown.insert(ui.frame().figures->analyses.front().worst.value_or(-1));
        });
        ui.press(Key_Return);
        waitUntil([&] { return ui.played().games > 0; });
        QCOMPARE(worstShown, std::set<Score>{2});
        QVERIFY(ui.played().figures.front().worst <= 2);
    }

    void cancelStopsSlowWork() {
        WindowDriver ui(openingScene({.game = GameKind::Code, .pegs = 1, .colors = 10}));
        WindowDriver::pickItem(ui.find<Choice>("pegs"), 4);
        waitUntil([&] { return ui.shown("cancel") != nullptr; });
        const Button& cancel = ui.find<Button>("cancel");
        QTest::mouseClick(ui.window.windowHandle(), LeftButton, {},
                          WindowDriver::inWindow(cancel, cancel.rect().center()));
        QVERIFY(!ui.store.isBusy() || ui.scene().play.setup.pegs == 1);
        ui.settle();
        QVERIFY(!ui.shown("cancel"));
        QVERIFY(!ui.frame().figures || ui.frame().setup().pegs == 1);
    }

    void cancelTakesBackAMoveThatIsNotReady() {
        Store store(sceneOf({1, 100}, 5));
        waitUntil([&] { return !store.isBusy(); });
        const Scene ready = store.scene();
        for (const Scene& next : {sceneOf({1, 100}, 77), sceneOf({1, 9})}) {
            store.apply(next);
            store.cancel();
            waitUntil([&] { return !store.isBusy(); });
            QVERIFY(store.scene() == ready);
            QCOMPARE(store.frame().line().secret, 5);
        }
    }

    void eachSecretInTurnGivesExactCounts() {
        WindowDriver ui(sceneOf({0, 15}));
        ui.command("gameOptions", {"Each secret in turn"});
        ui.command("gameOptions", {"Number of games", "10,000"});
        ui.command("gameOptions", {"Speed", "Full speed"});
        ui.click("runGames");
        waitUntil([&] { return !ui.room.repeats.isRunning(); });
        QCOMPARE(ui.summary("histogram"), "10,000 games");
        const std::map<Score, Count> exact{{1, 625}, {2, 1250}, {3, 2500}, {4, 5000}, {5, 625}};
        QCOMPARE(ui.played().results.tallies.front().histogram, exact);
        COMPARE_HAS(ui.find("histogram").accessibleDescription(),
                    "average 3.38 (exact: every secret)");
    }

    void everySecretCanBePlayedJustOnce() {
        WindowDriver ui(sceneOf({0, 15}));
        ui.press(Key_4);
        COMPARE_HAS(ui.sentence(), "Each bar is the share of the games");
        ui.command("gameOptions", {"Each secret in turn"});
        ui.command("gameOptions", {"Number of games", "16, as many as"});
        ui.press(Key_R);
        waitUntil([&] { return !ui.room.repeats.isRunning(); });
        const std::map<Score, Count> exact{{1, 1}, {2, 2}, {3, 4}, {4, 8}, {5, 1}};
        QCOMPARE(ui.played().results.tallies.front().histogram, exact);
    }

    void repeatedGamesPauseGoOnAndClear() {
        Scene scene = sceneOf({0, 15}, 15);
        scene.play.strategy = "random";
        scene.view.repeats = {.games = 0, .perSecond = 10'000};
        WindowDriver ui(scene);
        COMPARE_HAS(ui.summary("tree"), "the one tree that seed 1 draws");
        for (const Count least : {300, 600}) {
            ui.press(Key_R);
            waitUntil([&] { return ui.played().games > least; });
            ui.press(Key_Space);
            ui.click("runGames");
            QVERIFY(!ui.room.repeats.isRunning());
        }
        const Count games = ui.played().games;
        ui.press(Key_Left);
        QCOMPARE(ui.played().games, games);

        // However the games fell into batches, they pool to the figures of one run.
        const Tally whole = ui.frame().engine->simulator->run({1, games}).tallies.front();
        QCOMPARE(ui.played().results.tallies.front().histogram, whole.histogram);
        QCOMPARE(ui.played().figures.front().mean, whole.mean());
        QCOMPARE(ui.played().margin(0).value_or(-1), whole.margin().value_or(-2));
        QCOMPARE(ui.played().figures.front().worst, whole.histogram.rbegin()->first);
        ui.click("clearGames");
        QCOMPARE(ui.played().games, 0);
        QCOMPARE(ui.summary("histogram"), "");
    }
};

QTEST_MAIN(SteppingTest)
#include "stepping_test.moc"
