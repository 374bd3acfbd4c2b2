#include "window_driver.h"

#include "game/items.h"
#include "lessons/file/lesson_file.h"
#include "model/rule_text.h"
#include "panels/board_panel.h"

using namespace guesswork;

namespace {

Scene listScene(const QString& items, const QString& target) {
    Scene scene(*gameNamed("list"));
    nameItems(scene, splitItems(items));
    scene.play.secret = readSecret(scene, target);
    return scene;
}

QString litLine(const WindowDriver& ui) {
    const RuleText rule = ruleText(ui.frame());
    return rule.lines[rule.lit].trimmed();
}

} // namespace

class ListTest : public QObject {
    Q_OBJECT

private slots:
    void tellsOfAnAbsentTarget() {
        WindowDriver ui(listScene("3,8,15,21,34,55,89", "9"));
        ui.press(Qt::Key_Space);
        QCOMPARE(litLine(ui), "mid ← ⌊(0 + 6) / 2⌋ = 3");
        ui.press(Qt::Key_Space);
        QCOMPARE(litLine(ui), "if target < 21: high ← 3 − 1 = 2");
        ui.choose("ruleLanguage", "Python");
        QCOMPARE(litLine(ui), "else: high = mid - 1  # 2");
        ui.press(Qt::Key_End);
        QCOMPARE(litLine(ui), "return -1  # low 2 > high 1");
        QCOMPARE(ui.sentence(),
                 "Not found after 3 looks: the target would stand between 8 and 15.");
        const auto isGap = [](const TreeNode& node) {
            return node.kind == TreeNode::Kind::Missing;
        };
        QCOMPARE(std::ranges::count_if(ui.frame().tree->nodes, isGap), 8);
    }

    void aStudentTypesAnItemOrClicksItsCell() {
        Scene scene = listScene("apple,fig,nut,pear,yam", "fig");
        scene.play.guesser = Guesser::Student;
        WindowDriver ui(scene);
        ui.enter("entry", "plum");
        COMPARE_HAS(ui.notice(), "“plum” is not in the list");
        ui.enter("entry", "pear");
        auto& board = ui.find<BoardPanel>("board");
        ui.clickAt(board, board.pointOf(1));
        QCOMPARE(ui.guesses(), (std::vector<Value>{3, 1}));
        QCOMPARE(ui.sentence(), "fig is at index 1, found in 2 looks.");
    }

    void itemsAreTypedInTheBar() {
        WindowDriver ui(Scene(*gameNamed("list")));
        ui.enter("items", "pear, <b>, apple");
        QCOMPARE(ui.scene().play.items, (QStringList{"<b>", "apple", "pear"}));
        COMPARE_HAS(ui.notice(), "sorted");
        ui.enter("items", "cat, ant, bee");
        QCOMPARE(ui.frame().tree->nodes.front().label, "bee");
        QVERIFY(!ui.shown("length"));
        ui.enter("items", " ");
        ui.enter("length", "0");
        COMPARE_HAS(ui.sentence(), "The list is empty");
    }

    void halfTypedItemsDoNotFollowToAnotherGame() {
        WindowDriver ui(Scene(*gameNamed("list")));
        WindowDriver::typeOver(ui.find("items"), "fig, kiwi");
        ui.store.load(sceneOf({1, 9}));
        ui.settle();
        QVERIFY(!ui.shown("items"));
        QVERIFY(ui.scene() == sceneOf({1, 9}));
    }

    void aLessonKeepsAllOfIt() {
        Scene scene = listScene("1,2,0", "1.5");
        scene.play.setup.odds = {.kind = OddsKind::Weights, .weights = {3, 1, 4}};
        scene.play.setup.gaps = {1, 5, 9, 2};
        scene.play.moves = {{2, Answer::Lower, true}, {0, Answer::Higher}};
        scene.view.ruleLanguage = "c++";
        const Lesson lesson{{}, {scene, listScene("7,8,9", "8"), listScene("", "150")}};
        QVERIFY(parseLesson(lessonJson(lesson)) == lesson);
    }
};

QTEST_MAIN(ListTest)
#include "list_test.moc"
