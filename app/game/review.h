#pragma once

#include "game/scene.h"

namespace guesswork {

struct Frame;
struct PlayedTurn;

/// How a game judges guesses by hand: what was skill, and what was luck. A frame has its lines.
class Review {
public:
    /// A column of figures. One that starts with + is drawn as good, and with − as bad.
    struct Column {
        QString head;
        double width; ///< beside the others'
        std::function<QString(const PlayedTurn&)> cell;
        QString total = {};
    };

    virtual ~Review() = default;

    /// From 0 for a wasted guess to 1 for the best; empty if it cannot be judged.
    virtual std::optional<double> skill(const Frame& frame, const PlayedTurn& turn) const = 0;
    /// A word such as "lucky" for a turn's answer; empty if it cannot be judged.
    virtual QString luck(const Frame& frame, const PlayedTurn& turn) const = 0;
    /// How skill and luck went over the answers on show.
    virtual QString summary(const Frame& frame) const = 0;
    /// The sentence on a guess that was not ruled out. Empty if the frame withholds its figures.
    virtual QString remark(const Frame& frame, const PlayedTurn& turn) const = 0;

    /// None if the frame withholds them. A wide table also shows how they come about.
    virtual std::vector<Column> columns(const Frame& frame, bool wide) const = 0;
    /// "figures in bits".
    virtual QString unit() const = 0;
    /// How the figures are to be read.
    virtual QString key(const Frame& frame) const = 0;

    /// How much of the information that a guess gave away is held against it.
    virtual double blame(double bitsLost) const { return bitsLost; }
};

} // namespace guesswork
