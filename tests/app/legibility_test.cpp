#include <QTest>

#include "drawn_faults.h"
#include "few_words.h"
#include "window_driver.h"

#include "model/scene_edits.h"
#include "panels/tool_strip.h"
#include "panels/tree_panel.h"
#include "stage/setup_bar.h"
#include "stage/transport_bar.h"
#include "widgets/charts/chart_view.h"
#include "widgets/notice.h"

#include <QAccessible>
#include <QDialog>
#include <QGlyphRun>
#include <QScreen>
#include <QTextLayout>
#include <QVBoxLayout>

#include <random>

using namespace guesswork;
using namespace Qt;

namespace {

/// False if any sign would be drawn as an empty box.
bool hasGlyphs(const QFont& font, const QString& text) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    const QList<QGlyphRun> runs = layout.glyphRuns();
    return !runs.isEmpty() && std::ranges::none_of(runs, [](const QGlyphRun& run) {
        return run.glyphIndexes().contains(0U);
    });
}

QStringList namelessControls(const QWidget& top) {
    QStringList nameless;
    for (QWidget* widget : top.findChildren<QWidget*>()) {
        const bool control = (widget->focusPolicy() & TabFocus) || qobject_cast<Panel*>(widget);
        if (!control || !widget->isVisible() || widget->focusProxy())
            continue;
        const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
        if (std::ranges::none_of(name, [](QChar sign) { return sign.isLetterOrNumber(); }))
            nameless << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return nameless;
}

QRect placeOf(const QWidget& widget) {
    return {WindowDriver::inWindow(widget, {}), widget.size()};
}

} // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void textStandsOutInEveryTheme() {
        QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
        for (const Theme theme : {Theme::Light, Theme::Dark, Theme::Contrast}) {
            const Colors colors = colorsOf(theme);
            std::vector<std::pair<QColor, QColor>> pairs;
            for (const QColor& ink :
                 {colors.ink, colors.muted, colors.blue, colors.orange, colors.red})
                pairs.emplace_back(ink, colors.card);
            for (const QColor& ink : colors.rivals)
                pairs.emplace_back(ink, colors.card);
            for (const QColor& paper : {colors.window, colors.paleBlue, colors.paleOrange,
                                        colors.paleGrey, colors.paleRed})
                pairs.emplace_back(colors.ink, paper);
            for (const QColor& paper : {colors.window, colors.paleGrey})
                pairs.emplace_back(colors.muted, paper);
            for (const QColor& paper : {colors.blue, colors.orange, colors.red})
                pairs.emplace_back(colors.onStrong, paper);
            for (const auto& [ink, paper] : pairs)
                QVERIFY2(contrast(ink, paper) >= 4.5,
                         qPrintable(ink.name() + " on " + paper.name()));
        }
    }

    void qtsOwnDialogsFollowTheTheme() {
        WindowDriver ui(sceneOf({1, 100}), {.theme = Theme::Dark, .motion = false});
        ui.press(Key_O, ControlModifier);
        const QImage box = ui.find("fileTypeCombo").grab().toImage();
        const QColor paper = box.pixelColor(box.width() * 5 / 6, box.height() / 2);
        QVERIFY2(contrast(ui.window.look().colors().ink, paper) >= 4.5, qPrintable(paper.name()));
    }

    void everyControlFitsA1080pScreenAt200Percent() {
        WindowDriver ui;
        ui.window.resize(960, 490);
        ui.settle();
        QCOMPARE(ui.window.height(), 490);
        const QWidget& step = ui.find("step");
        QVERIFY(ui.window.rect().contains(WindowDriver::inWindow(step, step.rect().bottomRight())));
    }

    void theFontsHaveTheGlyphs() {
        for (const QString& code : Language::codes()) {
            const Look look({.language = code});
            for (const bool mono : {false, true}) {
                const QFont& font = look.font(15, QFont::Normal, mono);
                QVERIFY(hasGlyphs(font, "Guess 0–9 −×·±→←↑↓✓★━⌊⌋⌈⌉≤≥₂ₙ¹⁴⁻“”‹›…"));
                QVERIFY(hasGlyphs(font, "信息熵，资讯；資訊熵、決策樹。「猜」"));
                QVERIFY(!hasGlyphs(font, QString::fromUcs4(U"\U000EFFF0")));
            }
        }
    }

    void everyControlAndPanelHasAName() {
        WindowDriver ui;
        for (const GameUi* game : allGames())
            for (int mode = 0; mode < 5; ++mode) {
                Scene scene = sceneOf({1, 12});
                scene.play.setup.colors = 3;
                scene.play.setup.words = fewWords();
                scene.play.setup.odds.kind = static_cast<OddsKind>(mode);
                scene.play.setup.odds.weights = {1, 2};
                changeGame(scene, *game);
                changeStrategy(scene, std::string(game->strategies.back().name));
                scene.play.guesser = static_cast<Guesser>(mode % 3);
                scene.play.responder = mode == 3 ? Responder::Class : Responder::Hidden;
                scene.view.tab = mode == 1 ? PanelId::Review : ownPanelOf(scene);
                scene.view.beat = mode == 3 ? 1 : 0;
                changePage(scene, mode == 4 ? Page::Compare : Page::Play);
                ui.store.load(scene);
                ui.settle();
                QCOMPARE(namelessControls(ui.window).join(", "), "");
            }
        ui.store.load(sceneOf({1, 12}));
        ui.press(Key_D, ControlModifier);
        ui.press(Key_F2);
        ui.choose("odds", "The class's picks");
        QCOMPARE(namelessControls(ui.window).join(", "), "");
    }

    void tabReachesEveryControl() {
        WindowDriver ui;
        ui.press(Key_Space);
        QSet<QWidget*> reached;
        for (int tabs = 0; tabs < 60; ++tabs) {
            ui.tap(Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (QWidget* control : ui.window.findChildren<QWidget*>())
            if (control->isVisible() && control->isEnabled() &&
                (qobject_cast<Button*>(control) || qobject_cast<Choice*>(control) ||
                 qobject_cast<Field*>(control) || qobject_cast<Slider*>(control)))
                QVERIFY2(reached.contains(control), qPrintable(control->objectName()));
    }

    void aSqueezedPanelStillPaints() {
        WindowDriver ui;
        ui.press(Key_Space);
        for (Panel* panel : ui.window.content().grid().panelsOnShow())
            for (int height = 20; height <= 100; height += 8) {
                panel->resize(300, height);
                QCOMPARE(panel->grab().toImage().pixelColor(150, 2),
                         ui.window.look().colors().card);
            }
    }

    // The tools are not repainted with their panel, so they must notice changes themselves.
    void aPanelsToolsAreNeverStale() {
        WindowDriver ui;
        const auto isFresh = [&] {
            const QWidget& tools = *ui.find("histogram").findChild<ToolStrip*>();
            const QRect place(WindowDriver::inWindow(tools, {}), tools.size());
            const QImage onScreen = ui.window.screen()->grabWindow(ui.window.winId()).toImage();
            return onScreen.copy(place).convertToFormat(QImage::Format_RGB32) ==
                   ui.window.grab(place).toImage().convertToFormat(QImage::Format_RGB32);
        };
        for (const Key key : {Key_R, Key_R, Key_4, Key_4}) {
            ui.press(key);
            QVERIFY(isFresh());
        }
        ui.command("view", {"Dark"});
        QVERIFY(isFresh());
    }

    // Going full screen resizes the window only after its notice is up.
    void aNoticeFollowsTheSizeOfTheWindowAndItsText() {
        WindowDriver ui;
        showNotice(ui.window, "Esc leaves the presentation.");
        const auto notice = [&]() -> QLabel& { return ui.find<QLabel>("notice"); };
        const auto isWhole = [&] {
            ui.settle();
            return notice().height() >= notice().heightForWidth(notice().width());
        };
        ui.window.resize(1920, 1080);
        QVERIFY(isWhole());
        QVERIFY(std::abs(notice().geometry().center().x() - 960) <= 1);
        ui.window.scaleText(3);
        QVERIFY(isWhole());
    }

    void aNoticeNeverCoversItsSubject() {
        WindowDriver ui;
        const auto isClear = [&](QWidget& near, const QWidget& subject) {
            showNotice(near, QString("This cannot be done. ").repeated(7));
            ui.settle();
            const QRect notice = placeOf(ui.find("notice"));
            return ui.window.rect().contains(notice) && !notice.intersects(placeOf(subject));
        };
        for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
            ui.window.resize(size);
            ui.settle();
            QVERIFY(isClear(ui.window, ui.find<SetupBar>()));
            QVERIFY(isClear(ui.find<SetupBar>(), ui.find<SetupBar>()));
            QVERIFY(isClear(ui.find("from"), ui.find<SetupBar>()));
            QVERIFY(isClear(ui.find("newGame"), ui.find<TransportBar>()));
            for (Panel* panel : ui.window.content().grid().panelsOnShow()) {
                QVERIFY(isClear(*panel, *panel));
                QVERIFY(isClear(*panel->findChild<Button*>("enlarge"), *panel));
            }
            ui.press(Key_1);
            QVERIFY(isClear(ui.find("board"), ui.find("board")));
            ui.press(Key_1);
            ui.window.scaleText(6);
        }
    }

    void aDialogMakesWayForANotice() {
        WindowDriver ui;
        QDialog dialog(&ui.window);
        auto* content = new QLabel("Content");
        (new QVBoxLayout(&dialog))->addWidget(content);
        dialog.resize(400, 300);
        dialog.show();
        const QRect before = content->geometry();
        showNotice(*content, "The disk is full.");
        ui.settle();
        QVERIFY(dialog.rect().contains(ui.find("notice").geometry()));
        QVERIFY(!ui.find("notice").geometry().intersects(content->geometry()));
        clearNotice(dialog);
        ui.settle();
        QCOMPARE(content->geometry(), before);
    }

    // The rule's lines share out its height, so the lit one's band measures their type.
    void theRuleGrowsWithTheText() {
        WindowDriver ui;
        ui.press(Key_Space);
        const auto litHeight = [&] {
            ui.settle();
            const QImage rule = ui.find("rule").grab().toImage();
            int rows = 0;
            for (int y = 0; y < rule.height(); ++y)
                if (rule.pixelColor(ui.window.look().px(1), y) ==
                    ui.window.look().colors().paleOrange)
                    ++rows;
            return rows;
        };
        for (const QSize size : {QSize(1280, 720), QSize(1024, 768)}) {
            ui.window.resize(size);
            ui.window.scaleText(0);
            const int usual = litHeight();
            for (int steps = 0; steps < 3; ++steps) {
                ui.window.scaleText(2);
                QVERIFY2(litHeight() > usual,
                         qPrintable(QString("%1 from %2").arg(litHeight()).arg(usual)));
            }
        }
        QVERIFY(ui.shown("entropy") && !ui.shown("histogram"));
        ui.press(Key_R);
        QVERIFY(ui.shown("histogram") && !ui.shown("entropy"));
    }

    void fourRivalsLeaveRoomForTheirChartAtTheLargestText() {
        Scene scene = sceneOf({1, 16});
        changePage(scene, Page::Compare);
        scene.play.rivals = {"binary", "random", "linear", "entropy"};
        WindowDriver ui(scene);
        ui.window.resize(1280, 720);
        ui.window.scaleText(6);
        ui.settle();
        QVERIFY(ui.find("histogram").findChild<ChartView*>()->height() > 80);
    }

    void aPanelThatLeftTheScreenIsPicturedAsItIsNow() {
        WindowDriver ui;
        auto& tree = ui.find<TreePanel>();
        ui.press(Key_1);
        ui.window.room().store.edit([](Scene& scene) { changeRange(scene, {0, 15}); });
        ui.press(Key_Space);
        imageOf(tree.size(), 1, ui.window.content().drawingOf(&tree));
        QVERIFY2(tree.summary().contains("3.375"), qPrintable(tree.summary()));
    }

    void treeNodesNeverOverlap() {
        std::mt19937_64 random(7);
        const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
        for (int trial = 0; trial < 120; ++trial) {
            Scene scene = sceneOf({1, 1 + below(60)});
            scene.play.setup.pegs = 3;
            scene.play.setup.colors = 2 + below(4);
            scene.play.setup.words = fewWords();
            changeGame(scene, *allGames()[trial % allGames().size()]);
            const std::vector<StrategyInfo>& choices = scene.play.game->strategies;
            scene.play.strategy = choices[below(choices.size())].name;
            if (trial % 20 == 0)
                scene = sceneOf({-1'000'000'000'000'000, 1'000'000'000'000'000});
            scene.play.seed = random();
            scene.view.beat = below(14);
            const EnginePtr engine = buildEngine(scene, nullptr, {});
            const Line line = playLines(*engine, scene, {}, {}).front();
            TreeWish wish{20.0 + below(100), 3 + below(8)};
            for (int clicks = 0; clicks < 4; ++clicks) {
                const TreePicture tree = buildTreePicture({std::make_shared<Scene>(scene), engine},
                                                          line, wish, trial % 7 == 0, {});
                const TreeCamera camera = fitAll(tree, {0, 0, 900, 500}, 15);
                for (const std::vector<int>& row : tree.rows)
                    for (std::size_t place = 1; place < row.size(); ++place)
                        QVERIFY2(camera.boundsOf(tree.nodes[row[place - 1]]).right() <=
                                     camera.boundsOf(tree.nodes[row[place]]).left() + 1e-6,
                                 qPrintable(QString("trial %1").arg(trial)));
                const TreeNode& node = tree.nodes[below(tree.nodes.size())];
                wish.unfolded[node.key] = node.isFolded();
            }
        }
    }
};

QTEST_MAIN(LegibilityTest)
#include "legibility_test.moc"
