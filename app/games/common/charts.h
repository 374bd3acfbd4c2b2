#pragma once

#include "game/guess_chart.h"
#include "model/frame.h"

namespace guesswork {

/// Guesses that lie on a line, each at its distance from the first. Any is quick to rate.
class LineChart : public GuessChart {
public:
    void rate(GuessRatings& ratings, const Setup& setup, const Task& task) const override;
    std::optional<Option> rateAtOnce(const Frame& frame, Value guess) const override;
    double placeOf(const GuessRatings& ratings, Value guess) const override;
    Value guessAt(const GuessRatings& ratings, double place) const override;
    Plot axis(const Frame& frame, QSizeF sizeInEm) const override;
    QString describe(const Scene& scene, const Option& option) const override;
    bool isRanked() const override { return false; }
    bool drawsSplit(bool besideChart) const override { return !besideChart; }

protected:
    /// Whether the second of a position's best guesses is as good as the first.
    virtual bool isTie(const Position& position, const Setup& setup, const RatedGuess& first,
                       const RatedGuess& second) const;
    /// The guesses to chart, where most of them teach next to nothing.
    virtual std::optional<Range> focus(const Position& /*position*/) const { return {}; }
};

/// Guesses that are searched for: the best few and the worst, one of each kind, by rank.
class RankChart : public GuessChart {
public:
    void rate(GuessRatings& ratings, const Setup& setup, const Task& task) const override;
    std::optional<Option> rateAtOnce(const Frame& /*frame*/, Value /*guess*/) const override {
        return {};
    }
    double placeOf(const GuessRatings& ratings, Value guess) const override;
    Value guessAt(const GuessRatings& ratings, double place) const override;
    Plot axis(const Frame& frame, QSizeF sizeInEm) const override;
    QString describe(const Scene& scene, const Option& option) const override;
    bool drawsSplit(bool /*besideChart*/) const override { return true; }
};

/// Higher or lower, where with even odds the best guesses are known without rounding.
class HalvingChart : public LineChart {
    bool isTie(const Position& position, const Setup& setup, const RatedGuess& first,
               const RatedGuess& second) const override;
};

inline const HalvingChart halvingChart;
inline const RankChart rankChart;

} // namespace guesswork
