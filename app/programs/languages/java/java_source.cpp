#include "programs/languages/java/java_source.h"

#include <algorithm>

namespace guesswork::braces {
namespace {

/// The start of "a.b.c" that ends with the word at `last`; -1 if it hangs on something else.
int startOfName(const Tokens& tokens, int last) {
    int first = last;
    while (tokens.is(first - 1, ".") && tokens.isWord(first - 2))
        first -= 2;
    return tokens.isWord(last) && !tokens.is(first - 1, ". new") ? first : -1;
}

void wrapInside(const Tokens& tokens, Edits& edits, int bracket, const QString& start) {
    edits.after(bracket, javaProbe + start);
    edits.before(tokens[bracket].partner, ")");
}

} // namespace

QString completedJava(const QString& code) {
    const Outline outline(code, Syntax::Java);
    const Tokens& tokens = outline.tokens;
    int first = 0;
    while (tokens.is(first, "package import"))
        first = tokens.find({first, tokens.whole().end}, ";") + 1;
    const bool lacksClass = std::ranges::any_of(outline.functions, [&](const Function& one) {
        return !one.name.isEmpty() && tokens[one.body.end].parent < 0;
    });
    if (!tokens.whole().contains(first) || (!lacksClass && !outline.classes.contains("Solution")))
        return code;
    const QString start = lacksClass ? "import java.util.*; class Main { " : "import java.util.*; ";
    return QString(code).insert(tokens[first].start, start) + (lacksClass ? "\n}\n" : "");
}

QString javaFileName(const Outline& outline) {
    const Tokens& tokens = outline.tokens;
    const Span whole = tokens.whole();
    const int kind =
        tokens.find({tokens.find(whole, "public"), whole.end}, "class interface enum record");
    if (tokens.isWord(kind + 1))
        return tokens[kind + 1].text + ".java";
    // With brackets that do not match there are no tokens, but the compiler has that to say first.
    return "Main.java";
}

QString javaClassOf(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    const QString package = tokens.is(0, "package")
                                ? tokens.textOf({1, tokens.find(tokens.whole(), ";")}) + u'.'
                                : QString();
    return package + function.owners.join(u'$');
}

void tameJava(const Tokens& tokens, Edits& edits) {
    static const QStringList takenOver{"System.exit", "System.console", "Thread.sleep",
                                       "Math.random"};
    const bool usesConsole = tokens.text().contains(u"System.console");
    for (const int at : tokens.whole().all()) {
        const bool startsName = !tokens.is(at - 1, ".");
        if (startsName && takenOver.contains(tokens.textOf({at, at + 3})))
            edits.replace(at, "guesswork.Library");
        else if (startsName && usesConsole && tokens.is(at, "Console"))
            edits.replace(at, "guesswork.Library.Console");
        else if (tokens.is(at, "sleep") && tokens.is(at - 2, "SECONDS MILLISECONDS"))
            edits.after(at + 1, "0 * ");
        else if (tokens.is(at, "Random") && tokens.textOf({at + 1, at + 3}) == u"()")
            edits.after(at + 1, "guesswork.Library.seed()");
    }
}

void addJavaLookProbes(const Tokens& tokens, Edits& edits) {
    for (const int at : tokens.whole().all()) {
        if (!tokens.is(at, "[ (") || tokens.inside(at).size() == 0 || edits.isRemoved(at))
            continue;
        const Span inside = tokens.inside(at);
        const bool isIndexed = tokens.is(at, "[") && !tokens.is(inside.end + 1, "=");
        const bool isGot = tokens.is(at - 1, "get") && tokens.is(at - 2, ".") &&
                           tokens.find(inside, ",") == inside.end;
        const int last = isIndexed ? at - 1 : at - 3;
        if (isGot && tokens.is(last, "Paths Array"))
            continue;
        if ((isIndexed || isGot) && startOfName(tokens, last) >= 0) {
            wrapInside(tokens, edits, at,
                       "at(" + edits.textOf({startOfName(tokens, last), last + 1}) + ", ");
        } else if (const int colon = tokens.find(inside, ": ;");
                   tokens.is(at - 1, "for") && tokens.is(colon, ":")) {
            const auto rest =
                statementsIn(tokens, {inside.end + 1, tokens[tokens[at].parent].partner});
            if (rest.empty())
                continue;
            edits.after(inside.end, u'{' + javaProbe + "saw(" + tokens[colon - 1].text + ");");
            edits.before(rest.front().span.end, "}");
        } else if (tokens.is(at - 3, "Arrays") && tokens.is(at - 1, "binarySearch sort") &&
                   tokens.split(inside, ",").size() == (tokens.is(at - 1, "sort") ? 1 : 2)) {
            for (int package = at - 4; tokens.is(package, "."); package -= 2) {
                edits.replace(package - 1, " ");
                edits.replace(package, " ");
            }
            edits.replace(at - 3, "guesswork.Library");
        }
    }
}

} // namespace guesswork::braces
