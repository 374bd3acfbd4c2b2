#include "window_driver.h"

#include "panels/tree_panel.h"

#include <set>

using namespace guesswork;

namespace {

void verifyAllInView(WindowDriver& ui) {
    const auto& panel = ui.find<TreePanel>();
    const QRectF room = panel.treeRoom().adjusted(-2, 0, 2, 0);
    for (const TreeNode& node : ui.frame().tree->nodes) {
        const QRectF bounds = panel.camera().boundsOf(node);
        QVERIFY2(bounds.left() >= room.left() && bounds.right() <= room.right(),
                 qPrintable(node.label));
    }
}

void clickNode(WindowDriver& ui, int node) {
    auto& panel = ui.find<TreePanel>();
    ui.clickAt(panel, panel.camera().boundsOf(ui.frame().tree->nodes[node]).center());
}

} // namespace

class TreeMarksTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheNumbersOfWeightZero() {
        Scene scene = sceneOf({1, 7});
        scene.play.setup.odds = {.kind = OddsKind::Weights, .weights = {0, 0, 0, 1, 2, 0, 1}};
        WindowDriver ui(scene);
        std::set<Value> marked;
        std::set<Value> unreached;
        for (const TreeNode& node : ui.frame().tree->nodes) {
            if (node.weightless)
                marked.insert(node.value);
            if (node.unreached)
                unreached.insert(node.value);
        }
        QCOMPARE(marked, std::set<Value>({1, 2, 3, 6}));
        QCOMPARE(unreached, std::set<Value>({1, 2, 3}));
    }

    void aWideFanIsFoldedAndItsAnswersComeRound() {
        Scene scene(*gameNamed("code"));
        scene.play.setup.pegs = 6;
        scene.play.setup.colors = 4;
        scene.play.strategy = "first-consistent";
        scene.play.moves = {{readGuess(scene, "112234"), std::nullopt, true}};
        scene.play.responder = Responder::Class;
        scene.view.beat = 1;
        WindowDriver ui(scene);
        std::set<Answer> seen;
        for (int click = 0; click < 4; ++click) {
            verifyAllInView(ui);
            const std::vector<TreeNode>& nodes = ui.frame().tree->nodes;
            Count codes = 1;
            for (const int child : nodes.front().children) {
                codes += nodes[child].count;
                if (nodes[child].kind != TreeNode::Kind::Others)
                    seen.insert(nodes[child].answer);
            }
            QCOMPARE(codes, 4096);
            QCOMPARE(nodes[nodes.front().children.back()].kind, TreeNode::Kind::Others);
            clickNode(ui, nodes.front().children.back());
        }
        QCOMPARE(seen.size(), ui.line().openGuess()->split.branches.size() - 1);
    }

    void anOpenedAnswerTakesTheRoomOfItsNeighbours() {
        WindowDriver ui(Scene(*gameNamed("code")));
        const std::uint64_t key = ui.frame().tree->nodes[2].key;
        clickNode(ui, 2);
        const std::vector<TreeNode>& nodes = ui.frame().tree->nodes;
        const auto opened = std::ranges::find(nodes, key, &TreeNode::key);
        QVERIFY(opened != nodes.end() && opened->children.size() > 8);
        verifyAllInView(ui);
    }
};

QTEST_MAIN(TreeMarksTest)
#include "tree_marks_test.moc"
