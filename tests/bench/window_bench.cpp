#include "games/catalogue.h"
#include "model/scene_edits.h"
#include "shared/limits.h"
#include "whole_program.h"
#include "widgets/charts/chart_view.h"
#include "window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>

#include <algorithm>
#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

void settle(const Store& store) {
    while (store.isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// From a step until every panel and the sentence show its frame, at 1920×1080. A 60 Hz frame
/// is 16.7 ms.
void stepAndRepaint(benchmark::State& state, const Setup& setup, bool whileGamesRun,
                    const char* languageCode) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    Scene scene = openingScene(setup);
    const GamePtr game = makeGame(setup);
    scene.play.secret = game->secretAt(game->secretCount() / 3);
    scene.view.repeats = {.games = 0, .perSecond = 0};
    Language language;
    language.use(languageCode);
    MainWindow window(scene, language, {.motion = false}, allFeatures());
    window.resize(1920, 1080);
    window.show();
    Classroom& room = window.room();
    // Whichever panels a frame changes, all are painted with it, and their charts too.
    QObject::connect(&room.store, &Store::changed, &window, [&] {
        for (Panel* panel : window.content().grid().panelsOnShow()) {
            panel->update();
            for (ChartView* chart : panel->findChildren<ChartView*>())
                chart->viewport()->update();
        }
    });
    for (int pass = 0; pass < 3; ++pass)
        settle(room.store);
    if (whileGamesRun)
        room.repeats.start();

    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        if (room.store.frame().canStep())
            room.conductor.step();
        else
            room.conductor.goToBeat(0);
        settle(room.store);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

void asFrames(benchmark::internal::Benchmark* run) {
    run->Iterations(300)->UseRealTime()->Unit(benchmark::kMillisecond);
}

#define STEP_BENCHMARK(name, ...)                                                                  \
    BENCHMARK_CAPTURE(stepAndRepaint, , __VA_ARGS__)->Name(name)->Apply(asFrames)

STEP_BENCHMARK("window/100", Setup{}, false, "en");
STEP_BENCHMARK("window/1,000", Setup{.range = {1, 1000}}, false, "en");
STEP_BENCHMARK("window/10^15", Setup{.range = {1, numberBounds.high}}, false, "en");
STEP_BENCHMARK("window/100, games running", Setup{}, true, "en");
STEP_BENCHMARK("window/100, games running, Chinese", Setup{}, true, "zh_CN");
STEP_BENCHMARK("window/odds, games running", Setup{.odds = {OddsKind::Normal}}, true, "en");
STEP_BENCHMARK("window/pay, games running", Setup{GameKind::Pay}, true, "en");
STEP_BENCHMARK("window/liar, games running", Setup{GameKind::Liar}, true, "en");
STEP_BENCHMARK("window/noisy", Setup{GameKind::Noisy}, false, "en");
STEP_BENCHMARK("window/noisy 10^15", Setup{GameKind::Noisy, {1, numberBounds.high}}, false, "en");
STEP_BENCHMARK("window/code, games running", Setup{GameKind::Code}, true, "en");
STEP_BENCHMARK("window/word", gameNamed("word")->usual, false, "en");
STEP_BENCHMARK("window/list, games running", Setup{GameKind::List}, true, "en");
STEP_BENCHMARK("window/twenty, games running", gameNamed("twenty")->usual, true, "en");

} // namespace
} // namespace guesswork
