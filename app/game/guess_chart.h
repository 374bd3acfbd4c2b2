#pragma once

#include "game/scene.h"

#include <QSizeF>

namespace guesswork {

struct Colors;
struct Frame;
struct GuessRatings;
struct Option;
struct Plot;

/// Which of the possible next guesses a game charts, and where each stands on the chart.
class GuessChart {
public:
    virtual ~GuessChart() = default;

    /// Fills in the options and the best of them, for the ratings' position. Runs off the GUI
    /// thread.
    virtual void rate(GuessRatings& ratings, const Setup& setup, const Task& task) const = 0;
    /// Rates a guess under the pointer, if that takes no time.
    virtual std::optional<Option> rateAtOnce(const Frame& frame, Value guess) const = 0;

    // These need ratings with options.

    virtual double placeOf(const GuessRatings& ratings, Value guess) const = 0;
    virtual Value guessAt(const GuessRatings& ratings, double place) const = 0;
    /// An empty plot with the options along its bottom.
    virtual Plot axis(const Frame& frame, QSizeF sizeInEm) const = 0;
    /// What the caption tells of a guess: "lower 49% · correct 1% · higher 50%".
    virtual QString describe(const Scene& scene, const Option& option) const = 0;
    /// Whether its axis alone tells which guesses are best.
    virtual bool isRanked() const { return true; }
    /// Whether one guess's candidates are drawn by answer: beside the chart, or else in its place.
    virtual bool drawsSplit(bool besideChart) const = 0;
    /// Draws those in the game's own way, if a bar with its answer's name under it will not do.
    virtual bool plotSplit(Plot& /*plot*/, const Setup& /*setup*/, const Split& /*split*/,
                           const Colors& /*colors*/, QSizeF /*sizeInEm*/) const {
        return false;
    }
    /// In em, what they need beside the chart.
    virtual double splitWidth(const Game& game) const {
        return 2.9 * static_cast<double>(game.answers().size());
    }
};

} // namespace guesswork
