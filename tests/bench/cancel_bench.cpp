#include "games/catalogue.h"
#include "model/classroom.h"
#include "model/scene_edits.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QThread>
#include <benchmark/benchmark.h>

#include <algorithm>

namespace guesswork {
namespace {

double millisecondsOf(const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Interrupts a heavy game, with its repeated games running, at moments from 10 ms to 1.3 s in.
void waitFor(const std::function<bool()>& condition) {
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Cancel counts until the window is free again, and quit until every thread has ended.
void interrupt(benchmark::State& state, const Setup& setup, const char* strategy,
               Page page = Page::Play) {
    Scene heavy = openingScene(setup);
    heavy.play.strategy = strategy;
    changePage(heavy, page);
    heavy.view.beat = finalBeat;
    heavy.view.repeats = {.games = 0, .perSecond = 0};
    const auto busyRoom = [&](int moment) {
        auto room = std::make_unique<Classroom>(openingScene());
        waitFor([&] { return !room->store.isBusy(); });
        room->store.apply(heavy);
        room->repeats.start();
        QEventLoop loop;
        QTimer::singleShot(moment, &loop, &QEventLoop::quit);
        loop.exec();
        return room;
    };

    double cancel = 0;
    double quit = 0;
    int moment = 10;
    for ([[maybe_unused]] const auto iteration : state) {
        std::unique_ptr<Classroom> room = busyRoom(moment);
        cancel = std::max(cancel, millisecondsOf([&] {
                              room->store.cancel();
                              waitFor([&] { return !room->store.isBusy(); });
                          }));
        room.reset();
        room = busyRoom(moment);
        quit = std::max(quit, millisecondsOf([&] {
                            room.reset();
                            waitFor([] {
                                return std::ranges::all_of(qApp->findChildren<QThread*>(),
                                                           &QThread::isFinished);
                            });
                        }));
        moment *= 2;
    }
    state.counters["longest_cancel_ms"] = cancel;
    state.counters["longest_quit_ms"] = quit;
}

#define INTERRUPT_BENCHMARK(name, ...)                                                             \
    BENCHMARK_CAPTURE(interrupt, , __VA_ARGS__)                                                    \
        ->Name(name)                                                                               \
        ->Iterations(8)                                                                            \
        ->Unit(benchmark::kMillisecond)

constexpr Range million{1, 1'000'000};

INTERRUPT_BENCHMARK("cancel/optimal", Setup{.range = {1, 10'000}, .odds = {OddsKind::Zipf}},
                    "optimal");
INTERRUPT_BENCHMARK("cancel/min-cost", Setup{GameKind::Pay, {1, 10'000}}, "min-cost");
INTERRUPT_BENCHMARK("cancel/odds", Setup{.range = million, .odds = {OddsKind::Normal}}, "entropy");
INTERRUPT_BENCHMARK("cancel/random", Setup{GameKind::Pay, million}, "random");
INTERRUPT_BENCHMARK("cancel/linear", Setup{.range = {1, 100'000}}, "linear");
INTERRUPT_BENCHMARK("cancel/liar", Setup{.game = GameKind::Liar, .range = {1, 3'000}, .lies = 3},
                    "volume", Page::Compare);
INTERRUPT_BENCHMARK("cancel/minimax", Setup{.game = GameKind::Code, .pegs = 5, .colors = 10},
                    "minimax");
INTERRUPT_BENCHMARK("cancel/genetic", Setup{.game = GameKind::Code, .pegs = 8, .colors = 12},
                    "genetic");

} // namespace
} // namespace guesswork
