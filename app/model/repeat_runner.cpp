#include "model/repeat_runner.h"

#include "model/repeated_games.h"
#include "shared/random.h"

#include <QThread>

#include <algorithm>

namespace guesswork {

RepeatRunner::RepeatRunner(Store& store) : store_(store) {
    pacer_.setInterval(40);
    connect(&pacer_, &QTimer::timeout, this, [this] {
        playBatch();
        if (std::exchange(fresh_, false))
            emit changed();
    });
    connect(&store_, &Store::changed, this, &RepeatRunner::follow);
    connect(&store_, &Store::loaded, this, &RepeatRunner::startAfresh);
    connect(&job_, &Job::failed, this, [this](const Fault& fault) {
        pause();
        emit store_.failed(describe(fault, store_.scene()));
    });
    startAfresh();
}

void RepeatRunner::startAfresh() {
    pacer_.stop();
    series_ = ofOtherPage_ = {std::make_shared<Scene>(store_.scene()), store_.scene().play.seed};
    const Frame& frame = store_.frame();
    engine_ = needSameEngine(*frame.scene, store_.scene()) ? frame.engine : nullptr;
    reset();
}

void RepeatRunner::follow() {
    const Frame& frame = store_.frame();
    engine_ = frame.engine;
    const bool changesPage = frame.comparing() != (series_.scene->view.page == Page::Compare);
    if (changesPage)
        std::swap(series_, ofOtherPage_);
    const auto before = std::exchange(series_.scene, frame.scene);
    if (!needSameEngine(*frame.scene, *before) ||
        frame.scene->view.repeats.secrets != before->view.repeats.secrets) {
        reset();
    } else if (changesPage) {
        job_.cancel();
        batchSize_ = 1;
        emit changed();
    }
}

void RepeatRunner::reset() {
    job_.cancel();
    series_.played = {};
    batchSize_ = 1;
    emit changed();
}

void RepeatRunner::start() {
    const Count wanted = store_.scene().view.repeats.games;
    if (wanted > 0 && series_.played.games >= wanted)
        clear();
    gamesDue_ = 1;
    clock_.start();
    pacer_.start();
    playBatch();
    emit changed();
}

void RepeatRunner::pause() {
    job_.cancel();
    pacer_.stop();
    emit changed();
}

void RepeatRunner::clear() {
    series_.seed = seedOfGame(series_.seed, -1);
    reset();
}

Batch RepeatRunner::nextBatch(Count games) const {
    // One core is left to the window, so that stepping stays smooth.
    return {series_.seed, games, series_.scene->view.repeats.secrets, series_.played.games,
            std::max(1, QThread::idealThreadCount() - 1)};
}

void RepeatRunner::playBatch() {
    if (job_.isRunning() || !engine_ || !isRunning())
        return;
    const Repeats& repeats = store_.scene().view.repeats;
    Count games = batchSize_;
    if (repeats.games > 0) {
        games = std::min(games, repeats.games - series_.played.games);
        if (games <= 0) {
            pause();
            return;
        }
    }
    if (repeats.perSecond > 0) {
        const auto pace = static_cast<double>(repeats.perSecond);
        gamesDue_ =
            std::min(gamesDue_ + pace * static_cast<double>(clock_.restart()) / 1000, 1 + pace / 5);
        games = std::min(games, static_cast<Count>(gamesDue_));
        gamesDue_ -= static_cast<double>(games);
    }
    if (games == 0)
        return;

    job_.start(
        [engine = engine_, batch = nextBatch(games), before = series_.played](const Task& task) {
            QElapsedTimer timer;
            timer.start();
            Played played = before;
            played.add(engine->simulator->run(batch, task));
            return std::pair(std::move(played), timer.elapsed());
        },
        [this, games](std::pair<Played, qint64> result) {
            series_.played = std::move(result.first);
            fresh_ = true;
            if (games == batchSize_ && result.second < 20)
                batchSize_ *= 2;
            else if (result.second > 80)
                batchSize_ = std::max<Count>(1, batchSize_ / 2);
            if (games < batchSize_ && store_.scene().view.repeats.perSecond > 0 && gamesDue_ < 1)
                return;
            playBatch();
        });
}

void RepeatRunner::show(Played played) {
    series_.played = std::move(played);
    emit changed();
}

} // namespace guesswork
