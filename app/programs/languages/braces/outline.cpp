#include "programs/languages/braces/outline.h"

#include <algorithm>
#include <optional>

namespace guesswork::braces {
namespace {

/// The first token of the declaration that goes on at `at`.
int startOfHead(const Tokens& tokens, int at) {
    while (at > 0 && !tokens.is(at - 1, "; { } : ( ["))
        at = tokens.is(at - 1, ") ]") ? tokens[at - 1].partner : at - 1;
    return at;
}

/// For JavaScript's "a.b = " or "b: " before `value`, the names a and b.
QStringList namesGivenTo(const Tokens& tokens, int value) {
    QStringList names;
    if (!tokens.is(value - 1, "= :"))
        return names;
    for (int at = value - 2; tokens.isWord(at); at -= 2) {
        names.prepend(tokens[at].text);
        if (!tokens.is(at - 1, "."))
            break;
    }
    return names;
}

/// The name of the class, namespace or object whose body the bracket opens. Empty if none.
QStringList ownerOpenedBy(const Tokens& tokens, int bracket) {
    if (tokens.syntax() == Syntax::JavaScript && tokens.is(bracket - 1, "= :"))
        return namesGivenTo(tokens, bracket);
    for (int at = bracket - 1; at >= 0 && !tokens.is(at, "; { } = ( )"); --at) {
        if (tokens.is(at, "class struct interface enum namespace") && tokens.isWord(at + 1))
            return {tokens[at + 1].text};
    }
    return {};
}

std::vector<Parameter> parametersIn(const Tokens& tokens, Span list) {
    std::vector<Parameter> parameters;
    int begin = list.begin;
    for (const Span part : tokens.split(list, ",")) {
        const Span span{begin, tokens.find({begin, part.end}, "=")};
        const QString text = tokens.textOf(span);
        if (text.count(u'<') > text.count(u'>'))
            continue;
        begin = part.end + 1;
        Parameter parameter{.span = span, .hasDefault = span.end < part.end};
        for (int at = span.begin; at < span.end; at = tokens.skip(at)) {
            if (tokens.isWord(at) && (at > span.begin || tokens.syntax() == Syntax::JavaScript))
                parameter.name = tokens[at].text;
        }
        if (text != u"void")
            parameters.push_back(parameter);
    }
    return parameters;
}

/// Names a function of JavaScript that starts at `start` after what it is assigned to.
void takeGivenName(Function& function, const Tokens& tokens, int start) {
    function.head = {tokens.is(start - 1, "async") ? start - 1 : start, start};
    QStringList names = namesGivenTo(tokens, function.head.begin);
    if (!names.isEmpty()) {
        function.name = names.takeLast();
        function.owners = names;
    }
}

Function arrowFunction(const Tokens& tokens, int arrow) {
    const bool hasList = tokens.is(arrow - 1, ")");
    const int start = hasList ? tokens[arrow - 1].partner : arrow - 1;
    Function function{.parameters =
                          parametersIn(tokens, hasList ? tokens.inside(start) : Span{start, arrow}),
                      .hasBraces = tokens.is(arrow + 1, "{")};
    const int parent = tokens[arrow].parent;
    const Span rest{arrow + 1, parent < 0 ? tokens.whole().end : tokens[parent].partner};
    function.body =
        function.hasBraces
            ? tokens.inside(arrow + 1)
            : Span{rest.begin, tokens.find({rest.begin, endOfSimple(tokens, rest)}, ",")};
    takeGivenName(function, tokens, start);
    return function;
}

/// The function whose body the bracket opens, if it is one.
std::optional<Function> functionOpenedBy(const Tokens& tokens, int bracket) {
    Function function{.body = tokens.inside(bracket)};
    if (tokens.is(bracket - 1, "->"))
        return function;
    int close = bracket - 1;
    while (tokens.isWord(close) || tokens.is(close, ", . ->"))
        --close;
    if (!tokens.is(close, ")") ||
        (close + 1 < bracket && !tokens.is(close + 1, "const noexcept override throws ->")))
        return {};
    const int open = tokens[close].partner;
    int name = open - 1;
    if (tokens.is(name, "if for while switch catch synchronized try await constexpr") ||
        tokens.is(name - 1, "new record"))
        return {};
    const bool isScript = tokens.syntax() == Syntax::JavaScript;
    // What follows a constructor's colon in C++ looks like a function's name and parameters.
    if (!tokens.isWord(name) || (!isScript && tokens.is(name - 1, ": ,")))
        return function;
    function.parameters = parametersIn(tokens, tokens.inside(open));
    if (!tokens.is(name, "function"))
        function.name = tokens[name].text;
    for (; tokens.is(name - 1, "::") && tokens.isWord(name - 2); name -= 2)
        function.owners.prepend(tokens[name - 2].text);
    function.head = {isScript ? name - 1 : startOfHead(tokens, name), name};
    if (isScript && tokens.has({name - 1, name + 1}, "function"))
        takeGivenName(function, tokens, tokens.is(name, "function") ? name : name - 1);
    return function;
}

} // namespace

Outline::Outline(QString text, Syntax syntax) : tokens(std::move(text), syntax) {
    for (const int at : tokens.whole().all()) {
        std::optional<Function> found;
        if (tokens.is(at, "=>"))
            found = arrowFunction(tokens, at);
        else if (tokens.is(at, "{"))
            found = functionOpenedBy(tokens, at);
        if (!found) {
            if (tokens.is(at, "{") && tokens[at].parent < 0 && !tokens.is(at - 1, "="))
                classes << ownerOpenedBy(tokens, at);
            continue;
        }
        for (int outer = tokens[at].parent; outer >= 0; outer = tokens[outer].parent) {
            const QStringList owner = ownerOpenedBy(tokens, outer);
            found->owners = owner + found->owners;
            found->isNested = found->isNested || owner.isEmpty();
        }
        found->isNested = found->isNested || !isOutsideFunctions(at);
        if (found->hasBraces)
            found->statements = statementsIn(tokens, found->body);
        functions.push_back(std::move(*found));
    }
    if (syntax == Syntax::JavaScript)
        functions.push_back({.body = tokens.whole(),
                             .hasBraces = false,
                             .statements = statementsIn(tokens, tokens.whole())});
}

const Function* Outline::function(const QString& name) const {
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

bool Outline::isOutsideFunctions(int at) const {
    return std::ranges::none_of(functions, [&](const Function& one) {
        return one.body.begin > 0 && one.body.contains(at);
    });
}

} // namespace guesswork::braces
