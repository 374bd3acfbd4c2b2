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
void stepAndRepaint(benchmark::State& state, Value numbers, bool whileGamesRun) {
    QApplication::setStyle(QStringLiteral("Fusion"));
    Scene scene;
    scene.setup.range = {1, numbers};
    scene.secret = numbers / 3 + 1;
    scene.repeats = {.games = 0, .perSecond = 0};
    Language language;
    language.use(QStringLiteral("en"));
    MainWindow window(scene, language, {.motion = false});
    window.resize(1920, 1080);
    window.show();
    Classroom& room = window.room();
    // Whichever panels a frame changes, all are painted with it.
    QObject::connect(&room.store, &Store::changed, &window,
                     [&] { window.content().stage().update(); });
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

BENCHMARK_CAPTURE(stepAndRepaint, small, 100, false)->Name("window/100")->Apply(asFrames);
BENCHMARK_CAPTURE(stepAndRepaint, huge, 1'000'000'000'000'000, false)
    ->Name("window/10^15")
    ->Apply(asFrames);
BENCHMARK_CAPTURE(stepAndRepaint, busy, 100, true)
    ->Name("window/100 while games run")
    ->Apply(asFrames);

} // namespace
} // namespace guesswork
