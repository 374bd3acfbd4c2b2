#pragma once

#include "programs/judging/console/conversation.h"
#include "programs/judging/console/guess_reader.h"

#include <map>

namespace guesswork {

/// How one console program talks.
struct Dialect {
    GuessReader reader;
    /// Typed before its first guess. They may hold {min}, {max} and {secret}.
    QStringList opening;
    /// The lines that give each answer: two where it asks two questions a turn.
    std::map<Answer, QStringList> replies;
    std::optional<Range> announced;

    /// It is told the secret, and prints its guesses in this context without asking.
    std::optional<QString> aloneContext;
    /// It asks only "more than 50?", and names the secret at the end.
    bool onlyCompares = false;
    /// Its answers move its guesses as its own explanation says they should not.
    bool isReversed = false;
    /// False if a failure may come of not understanding it.
    bool isSure = true;
    /// Its code has both words for higher and lower, but neither moves its guess.
    bool isStuck = false;

    bool knowsSecret() const { return opening.join(u' ').contains(u"{secret}"); }
};

/// Fills in a line of an opening.
QString openingLine(QString line, const Setup& setup, Value secret);

/// What trying a program showed of how it talks.
struct FoundDialect {
    std::optional<Dialect> dialect; ///< empty if no guess was found
    Heard start;                    ///< after the lines of --input
    std::vector<Utterance> exchange;
};

/// Finds the way past its opening questions, which number is its guess, and its words for the
/// answers. What the assignment gives is taken as it is.
FoundDialect findDialect(const Trial& trial, Conversation& conversation, const Game& game);

} // namespace guesswork
