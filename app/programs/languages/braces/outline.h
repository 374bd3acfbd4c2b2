#pragma once

#include "programs/languages/braces/statements.h"

namespace guesswork::braces {

struct Parameter {
    QString name;
    Span span; ///< with its type, without its default value
    bool hasDefault = false;
};

struct Function {
    QString name;       ///< empty for a lambda, and for the top level of JavaScript
    QStringList owners; ///< the classes, namespaces or objects around it, the outermost first
    Span head;          ///< what stands before the name: "public static int"
    std::vector<Parameter> parameters;
    Span body;
    /// False for the top level, and for a body that is one expression.
    bool hasBraces = true;
    bool isNested = false; ///< in another function, so that nothing else can call it
    std::vector<Statement> statements;

    /// With the parameters' default values.
    Span code() const {
        return {parameters.empty() ? body.begin : parameters[0].span.end, body.end};
    }
    bool isConstructor() const {
        return name == u"constructor" || (!owners.isEmpty() && name == owners.back());
    }
};

/// What a program defines.
struct Outline {
    Outline(QString text, Syntax syntax);

    /// The first of that name, or null.
    const Function* function(const QString& name) const;
    /// Whether the token is in the body of no function.
    bool isOutsideFunctions(int at) const;

    Tokens tokens;
    /// In the order of the text. JavaScript's top level comes last.
    std::vector<Function> functions;
    QStringList classes; ///< those that are in no other
};

} // namespace guesswork::braces
