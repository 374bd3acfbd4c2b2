#pragma once

#include "game/scene.h"

namespace guesswork {

struct Frame;
struct PlayedTurn;

/// A guess that is to be explained.
struct Reasoning {
    const Frame& frame;
    const PlayedTurn& turn;
    QString guess; ///< written out, and lit
};

/// What the class is told of a strategy. One that lacks any of its words does not compile.
struct StrategyInfo {
    /// One that is a technical term or a person's name comes with another for the beginner's level.
    struct Title {
        Title(const char* both) : usual(both), plain(both) {}
        Title(Phrase technical, Phrase simple) : usual(technical), plain(simple) {}
        QString text() const { return usual.text(); }
        Phrase usual;
        Phrase plain;
    };
    struct Sentence {
        template <class Tell>
        Sentence(Tell function) : tell(function) {}
        QString (*tell)(const Reasoning&);
    };
    /// For a strategy that the class builds node by node, and that the core does not list.
    struct ByHand {
        StrategyPtr (*make)(const Scene&);
        Count mostSecrets;
    };

    std::string_view name;
    Title title;       ///< strategyTitle() picks the one for a scene
    Phrase pseudocode; ///< for the guess; %1 and %2 stand for the ends of what is left
    /// Why it made this guess, with the real numbers. Empty if the frame does not show those.
    Sentence sentence;
    bool holdsTable = false; ///< in a large game, hundreds of megabytes
    std::optional<ByHand> byHand;
};

} // namespace guesswork
