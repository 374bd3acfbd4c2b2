#pragma once

#include "game/scene.h"

#include <QJsonValue>
#include <QSizeF>

namespace guesswork {

struct Colors;
struct Frame;
struct GuessRatings;
class OrderedJson;
struct Plot;
struct Record;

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

/// A figure of a report, under its key in JSON and its title in text.
struct Fact {
    const char* key;
    QJsonValue json;
    QString title;
    QString text;
};

/// What can be worked out about a game beyond playing it.
class GameMaths {
public:
    virtual ~GameMaths() = default;

    virtual std::vector<Bound> bounds(const Game& /*game*/) const { return {}; }
    /// The most information that any answer can bring, where noise sets such a limit.
    virtual std::optional<double> capacity(const Setup& /*setup*/) const { return {}; }
    /// On a line, the guesses to chart where most of them teach next to nothing.
    virtual std::optional<Range> focus(const Position& /*position*/) const { return {}; }
    /// Games like this one, ascending in size, for the growth chart.
    virtual std::vector<Setup> growingSetups(Setup setup) const = 0;
    /// The strategy that the scene's own are measured against, if any.
    virtual std::optional<std::string> yardstick(const Scene& /*scene*/) const { return {}; }
    /// How the strategies on show stand beside the yardstick, in a few words. Needs the figures.
    virtual QString besideYardstick(const Frame& /*frame*/) const { return {}; }
    /// Adds what the game's own views need. Runs off the GUI thread.
    virtual void addDetails(GuessRatings& /*ratings*/, const Frame& /*frame*/,
                            const Task& /*task*/) const {}
    virtual const Measure* measure(const Frame& /*frame*/) const { return nullptr; }
    /// Adds the game's own keys to the JSON of a game that was played.
    virtual void report(OrderedJson& /*json*/, const Scene& /*scene*/,
                        const Record& /*record*/) const {}
    /// The game's own columns for a turn that led to this position; always the same ones.
    virtual std::vector<Fact> stepFacts(const Position& /*after*/) const { return {}; }
    /// A way to go on when the class's answers clash.
    virtual std::optional<Offer> wayOut(const Frame& /*frame*/) const { return {}; }
};

} // namespace guesswork
