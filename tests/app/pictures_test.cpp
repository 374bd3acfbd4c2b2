#include <QTest>

#include "window_driver.h"

#include "model/scene_edits.h"
#include "panels/board_panel.h"
#include "panels/histogram_panel.h"
#include "panels/row_scales.h"
#include "panels/tree_panel.h"
#include "widgets/canvas_report.h"
#include "widgets/charts/chart_view.h"

using namespace guesswork;
using namespace Qt;

namespace {

Scene raceOf(std::vector<std::string> rivals, Range range = {1, 100}) {
    Scene scene = sceneOf(range);
    changePage(scene, Page::Compare);
    scene.play.rivals = std::move(rivals);
    return scene;
}

const ChartView& chartOf(const WindowDriver& ui, const QString& panel) {
    return *ui.find(panel).findChild<ChartView*>();
}

/// The texts of a panel that stand on one line with this one, from the left.
QString lineWith(WindowDriver& ui, const QString& panel, const QString& words) {
    CanvasReport report;
    ui.window.look().reportTo(&report);
    ui.find(panel).grab();
    ui.window.look().reportTo(nullptr);
    std::ranges::sort(report.texts, {}, [](const auto& text) { return text.place.left(); });
    const auto wanted = std::ranges::find(report.texts, words, &CanvasReport::Text::words);
    QStringList line;
    for (const CanvasReport::Text& text : report.texts)
        if (wanted != report.texts.end() &&
            std::abs(text.place.center().y() - wanted->place.center().y()) < 3)
            line << text.words;
    return line.join(u' ');
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aHundredNumbersKeepOneScale() {
        WindowDriver ui(sceneOf({1, 100}, 100));
        const auto& board = ui.find<BoardPanel>();
        const QLineF line(board.pointOf(1), board.pointOf(100));
        ui.press(Key_End);
        QCOMPARE(ui.line().score(), 7);
        QCOMPARE(QLineF(board.pointOf(1), board.pointOf(100)), line);
    }

    void everyBarCanBeSeenAndANewScaleShowsTheBarAbove() {
        std::vector<Range> spans{{1, 1'000'000'000'000'000}};
        while (spans.back().size() > 1)
            spans.push_back({spans.back().midpoint() + 1, spans.back().high});
        const RowScales scales(spans.size(), spans.front(), [&](std::size_t row, Range above) {
            return windowAfter(above, spans[row - 1], spans[row]);
        });
        std::size_t next = 0;
        for (std::size_t slot = 0; slot < scales.slotCount(); ++slot) {
            const auto [row, isMagnifier] = scales.at(slot);
            QCOMPARE(row, next);
            QVERIFY(spans[row].size() * 40 >= scales.windowOf(row).size());
            if (isMagnifier)
                QCOMPARE(scales.windowOf(row), spans[row - 1]);
            else
                ++next;
        }
        QCOMPARE(next, 50U);
        QCOMPARE(scales.slotCount(), 59U);
    }

    void growthIsPlainUntilTheLogScaleIsAskedFor() {
        WindowDriver ui(raceOf({"linear", "binary"}));
        const Plot& plot = chartOf(ui, "growth").plot();
        QCOMPARE(plot.right, 100.0);
        for (const QPointF& point : plot.curves[0].points)
            QCOMPARE(point.y(), (point.x() + 1) / 2);
        QCOMPARE(plot.curves[1].points.back(), QPointF(100, 5.8));

        ui.click("growthLog");
        QVERIFY(ui.scene().view.growthLog);
        QCOMPARE(plot.right, 4.0);
        COMPARE_HAS(plot.xTitle, "log scale");
        COMPARE_HAS(ui.find("growth").accessibleDescription(),
                    "a straight line, such as A, upwards");
    }

    void everyCurveIsNamedInAPlaceOfItsOwn() {
        WindowDriver ui(raceOf({"binary", "random", "linear", "entropy"}, {1, 16}));
        for (const QSize size : {QSize(1280, 720), QSize(960, 490)}) {
            ui.window.resize(size);
            for (int scale = 0; scale < 2; ++scale) {
                ui.click("growthLog");
                const ChartView& chart = chartOf(ui, "growth");
                const auto labels = chart.chartLayout().curveLabels();
                QVERIFY(labels.size() >= mostRivals);
                QCOMPARE(labels.size(), chart.plot().curves.size());
                double top = 0;
                for (const auto& [place, curve] : labels)
                    QVERIFY(place.top() > std::exchange(top, place.bottom()) - 0.01);
                QVERIFY(top < chart.height());
            }
        }
    }

    void aTypedNumberOfGamesGivesWinsForEachPair() {
        Scene scene = raceOf({"binary", "linear", "entropy"}, {1, 7});
        scene.view.repeats = {.perSecond = 0, .secrets = SecretOrder::Each};
        WindowDriver ui(scene);
        ui.enter("games", "0");
        COMPARE_HAS(ui.notice(), "from 1 to");
        ui.enter("games", "many");
        COMPARE_HAS(ui.notice(), "many");
        QCOMPARE(ui.scene().view.repeats.games, 1000);
        ui.enter("games", "７７");
        ui.press(Key_R);
        waitUntil([&] { return !ui.room.repeats.isRunning(); });
        QCOMPARE(ui.find("histogram").accessibleDescription(),
                 "77 games A beats B: 44 · B beats A: 11 · 22 ties\n"
                 "A beats C: 0 · C beats A: 0 · 77 ties\n"
                 "B beats C: 11 · C beats B: 44 · 22 ties");
    }

    void thePlayPageShowsTheFieldWhenAsked() {
        WindowDriver ui;
        QVERIFY(!ui.shown("games"));
        ui.command("gameOptions", {"Number of games", "Type a number"});
        ui.enter("games", "28");
        QCOMPARE(ui.scene().view.repeats.games, 28);
    }

    void aRowReadsFromLeftToRight() {
        WindowDriver ui(sceneOf({1, 100}, 100));
        ui.press({Key_1, Key_End});
        QCOMPARE(lineWith(ui, "board", "97"), "5 95–100: higher than 97 6 left");
    }

    void aListCountsItsItemsAndItsGapsApart() {
        Scene scene(*gameNamed("list"));
        scene.play.secret = 1;
        scene.view.beat = 4;
        WindowDriver ui(scene);
        QCOMPARE(ui.summary("board"), "3 of 15 items left · 4 gaps · 2.81 bits to go");
    }

    void aStudentClicksAChartThatRatesNoGuess() {
        Scene scene = sceneOf({1, 20}, 19);
        scene.play.guesser = Guesser::Student;
        WindowDriver ui(scene);
        auto& chart = *ui.find("entropy").findChild<ChartView*>();
        for (const Value guess : {7, 15}) {
            QVERIFY(chart.isVisible() && chart.plot().tags.empty());
            QVERIFY(std::ranges::none_of(chart.plot().xTicks, &Plot::Tick::strong));
            QCOMPARE(chart.plot().bars.size(), 1U);
            for (const Plot::Bar& bar : chart.plot().bars.front().bars)
                QCOMPARE(bar.top, 1.0);
            const Value lowest = ui.line().position()->span().low;
            ui.clickAt(chart, chart.pointOf({static_cast<double>(guess - lowest), 0.5}));
        }
        QCOMPARE(ui.guesses(), (std::vector<Value>{7, 15}));
    }

    void aRaceOnUnevenOddsHasNoChartOfEvenOnes() {
        Scene scene = raceOf({"optimal", "binary"}, {1, 7});
        scene.play.setup.odds = {.kind = OddsKind::Weights, .weights = {9, 0, 0, 1, 0, 0, 1}};
        WindowDriver ui(scene);
        QVERIFY(ui.shown("histogram") && !ui.shown("growth"));
    }

    void aPictureDoesNotShowTheKeyboardsFocus() {
        WindowDriver ui;
        auto& tree = ui.find<TreePanel>();
        const Drawing drawing = ui.window.content().drawingOf(&tree);
        const QImage unfocused = imageOf(tree.size(), 1, drawing);
        tree.setFocus();
        ui.settle();
        QVERIFY(tree.hasFocus());
        QCOMPARE(imageOf(tree.size(), 1, drawing), unfocused);
    }

    void exactFiguresWaitForTheReveal() {
        Scene scene = sceneOf({1, 100});
        scene.teaching.reveal = {{"", "7"}};
        scene.teaching.waiting.emplace().figures = {Figure::Exact};
        WindowDriver ui(scene);
        const auto drawsBars = [&] {
            return std::ranges::any_of(chartOf(ui, "histogram").plot().bars,
                                       [](const Plot::Bars& row) { return !row.bars.empty(); });
        };
        QCOMPARE(ui.find<HistogramPanel>().exactLine(), QString());
        QVERIFY(!drawsBars());
        ui.click("comparePage");
        QVERIFY(!drawsBars() && !chartOf(ui, "growth").isVisible());
        ui.store.edit([](Scene& each) { each.teaching.revealed = true; });
        ui.settle();
        QVERIFY(drawsBars() && chartOf(ui, "growth").isVisible());
    }
};

QTEST_MAIN(PicturesTest)
#include "pictures_test.moc"
