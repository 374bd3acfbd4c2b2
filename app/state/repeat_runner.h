#pragma once

#include "state/store.h"

#include <QElapsedTimer>

namespace guesswork {

/// The repeated games so far, in memory that does not grow with their number.
struct Played {
    struct Figures {
        double mean = 0;
        double squares = 0; ///< summed squared distances from the mean
        Score worst = 0;
    };
    Count games = 0;
    Score bucket = 1; ///< the histograms count scores in buckets of this width
    Results results;
    std::vector<Figures> figures; ///< per contender, from the scores themselves

    void add(const Results& more);
    /// Half the width of a mean's 95% interval; empty for fewer than two games.
    std::optional<double> margin(std::size_t contender) const;
};

/// Plays the store's game over and over at the scene's pace, a short batch at a time.
class RepeatRunner : public QObject {
    Q_OBJECT

public:
    explicit RepeatRunner(Store& store);

    const Played& played() const { return played_; }
    bool isRunning() const { return pacer_.isActive(); }
    /// Starts afresh if the set number of games has been played.
    void start();
    void pause();
    /// Also moves on to another series of games.
    void clear();
    /// Blocks until this many games are played. For pictures made with no window.
    void playNow(Count games);
    /// Takes over another runner's games, of the same scene.
    void show(Played played);

signals:
    void changed();

private:
    void follow();
    void reset();
    void playBatch();
    Batch nextBatch(Count games) const;

    Store& store_;
    EnginePtr engine_;
    SecretOrder order_ = SecretOrder::Random;
    Seed series_ = 0;
    Played played_;
    Count batchSize_ = 1;
    double gamesDue_ = 0;
    QTimer pacer_;
    QElapsedTimer clock_;
    bool fresh_ = false;
    Job job_;
};

} // namespace guesswork
