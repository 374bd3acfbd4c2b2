#pragma once

#include "game/game_maths.h"
#include "game/game_option.h"
#include "game/notation.h"
#include "game/own_panel.h"
#include "game/strategy_info.h"
#include "game/words.h"

class QRectF;

namespace guesswork {

class Canvas;

struct BoardInput;
struct BoardMap;

/// The few ways in which games differ that the shared views have to know of.
struct Shape {
    /// The secrets lie on a line, so what is left is a span and any guess is quick to rate. Else
    /// guesses are searched for and ranked, and each has many answers.
    bool onALine = true;
    /// The last turn is the right guess. Else questions go on until one secret is left.
    bool endsOnGuess = true;
    /// Every answer is true, so each secret has one path through the tree.
    bool truthful = true;
    /// The score is money, not the number of turns.
    bool paid = false;
    /// The secret is a place in a sorted list of Setup::length items, as students' functions
    /// search.
    bool inAList = false;
    /// The secret that a guess names, in a game that ends on the right guess.
    Value (*secretNamed)(Value guess) = [](Value guess) { return guess; };
};

/// How a game shows its candidates.
class Board {
public:
    virtual ~Board() = default;

    virtual BoardMap paint(const Canvas& canvas, const QRectF& body,
                           const BoardInput& input) const = 0;
    /// What its heading says of a line, after the number of candidates left.
    virtual QStringList figures(const Frame& /*frame*/) const { return {}; }
    /// Whether it needs more than the usual share of the window.
    virtual bool isTall(const Setup& setup) const = 0;
};

/// One of several entries that a game has in the list of games.
struct Variant {
    Phrase title;
    Setup setup;
    bool (*matches)(const Setup&);
    /// What it sets beyond the setup, such as the names of its items.
    void (*furnish)(Scene&) = nullptr;
};

/// The things that a game's odds are laid over. By default they are the numbers of its range.
struct SecretList {
    /// How they are counted: the first weight is that of the lowest.
    Range (*numbers)(const Setup&) = [](const Setup& setup) { return setup.range; };
    void (*resize)(Setup&, Count size) = [](Setup& setup, Count size) {
        setup.range.high = setup.range.low + size - 1;
    };
    const char* sizeOption = "max";
    /// How many may have names, which Play::items holds.
    Count mostNames = 0;
    /// The indices of some names in the order that the game needs; null if any order will do.
    std::vector<qsizetype> (*order)(const QStringList&) = nullptr;
};

/// All that the shell knows of one game. Its parts are handed values and return values.
struct GameUi {
    const char* name; ///< on the command line and in lesson files, for good
    Setup usual;
    Shape shape;
    std::vector<GameOption> options;
    bool takesOdds = false;
    std::vector<StrategyInfo> strategies; ///< the default first
    std::vector<std::string> rivals;      ///< those that the Compare page starts with
    const Notation& notation;
    const Words& words;
    const Board& board;
    const GameMaths& maths;
    std::vector<OwnPanel> panels;
    std::vector<Variant> variants;
    SecretList secretList;

    /// Null if the game has none of that name.
    const GameOption* findOption(std::string_view option) const;
    const StrategyInfo* findStrategy(std::string_view strategy) const;
    /// One that it has.
    const StrategyInfo& strategy(std::string_view strategy) const;
};

} // namespace guesswork
