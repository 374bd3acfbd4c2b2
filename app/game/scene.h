#pragma once

#include "base/sentence.h"
#include "game/attachment.h"
#include "game/quiz.h"
#include "game/visibility.h"
#include "guesswork/simulation.h"

#include <functional>
#include <map>
#include <string>

#include <QStringList>

namespace guesswork {

struct GameUi;

enum class Page { Play, Compare, Attachment };
enum class Guesser { Ai, Student, Predict };
enum class Responder { Hidden, Class, Adversary };

/// Where odds of the kind Weights came from, which decides how they are edited.
enum class WeightSource { Typed, Drawn, Picks };

/// A tree built by hand: the guess for each interval that was changed.
using TreeEdits = std::map<Range, Value>;

constexpr std::size_t mostRivals = 4;

struct Move {
    Value guess = 0;
    std::optional<Answer> answer; ///< only the last move can lack one
    bool byHand = false;
    std::optional<Value> prediction; ///< what the class expected the AI to guess
    bool operator==(const Move&) const = default;
};

/// How repeated games are run and shown.
struct Repeats {
    Count games = 1000;    ///< 0 for no end
    Count perSecond = 200; ///< 0 for full speed
    SecretOrder secrets = SecretOrder::Random;
    bool logScale = false;
    bool operator==(const Repeats&) const = default;
};

/// All that decides a line of play, beside the game, the strategy and the moves that people make.
struct PlayKey {
    Seed seed = 0;
    Guesser guesser = Guesser::Ai;
    Responder responder = Responder::Hidden;
    std::optional<Value> secret;             ///< drawn from the seed if empty
    std::optional<std::vector<Count>> lieAt; ///< lies are told by chance if empty
    /// The secret as the class has told it, to find the answers that were wrong. Never stored.
    std::optional<Value> toldSecret;
    bool operator==(const PlayKey&) const = default;
};

/// What is played: the game, its players and their moves.
struct Play : PlayKey {
    /// The game as it opens.
    explicit Play(const GameUi& ui);

    const GameUi* game; ///< that of the setup
    Setup setup;
    WeightSource weightSource = WeightSource::Typed;
    QStringList items; ///< the names of a game's items, in order; empty where they are numbered
    std::string strategy;
    std::vector<std::string> rivals; ///< the two to four of the Compare page
    TreeEdits ownTree;
    bool ownTreeCountsUp = false; ///< where it was not changed; else it bisects there
    AttachmentPtr attachment;     ///< never null on its own page

    /// The line of play so far. The AI and the hidden secret extend it as View::beat needs.
    std::vector<Move> moves;
    std::optional<Value> prediction; ///< of the next guess, until that is among the moves

    const PlayKey& key() const { return *this; }
    /// One of the game's, or the attachment; null if there is none of that name.
    const StrategyInfo* findStrategy(std::string_view name) const;
    bool operator==(const Play&) const = default;
};

/// How the play is looked at: the page, its panels and the place on the timeline.
struct View {
    Page page = Page::Play;
    /// Two to a turn: 0 is the start, 1 the first guess, 2 its answer. Clamped to what can be
    /// played.
    Count beat = 0;
    std::optional<PanelId> enlarged;
    std::optional<PanelId> tab; ///< the review or a game's own, in place of the charts
    bool showBitsLeft = false;
    bool bitsForMeasure = false;       ///< bits in place of the game's own measure of a guess
    std::string ruleLanguage;          ///< one of Words::ruleLanguages(); empty for pseudocode
    std::optional<Count> workingShown; ///< steps of a panel's working so far; all if empty
    bool growthLog = false;            ///< the growth chart has its sizes on a log scale
    Repeats repeats;

    bool operator==(const View&) const = default;
};

/// What a lesson adds: its words, its question, and what waits for the answer.
struct Teaching {
    /// PageDown steps on to this beat before it reveals or goes to the next scene.
    Count lastBeat = 0;
    bool runRepeats = false; ///< PageDown starts the repeated games
    LocalText note;          ///< a note or question for the class
    LocalText reveal;        ///< its answer, shown last
    LocalText teacherNotes;  ///< never projected
    bool markdown = false;   ///< the note and its answer are Markdown; else they are plain text
    QByteArray picture;      ///< a PNG or JPEG file, shown with the note; empty for none
    std::optional<Quiz> quiz;
    /// In place of a quiz: choices or a number with no right answer. Nothing checks or marks it.
    std::optional<Quiz> vote;
    Visibility visibility;
    std::optional<Waiting> waiting; ///< the author's own list, in place of usualWaiting()
    bool revealed = false;          ///< the answer is on show. Never stored.

    /// The quiz or the vote; null if there is neither.
    const Quiz* asked() const { return quiz ? &*quiz : vote ? &*vote : nullptr; }
    bool operator==(const Teaching&) const = default;
};

/// Everything that decides what the window shows. A lesson is a list of these.
struct Scene {
    explicit Scene(const GameUi& ui) : play(ui) {}

    Play play;
    View view;
    Teaching teaching;

    bool operator==(const Scene&) const = default;
};

using SceneEdit = std::function<void(Scene&)>;

/// Stands for "to the end of the game" in View::beat and Teaching::lastBeat.
constexpr Count finalBeat = 1'000'000'000;

/// Whom a lesson is for.
enum class Audience { School, Programming, University };

struct Lesson {
    LocalText title;
    std::vector<Scene> scenes;
    std::optional<Audience> audience;
    LocalText aim;
    Count minutes = 0; ///< 0 if not stated
    LocalText teacherNotes;
    bool operator==(const Lesson&) const = default;
};

/// Whether the attachment is on show as one of the rivals.
bool racesAttachment(const Scene& scene);

/// As validate(setup, strategy), but it also knows the tree built by hand.
void validateChoice(const GameUi& game, const Setup& setup, const std::string& strategy);
/// Throws Error unless the setup, the strategies in use, the secret and every guess are legal.
void validate(const Scene& scene);

} // namespace guesswork
