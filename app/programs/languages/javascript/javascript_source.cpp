#include "programs/languages/javascript/javascript_source.h"

#include <algorithm>

namespace guesswork::braces {
namespace {

QString requireFor(const Tokens& tokens, Span statement, const Edits& edits) {
    const int from = tokens.find(statement, "from");
    QString text;
    if (from == statement.end)
        return text;
    for (const Span names : tokens.split({statement.begin + 1, from}, ",")) {
        const QString taken = tokens.is(names.begin, "{")
                                  ? edits.textOf(names).replace(" as ", ": ")
                                  : tokens[names.end - 1].text;
        text += QStringLiteral("const %1 = %2(%3);")
                    .arg(taken, names.size() == 1 ? "require.defaultOf" : "require",
                         tokens[from + 1].text);
    }
    return text;
}

/// Drops the word `export`, and gives what is exported as "outer: inner".
QStringList takeExports(const Tokens& tokens, Span statement, Edits& edits) {
    const bool isDefault = tokens.is(statement.begin + 1, "default");
    const int start = statement.begin + (isDefault ? 2 : 1);
    edits.remove({statement.begin, start});
    if (tokens.is(start, "{") && !isDefault) {
        QStringList pairs;
        for (const Span name : tokens.split(tokens.inside(start), ","))
            pairs << tokens[name.end - 1].text + ": " + tokens[name.begin].text;
        edits.remove(statement);
        return pairs;
    }
    int name = start;
    while (tokens.is(name, "async function class const let var"))
        ++name;
    if (name > start && tokens.isWord(name))
        return {(isDefault ? "default" : tokens[name].text) + ": " + tokens[name].text};
    edits.before(start, isDefault ? ";exports.default = " : "");
    return {};
}

} // namespace

QString turnIntoScript(const Outline& outline, Edits& edits) {
    const Tokens& tokens = outline.tokens;
    QStringList exported;
    for (const Statement& statement : outline.functions.back().statements) {
        const Span span = statement.span;
        if (tokens.is(span.begin, "export")) {
            exported << takeExports(tokens, span, edits);
        } else if (tokens.is(span.begin, "import")) {
            const QString text = requireFor(tokens, span, edits);
            edits.remove(span);
            edits.before(span.begin, text);
        }
    }
    return "\n;Object.assign(exports, {" + exported.join(u',') + "});";
}

void leaveOutDemonstration(const Outline& outline, Edits& edits) {
    const Tokens& tokens = outline.tokens;
    for (const Statement& statement : outline.functions.back().statements) {
        const Span span = statement.span;
        const int keyword = tokens.is(span.begin, "export") ? span.begin + 1 : span.begin;
        const int equals = tokens.find(span, "=");
        if (statement.kind == Statement::Kind::Definition || edits.isRemoved(keyword) ||
            tokens[keyword].kind == Token::Kind::Quoted)
            continue;
        const bool declares = tokens.is(keyword, "const let var");
        const auto isNeeded = [&](const Function& function) {
            return function.body.begin > 0 &&
                   (span.contains(function.body.begin)
                        ? !function.isNested
                        : std::ranges::any_of(span.all(), [&](int at) {
                              return at > keyword && (at < equals || isAssigned(tokens, at)) &&
                                     tokens.hasName(function.body, tokens[at].text);
                          }));
        };
        if (statement.kind != Statement::Kind::Simple || (!declares && equals == span.end) ||
            std::ranges::none_of(outline.functions, isNeeded)) {
            edits.remove(span);
            edits.before(span.begin, ";");
            continue;
        }
        // What fails, or asks for input, must not keep later functions from being defined.
        if (declares)
            edits.replace(keyword, "var");
        edits.before(span.begin, ";try {");
        edits.after(span.end - 1, "} catch {}");
    }
}

} // namespace guesswork::braces
