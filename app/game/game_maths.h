#pragma once

#include "game/scene.h"
#include "guesswork/analysis.h"

#include <QSizeF>

#include <span>

namespace guesswork {

struct Colors;
struct Frame;
struct GuessRatings;

struct Plot;

/// A worst case that no strategy can beat.
struct Bound {
    const char* key; ///< in JSON
    int value = 0;
    QString inReport;
    QString name; ///< in the window; empty for one that is only reported
    QString shortName;
};

/// What a game rates a guess by where that is not bits. A frame has its ratings, with options.
class Measure {
public:
    virtual ~Measure() = default;

    virtual QString name() const = 0;
    virtual QString heading() const = 0;
    virtual Plot plot(const Frame& frame, const Colors& colors, QSizeF sizeInEm) const = 0;
    virtual QString describe(const Frame& frame, Value guess) const = 0;
    virtual QString describeBest(const Frame& frame) const = 0;
    /// What the best play is sure of. Needs only the frame's engine.
    virtual QString guarantee(const Frame& frame) const = 0;
};

/// A button's words, and what it does.
struct Offer {
    QString text;
    SceneEdit edit;
};

/// What can be worked out about a game beyond playing it.
class GameMaths {
public:
    virtual ~GameMaths() = default;

    virtual std::vector<Bound> bounds(const Game& /*game*/) const { return {}; }
    /// The most information that any answer can bring, where noise sets such a limit.
    virtual std::optional<double> capacity(const Setup& /*setup*/) const { return {}; }
    /// The least mean score for a secret of so many bits; empty where bits set no bound on it.
    virtual std::optional<double> meanBound(const Game& game, double secretBits) const;
    /// The secret, once the answers prove it.
    virtual std::optional<Value> provenSecret(const Position& position) const {
        return position.found();
    }
    /// The sizes of a guess's parts, ascending, where those alone say how good it is.
    virtual std::optional<std::vector<Count>> decidingSizes(const Setup& /*setup*/,
                                                            const Split& /*split*/) const {
        return {};
    }

    /// Games with the same key go on alike. By default it holds the turns themselves.
    virtual std::vector<Value> courseKey(const Game& game, std::span<const Turn> turns) const;
    /// The most secrets with which every likely course of a game can be written down in advance.
    virtual Count mostSecretsForCourses() const { return 5'000; }

    /// Games like this one, ascending in size, for the growth chart.
    virtual std::vector<Setup> growingSetups(Setup setup) const = 0;
    /// The n of that chart.
    virtual Count sizeOf(const Game& game) const { return game.secretCount(); }
    /// A strategy's figures on that chart, by default the exact ones.
    virtual Analysis growthFigures(const GamePtr& game, const StrategyPtr& strategy,
                                   const Task& task) const;
    /// Where they come from, if that needs saying.
    virtual QString growthSource(const Setup& setup) const;
    /// The least average to draw under them, if any.
    virtual std::optional<double> growthFloor(const Game& /*game*/) const { return {}; }

    /// The strategy that the scene's own are measured against, if any.
    virtual std::optional<std::string> yardstick(const Scene& /*scene*/) const { return {}; }
    /// One that has the least worst case from every position, with even odds, in a game whose
    /// positions are their spans.
    virtual std::optional<std::string> safestStrategy() const { return {}; }
    /// How the strategies on show stand beside the yardstick, in a few words. Needs the figures.
    virtual QString besideYardstick(const Frame& /*frame*/) const { return {}; }
    /// Adds what the game's own views need. Runs off the GUI thread.
    virtual void addDetails(GuessRatings& /*ratings*/, const Frame& /*frame*/,
                            const Task& /*task*/) const {}
    virtual const Measure* measure(const Frame& /*frame*/) const { return nullptr; }
    /// A way to go on when the class's answers clash.
    virtual std::optional<Offer> wayOut(const Frame& /*frame*/) const { return {}; }
};

} // namespace guesswork
