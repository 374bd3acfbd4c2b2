#pragma once

#include "game/scene.h"

namespace guesswork {

struct Classroom;
struct Frame;
class Look;
class Panel;

/// How a panel's result comes about, in steps that the timeline can take in place of the game's.
/// Its functions are good while its frame is.
struct Working {
    Count steps = 0; ///< none if there is nothing to show
    /// The sentence once so many steps, from 0 to `steps`, are on show.
    std::function<QString(Count shown)> tell = {};
    /// Where a lesson's clicker goes from here, if that is further than one step.
    std::function<Count(Count shown)> nextClick = {};
};

/// A panel of one game, which a button on the rule puts in place of the charts.
struct OwnPanel {
    PanelId id;
    Phrase button;
    Panel* (*make)(Classroom&, const Look&);
    bool (*isOffered)(const Scene&);
    /// It opens with its strategy, in the histogram's place. Else it takes that of both charts.
    bool besideEntropy = false;
    /// It has two parts, which stand one above the other where it is higher than wide.
    bool stacks = false;
    /// Asked of a frame with lines, and often: what is slow belongs in GameMaths::addDetails(). The
    /// panel draws Frame::workingShown() steps of it.
    Working (*working)(const Frame&) = nullptr;
    /// How to read it, said when it fills the window before the first guess.
    QString (*key)(const Frame&) = nullptr;
};

} // namespace guesswork
