#pragma once

#include "programs/languages/braces/tokens.h"

namespace guesswork::braces {

struct Statement {
    enum class Kind {
        Simple,
        Block,
        If,
        Loop,
        Wrapper,    ///< switch, try and the like, whose parts are blocks
        Definition, ///< of a function or a class, or a label: nothing that runs
    };

    Kind kind = Kind::Simple;
    Span span;
    Span head; ///< between the round brackets of an `if` or a loop
    std::vector<Statement> parts;
};

/// What stands within an expression, such as a lambda's body, is not taken apart.
std::vector<Statement> statementsIn(const Tokens& tokens, Span span);
/// The token after a simple statement or an expression that starts the span. In JavaScript a line
/// may end one.
int endOfSimple(const Tokens& tokens, Span span);

/// Whether a variable gets a value here: "low = 0", "low++".
bool isAssigned(const Tokens& tokens, int at);
/// Whether it asks the user for something.
bool readsInput(const Tokens& tokens, Span span);

} // namespace guesswork::braces
