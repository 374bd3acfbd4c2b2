#include "window_driver.h"

#include "model/rule_text.h"
#include "model/scene_edits.h"
#include "model/work_out.h"
#include "panels/entropy_panel.h"
#include "panels/entropy_plots.h"
#include "panels/histogram_panel.h"

using namespace guesswork;

namespace {

Scene sceneOfGame(const char* game, Range range = {1, 100}) {
    Scene scene(*gameNamed(game));
    scene.play.setup.range = range;
    scene.play.seed = 1;
    return scene;
}

/// Two numbers, named after one answer, which is wrong if `lieAt` says so.
Scene hastyScene(std::vector<Count> lieAt) {
    Scene scene = sceneOfGame("noisy", {1, 2});
    scene.play.setup.confidence = 0.8;
    scene.play.secret = 2;
    scene.play.lieAt = std::move(lieAt);
    scene.view.beat = finalBeat;
    return scene;
}

} // namespace

class NoisyTest : public QObject {
    Q_OBJECT

private slots:
    void anAnswerMovesTheOddsAndRulesNothingOut() {
        Scene scene = sceneOfGame("noisy");
        scene.play.secret = 68;
        scene.play.lieAt.emplace();
        WindowDriver ui(scene);
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), ">50, with 0.53 bits + 0.47 noise");
        ui.press({Qt::Key_Space, Qt::Key_Space});
        COMPARE_HAS(ui.sentence(), "“greater than 50” from 50% to 90%. Nothing is ruled out.");
        COMPARE_HAS(ui.summary("board"), "highest chance 1.8% · 6.11 bits to go");
        const RuleText rule = ruleText(ui.frame());
        QCOMPARE(rule.lines[rule.lit], "  if yes: P(x) × 10/90 for each x ≤ 50");
    }

    void theEndingSaysWhetherTheNumberIsRight() {
        WindowDriver ui(hastyScene({}));
        QCOMPARE(ui.sentence(), "2 is named after 1 question. Its chance is 90%, so it may be "
                                "wrong. This time it is right.");
        ui.store.load(hastyScene({1}));
        ui.settle();
        QCOMPARE(ui.sentence(), "1 is named after 1 question. Its chance is 90%, so it may be "
                                "wrong. And it is: the secret was 2.");
        ui.store.edit([](Scene& scene) { scene.play.responder = Responder::Class; });
        ui.settle();
        QVERIFY(ui.sentence().endsWith("so it may be wrong."));
    }

    void aRaceIsNotWonWithAWrongNumber() {
        Scene scene = hastyScene({1});
        scene.view.page = Page::Compare;
        const WindowDriver ui(scene);
        COMPARE_HAS(ui.sentence(), "Bayes named 1, but the secret was 2.");
        QCOMPARE(ui.frame().growth->points.front().analyses.front().mean, 1.0);
        const Growth::Point& largest = ui.frame().growth->points.back();
        QVERIFY(largest.meanBound < largest.analyses[0].mean);
        QVERIFY(largest.analyses[0].mean < largest.analyses[1].mean);
    }

    void repeatedGamesCountTheWrongResults() {
        WindowDriver ui(hastyScene({}));
        ui.room.repeats.show(playRepeats(ui.room.store.frame(), 1000, {}));
        const Count wrong = ui.played().results.tallies.front().wrong;
        QVERIFY(wrong > 60 && wrong < 140);
        const QString line = ui.find<HistogramPanel>().exactLine();
        COMPARE_HAS(line, QString("wrong: %1 (").arg(wrong));
        COMPARE_HAS(line, "at most 20% wrong");
    }

    void aHugeRangeIsChartedWhereTheChanceIs() {
        Scene scene = sceneOfGame("noisy", {1, 1'000'000'000'000'000});
        scene.play.secret = 123'456'789'012'345;
        scene.play.lieAt = {2, 9};
        scene.view.beat = finalBeat;
        const WindowDriver ui(scene);
        QCOMPARE(ui.line().position()->found(), scene.play.secret);
        const auto& options = ui.frame().ratings->options;
        QVERIFY(options.back().guess - options.front().guess < 100);
        QVERIFY(ui.frame().ratings->find(*scene.play.secret));
    }

    void theBarHasTheNoiseOnlyInThisGameAndNoAdversary() {
        Scene scene = sceneOf({1, 100});
        scene.play.responder = Responder::Adversary;
        WindowDriver ui(scene);
        QVERIFY(!ui.shown("noise"));
        ui.choose("game", "Noisy answers");
        QCOMPARE(ui.scene().play.responder, Responder::Hidden);
        QCOMPARE(ui.find<Choice>("responder").findText("The adversary"), -1);
        ui.enter("noise", "25%");
        QCOMPARE(ui.scene().play.setup.noise, 0.25);
        ui.enter("confidence", "100%");
        COMPARE_HAS(ui.notice(), "The confidence must be over 50% and under 100%.");
        QCOMPARE(ui.scene().play.setup.confidence, 0.99);
    }

    void theLiarsChartTellsInformationFromNoise() {
        WindowDriver ui(sceneOfGame("liar", {1, 4}));
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), ">2, with 0.19 bits + 0.81 noise");
        const Plot plot = bitsPlot(ui.frame(), colorsOf(Theme::Light), {30, 10});
        QCOMPARE(plot.bars.front().bars[1].top, 1.0);
        QVERIFY(std::abs(plot.bars[2].bars.front().top - 0.188722) < 1e-6);
        ui.enter("lie_chance", "0.5");
        COMPARE_HAS(ui.find<EntropyPanel>().caption(), "its answer is all noise");
        ui.choose("guesser", "A student");
        ui.enter("entry", "1");
        COMPARE_HAS(ui.sentence(), ">1 promised 0.00 bits, and no guess promised more.");
    }

    void aRunThroughEverySecretHasNoInterval() {
        Scene scene = sceneOf({1, 8});
        scene.view.repeats.secrets = SecretOrder::Each;
        scene.view.enlarged = PanelId::Histogram;
        WindowDriver ui(scene);
        const auto& panel = ui.find<HistogramPanel>();
        ui.room.repeats.show(playRepeats(ui.room.store.frame(), 8, {}));
        COMPARE_HAS(panel.meanLine(), "(exact: every secret)");
        COMPARE_HAS(panel.exactLine(), "3 answers, so average ≥ 3.00 / log₂3 = 1.89");
        ui.room.repeats.show(playRepeats(ui.room.store.frame(), 9, {}));
        COMPARE_HAS(panel.meanLine(), "(95%)");
    }
};

QTEST_MAIN(NoisyTest)
#include "noisy_test.moc"
