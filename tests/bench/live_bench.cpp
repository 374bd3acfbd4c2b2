#include "live/class_driver.h"

#include <QElapsedTimer>
#include <QThread>

#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

/// Phones on a thread of their own, so that the window's thread does only the window's work.
class ManyPhones {
public:
    ManyPhones(const QString& url, int count) {
        there_.moveToThread(&thread_);
        thread_.start();
        await([&] {
            while (std::ssize(phones_) < count)
                phones_.push_back(std::make_unique<FakePhone>(url));
        });
    }
    ~ManyPhones() {
        await([this] { phones_.clear(); });
        thread_.quit();
        thread_.wait();
    }

    bool areAll(const std::function<bool(const FakePhone&)>& test) {
        bool all = false;
        await([&] {
            all = std::ranges::all_of(phones_, [&](const auto& phone) { return test(*phone); });
        });
        return all;
    }
    /// All at once, and each twice. Does not wait.
    void answer() {
        QMetaObject::invokeMethod(&there_, [this] {
            int number = 0;
            for (const auto& phone : phones_) {
                const QJsonObject answer = phone->answerOf(QString::number(1 + number++ % 100));
                phone->post(answer);
                phone->post(answer);
            }
        });
    }

private:
    void await(const std::function<void()>& work) {
        QMetaObject::invokeMethod(&there_, work, Qt::BlockingQueuedConnection);
    }

    QThread thread_;
    QObject there_;
    std::vector<std::unique_ptr<FakePhone>> phones_;
};

/// Returns milliseconds.
double stopClock(benchmark::State& state, const QElapsedTimer& clock) {
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    state.SetIterationTime(seconds);
    return 1000 * seconds;
}

void byHand(benchmark::internal::Benchmark* run) {
    run->UseManualTime()->Unit(benchmark::kMillisecond);
}

void report(benchmark::State& state, std::vector<double> times) {
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}

/// From the first phone's answer until the projector has painted the count of all, at 1920×1080.
void answersToProjector(benchmark::State& state) {
    const auto students = static_cast<int>(state.range(0));
    ClassDriver ui;
    ui.window.resize(1920, 1080);
    ui.gather(0);
    ManyPhones crowd(ui.url(), students);
    const QString complete = QStringLiteral("%1 of %1 have answered.").arg(students);
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        ui.store.load(sceneOf({1, 100}));
        ui.live.start(live::LiveClass::Game::Predict);
        ui.settle();
        const qint64 round = ui.live.activity()->round();
        waitUntil([&] {
            return crowd.areAll([&](const FakePhone& phone) {
                return phone.screen("ask")["round"].toInteger() == round;
            });
        });
        QElapsedTimer clock;
        clock.start();
        crowd.answer();
        waitUntil([&] { return ui.status() == complete; });
        ui.window.repaint();
        times.push_back(stopClock(state, clock));
        waitUntil([&] { return crowd.areAll(&FakePhone::isHeard); });
        if (ui.live.activity()->answered() != students)
            state.SkipWithError("an answer was lost, or counted twice");
        // The phones stay under the limit on messages.
        QTest::qWait(150);
    }
    report(state, times);
}

/// From a step until its frame is painted, while every phone is sent each step.
void stepWithPhones(benchmark::State& state) {
    ClassDriver ui(sceneOf({1, 100}, 34));
    ui.window.resize(1920, 1080);
    ui.gather(0);
    ManyPhones crowd(ui.url(), static_cast<int>(state.range(0)));
    waitUntil([&] { return crowd.areAll(&FakePhone::isIn); });
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer clock;
        clock.start();
        ui.frame().canStep() ? ui.room.conductor.step() : ui.room.conductor.goToBeat(0);
        waitUntil([&] { return !ui.store.isBusy(); });
        QCoreApplication::processEvents();
        times.push_back(stopClock(state, clock));
        QTest::qWait(100);
    }
    report(state, times);
}

BENCHMARK(answersToProjector)->Name("live/answers")->Arg(300)->Iterations(20)->Apply(byHand);
BENCHMARK(stepWithPhones)->Name("live/step")->Arg(0)->Arg(300)->Iterations(60)->Apply(byHand);

} // namespace
} // namespace guesswork
