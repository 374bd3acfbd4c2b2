// What must hold in front of a class: no key is lost, slips can be undone, and clickers work.
#include "window_driver.h"

#include "model/scene_edits.h"
#include "widgets/curtain.h"

#include <QSignalSpy>

using namespace guesswork;
using namespace Qt;

namespace {

Scene askingTheClass(const Setup& setup) {
    Scene scene = openingScene(setup);
    scene.play.responder = Responder::Class;
    return scene;
}

/// Hands the key to the window with no turn of the event loop, so that no job can end before it.
void hammer(WindowDriver& ui, std::initializer_list<Key> keys) {
    for (const Key key : keys)
        for (QAction* action : ui.window.content().actions())
            if (action->shortcuts().contains(key))
                action->trigger();
    QVERIFY(ui.store.isThinking());
    ui.settle();
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void keysWaitForTheJobBeforeThem() {
        WindowDriver ui(askingTheClass({}));
        hammer(ui, {Key_Space, Key_H, Key_L, Key_H, Key_Left, Key_Left, Key_L, Key_C});
        QCOMPARE(ui.guesses(), (std::vector<Value>{50, 75, 62, 56}));
        QVERIFY(ui.line().isOver());
    }

    void keysWaitForASlowEngine() {
        WindowDriver ui(askingTheClass({GameKind::Pay, {1, 10}}));
        ui.store.edit([](Scene& scene) { changeRange(scene, {1, 3000}); });
        for (const Key key : {Key_PageDown, Key_H, Key_H})
            ui.tap(key);
        ui.settle();
        QCOMPARE(ui.line().answersShown(), 2U);
    }

    void oneNTooManyIsUndone() {
        WindowDriver ui(askingTheClass({GameKind::Liar, {1, 2}}));
        ui.press({Key_Space, Key_N, Key_N});
        const Scene ended = ui.scene();
        QVERIFY(ui.line().isOver());
        ui.press({Key_N, Key_N});
        QCOMPARE(ui.frame().beat(), 0);
        COMPARE_HAS(ui.notice(), "Ctrl+Z");
        ui.press(Key_Z, ControlModifier);
        QVERIFY(ui.scene() == ended);
        ui.press(Key_Y, ControlModifier);
        QCOMPARE(ui.frame().beat(), 0);
    }

    void theTrueSecretShowsTheMiscountedRow() {
        Scene scene = askingTheClass({GameKind::Code});
        scene.play.moves = {{readGuess(scene, "1122"), pegAnswer(1, 1)},
                            {readGuess(scene, "1134"), pegAnswer(0, 0)},
                            {readGuess(scene, "1344"), pegAnswer(2, 1)}};
        scene.view.beat = 6;
        WindowDriver ui(scene);
        QCOMPARE(ui.frame().awaiting(), Awaiting::TakeBack);
        ui.enter("entry", "1243");
        COMPARE_HAS(ui.sentence(), "With the secret 1243");
        ui.enter("entry", "1234");
        QCOMPARE(ui.line().clash, std::vector<std::size_t>{1});
        QCOMPARE(ui.sentence(), "With the secret 1234, answer 2 should be “3A0B”, not “0A0B”.");
        ui.click("correctAnswers");
        QVERIFY(ui.line().clash.empty() && !ui.scene().play.toldSecret);
        QVERIFY(ui.line().position()->allows(readSecret(scene, "1234")));
        QCOMPARE(ui.scene().play.moves[1].answer, pegAnswer(3, 0));
    }

    void everyClickerWorksWhilePresenting() {
        WindowDriver ui;
        Scene asking = sceneOf({1, 9});
        asking.play.guesser = Guesser::Student; // Its entry takes the focus.
        ui.lessons.open({{}, {sceneOf({1, 7}), asking, sceneOf({1, 11})}}, {});
        ui.press({Key_F5, Key_F5});
        QVERIFY(ui.window.isPresenting());
        for (const auto& [next, back] :
             {std::pair{Key_PageDown, Key_PageUp}, {Key_Right, Key_Left}, {Key_Down, Key_Up}}) {
            ui.press({next, next});
            QCOMPARE(ui.lessons.index(), 1U); // It stops once for the student.
            ui.press(next);
            QCOMPARE(ui.lessons.index(), 2U);
            ui.press({back, back});
            QCOMPARE(ui.lessons.index(), 0U);
        }
        ui.press(Key_Right);
        for (const Key blank : {Key_B, Key_Period}) {
            ui.press(blank);
            const QImage seen = ui.window.grab().toImage();
            QCOMPARE(seen.pixelColor(seen.rect().center()), QColor(black));
            ui.press(blank == Key_B ? Key_B : Key_PageDown);
            QVERIFY(!ui.shown<Curtain>());
            QCOMPARE(ui.lessons.index(), 1U);
        }
        ui.press({Key_B, Key_Escape});
        QVERIFY(!ui.window.isPresenting() && !ui.shown<Curtain>() && !ui.shown("leave"));
        ui.press(Key_F5);
        ui.find("entry").setFocus();
        ui.press(Key_Escape);
        QVERIFY(!ui.window.isPresenting());
        ui.press(Key_F5);
        ui.click("leave");
        QVERIFY(!ui.window.isPresenting());
    }

    void aVeryLongGameComesToRest() {
        Scene scene = sceneOf({1, 30'000}, 30'000);
        scene.play.setup.odds = {.kind = OddsKind::Geometric, .ratio = 0.5};
        scene.play.strategy = "median";
        WindowDriver ui(scene);
        ui.press(Key_End);
        QVERIFY(ui.line().answersShown() > 29'000);
        const TreePicture& tree = *ui.frame().tree;
        QVERIFY(tree.nodes.size() < 2000);
        QCOMPARE(tree.movesTo(tree.now, ui.line()).size(), ui.line().answersShown());
        const TreeWish wish = ui.store.treeWish();
        const QSignalSpy frames(&ui.store, &Store::changed);
        QTest::qWait(400);
        QCOMPARE(frames.size(), 0);
        QVERIFY(!ui.store.isBusy() && ui.store.treeWish() == wish);
    }

    void menusAndTheSheetShowTheActionsOfTheKeys() {
        WindowDriver ui;
        const QList<QAction*> actions = ui.window.content().actions();
        QSet<QKeySequence> keys;
        for (const QAction* action : actions)
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!keys.contains(key), qPrintable(key.toString()));
                keys << key;
            }
        for (const auto& [name, least] : {std::pair{"lessons", 4}, {"view", 2}, {"help", 2}}) {
            ui.click(name);
            const QList<QAction*> items = ui.find<QMenu>().actions();
            QVERIFY(std::ranges::count_if(
                        items, [&](QAction* item) { return actions.contains(item); }) >= least);
            WindowDriver::closePopups();
        }
    }
};

QTEST_MAIN(RoomTest)
#include "room_test.moc"
