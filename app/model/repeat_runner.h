#pragma once

#include "model/played.h"
#include "model/store.h"

#include <QElapsedTimer>

namespace guesswork {

/// Plays the store's game over and over at the scene's pace, a short batch at a time. The Play page
/// and the Compare page each keep their own games.
class RepeatRunner : public QObject {
    Q_OBJECT

public:
    explicit RepeatRunner(Store& store);

    const Played& played() const { return series_.played; }
    bool isRunning() const { return pacer_.isActive(); }
    /// Starts afresh if the set number of games has been played.
    void start();
    void pause();
    void startOrPause() { isRunning() ? pause() : start(); }
    /// Also moves on to another series of games.
    void clear();
    /// For stills: takes games of its scene that were played elsewhere.
    void show(Played played);

signals:
    void changed();

private:
    /// Games that belong together, and the scene whose strategies played them.
    struct Series {
        std::shared_ptr<const Scene> scene;
        Seed seed = 0;
        Played played = {};
    };

    void startAfresh();
    void follow();
    void reset();
    void playBatch();
    Batch nextBatch(Count games) const;

    Store& store_;
    EnginePtr engine_;
    Series series_;
    Series ofOtherPage_;
    Count batchSize_ = 1;
    double gamesDue_ = 0;
    QTimer pacer_;
    QElapsedTimer clock_;
    bool fresh_ = false;
    Job job_;
};

} // namespace guesswork
