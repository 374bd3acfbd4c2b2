#pragma once

#include "base/names.h"
#include "guesswork/setup.h"

#include <vector>

// What running a program showed, as plain values.
namespace guesswork {

enum class Verdict { Correct, Slow, Wrong, Endless, Crash, Unreadable, Unclear };

inline constexpr Names<Verdict, 7> verdictNames{{{Verdict::Correct, "correct"},
                                                 {Verdict::Slow, "slow"},
                                                 {Verdict::Wrong, "wrong"},
                                                 {Verdict::Endless, "endless"},
                                                 {Verdict::Crash, "crash"},
                                                 {Verdict::Unreadable, "unreadable"},
                                                 {Verdict::Unclear, "unclear"}}};

/// The reason for a verdict, of one case or a whole program. They are grouped by verdict.
enum class Finding {
    Right,

    TooMany, ///< over twice the default strategy's worst
    Random,

    WrongResult,
    GaveUp,
    BadGuess,
    Heedless, ///< it guesses at random, whatever it is told

    Steps,
    Guesses,
    Recursion,
    Time,
    Output,

    Error,
    Abnormal,
    Memory,
    Processes,

    Syntax,
    Build,
    NothingToCall,
    TooLong,

    TextResult,
    OnlyPrinted, ///< only in stored lessons
    OtherResult,
    NoList,
    FunctionsDiffer,
    MissingModule,
    NoGuess,
    IgnoresAnswers,
    PlaysAlone,
    MissingTool,
    Uncounted, ///< right, but its looks cannot be counted
    OtherItems,
    AsksForInput,
    Reversed,
    TooManySecrets,
};

Verdict verdictOf(Finding finding);
/// Whether each further case would cost as much again.
bool isCostly(Finding finding);

struct Case {
    int length = 0;   ///< of the list; 0 for a console program
    Value target = 0; ///< or the secret
    /// The list, if it is one with uneven gaps. Empty for the items 10, 20, 30…
    std::vector<Value> items;
    auto operator<=>(const Case&) const = default;

    /// Where a list holds the target.
    std::optional<Value> index() const;
};

struct CaseResult {
    Case tried;
    Finding finding = Finding::Right;
    /// The indexes of the different items looked at, or the first guesses, in order.
    std::vector<Value> looks;
    Score score = 0;
    int line = 0;   ///< from 1; 0 if none is to blame
    QString detail; ///< the program's own words: its result, or its error

    bool failed() const { return finding != Finding::Right; }
    bool operator==(const CaseResult&) const = default;
};

/// What a console program printed, or a line that was typed to it.
struct Utterance {
    bool typed = false;
    QString text;
    bool operator==(const Utterance&) const = default;
};

struct Judgement {
    Finding finding = Finding::Right;
    int line = 0; ///< the one line at fault, from 1, also that of failure(); 0 if none is known
    QString detail;
    QString call; ///< how its function was called
    /// Only if every case is right.
    std::optional<double> mean;
    std::optional<Score> worst;
    Score bestWorst = 0; ///< the worst of the game's default strategy
    bool onlyAtEnds = false;
    bool python2 = false;
    /// By length and then target, or by secret. They end early after a case that uses up the time
    /// or the memory, or ends the process. A failure on a list with uneven gaps comes last.
    std::vector<CaseResult> cases;
    /// Of a console program: the game that failed, or else one that shows how it talks.
    std::vector<Utterance> firstExchange;
    /// What it was judged at, with its own range; empty for a search. Lessons store it apart.
    std::optional<Setup> game;
    QStringList words; ///< what was typed for a secret that is lower, right and higher
    /// The variable that `line` fails to move, in a run that goes round in a circle.
    QString unmoved;
    bool operator==(const Judgement&) const = default;

    Verdict verdict() const { return verdictOf(finding); }
    /// The first case that is not right, or null.
    const CaseResult* failure() const;
    /// Right every time, if perhaps slow.
    bool isRight() const { return verdict() == Verdict::Correct || verdict() == Verdict::Slow; }
    /// Whether a search or a guess was found in it, right or not.
    bool doesTask() const;
    Count passed() const;
    Count tried() const { return std::ssize(cases); }

    /// Takes the finding, line and detail of a failure.
    void blame(const CaseResult& result);
    /// For a program that is right every time.
    void rate(double meanScore, Score worstScore, bool random);
};

struct Variable {
    QString name;
    QString value; ///< as its language writes it, cut short
    bool operator==(const Variable&) const = default;
};

/// One line of a program, run once.
struct TraceStep {
    int line = 0;
    int depth = 0;                ///< how many calls are open around it
    std::vector<Variable> values; ///< the simple locals, after the line
    std::vector<Value> looks;     ///< made by this line
    QString test;                 ///< its comparison with the values filled in: "5 <= 6"
    QStringList sets;             ///< the names that it assigns to
    bool operator==(const TraceStep&) const = default;
};

constexpr std::size_t mostTraceSteps = 400;

struct Trace {
    CaseResult result;
    std::vector<TraceStep> steps; ///< none for a program run by a command
    bool cut = false;             ///< the run went on after the last step
    /// From this step on, an endless run only repeats the round before.
    std::optional<int> repeatsFrom;
    std::vector<Utterance> exchange;
    bool operator==(const Trace&) const = default;
};

} // namespace guesswork
