#pragma once

#include "game/answers.h"
#include "game/game_maths.h"
#include "game/game_option.h"
#include "game/game_reports.h"
#include "game/guess_chart.h"
#include "game/notation.h"
#include "game/own_panel.h"
#include "game/review.h"
#include "game/scoring.h"
#include "game/strategy_info.h"
#include "game/tree_form.h"
#include "game/words.h"

class QRectF;

#include <QVariant>

namespace guesswork {

class Canvas;
class Exercise;

struct BoardInput;
struct BoardMap;

/// How a game shows its candidates.
class Board {
public:
    virtual ~Board() = default;

    virtual BoardMap paint(const Canvas& canvas, const QRectF& body,
                           const BoardInput& input) const = 0;
    /// How its heading starts: "50 of 100 left". If it is empty, figures() come first.
    virtual QString leftText(Count left, Count all) const;
    /// What its heading says of a line, after the number of candidates left.
    virtual QStringList figures(const Frame& /*frame*/) const { return {}; }
    /// Whether it needs more than the usual share of the window.
    virtual bool isTall(const Setup& setup) const = 0;
    /// The percentage of the Compare page's height that the rivals' boards take.
    virtual double heightInRace(const Setup& setup) const;
    /// The stretch of its line that is left, on a board that is a line.
    virtual std::optional<Range> stretchLeft(const Position& position) const {
        return position.span();
    }
    /// Whether a picture of it may lack earlier turns, which a handout then lists in words.
    virtual bool dropsTurns() const { return false; }
};

/// One of several entries that a game has in the list of games.
struct Variant {
    Phrase title;
    Setup setup;
    bool (*matches)(const Setup&);
    /// What it sets beyond the setup, such as the names of its items.
    void (*furnish)(Scene&) = nullptr;
};

/// How a student's program plays a game by printing guesses and reading answers.
struct ConsolePlay {
    /// A regular expression whose first capture is a guess, however it is printed.
    QString (*guessPattern)(const Setup&);
    double secondsToThink;
    /// The ways in which programs want an answer typed, the likeliest first; a line break parts two
    /// questions. Null where the answers are words that each program chooses.
    QStringList (*spellings)(const Setup&, Answer) = nullptr;
    /// The one to judge by if a program wins with none. Without it such a program is in doubt.
    std::optional<qsizetype> usualSpelling = {};
};

/// The secrets that a game's odds apply to. By default they are the numbers of its range.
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

    std::vector<GameOption> options;
    bool takesOdds = false;
    std::vector<StrategyInfo> strategies; ///< the default first
    std::vector<std::string> rivals;      ///< those that the Compare page starts with
    QVariantList rareStrategies;          ///< the names of those that a list has under "More…"
    const Notation& notation;
    const Answers& answers;
    const Scoring& scoring;
    const Words& words;
    const Board& board;
    const TreeForm& tree;
    const GuessChart& chart;
    const Review& review;
    const GameMaths& maths;
    const GameReports& reports;
    const Exercise* exercise = nullptr; ///< null if it cannot be worked by hand
    std::optional<ConsolePlay> console;
    /// Who can give its answers, the default first.
    std::vector<Responder> responders{Responder::Hidden, Responder::Class, Responder::Adversary};
    std::vector<OwnPanel> panels;
    std::vector<Variant> variants;
    SecretList secretList;

    bool offers(Responder responder) const;
    /// Null if the game has none of that name.
    const GameOption* findOption(std::string_view option) const;
    const StrategyInfo* findStrategy(std::string_view strategy) const;
    /// One that it has.
    const StrategyInfo& strategy(std::string_view strategy) const;
};

} // namespace guesswork
