#include "programs/languages/braces/list_uses.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork::braces {
namespace {

constexpr std::string_view containerWords =
    "vector List ArrayList LinkedList Vector Collection Iterable";
constexpr std::string_view comparingWords =
    "== != < <= > >= === !== equals compareTo compare equalsIgnoreCase compareToIgnoreCase";

QString javaElementIn(const Tokens& tokens, Span declaration) {
    for (const int at : declaration.all()) {
        if (tokens.is(at, "int long double float Integer Long Double Float String"))
            return tokens[at].text;
        if (tokens.is(at, "Comparable Object Number T E K V AnyType Key Item"))
            return "Integer";
    }
    return {};
}

QString cElementIn(const Tokens& tokens, Span declaration) {
    const auto isDeclaredAs = [&](const QString& pattern, int at) {
        return tokens.isWord(at) && tokens.text().contains(QRegularExpression(
                                        pattern.arg(QRegularExpression::escape(tokens[at].text))));
    };
    QStringList words;
    for (const int at : declaration.all()) {
        if (tokens.is(at, "int long double float unsigned size_t int32_t int64_t uint32_t"))
            words << tokens[at].text;
        else if (!words.isEmpty())
            break;
        else if (isDeclaredAs(R"((?:typename|[<,]\s*class)\s+%1\b)", at))
            return "int";
        else if (isDeclaredAs(R"(typedef[ \w]* (?:int|long|double|float)\s+%1 *;|)"
                              R"((?:define +%1|using +%1 *=)\s*(?:int|long|double|float)\b)",
                              at))
            return tokens[at].text;
    }
    return words.join(u' ');
}

QString elementIn(const Outline& outline, Span declaration) {
    return outline.tokens.syntax() == Syntax::Java ? javaElementIn(outline.tokens, declaration)
                                                   : cElementIn(outline.tokens, declaration);
}

/// The comparison or other part of an expression that the token belongs to.
Span clauseAround(const Tokens& tokens, Span body, int at) {
    constexpr std::string_view borders = "; { } && || ? : = if while for return else";
    const auto isBorder = [&](int one) {
        return !body.contains(one) || tokens.is(one, borders) ||
               (tokens.is(one, ")") && tokens.is(tokens[one].partner - 1, "if while for")) ||
               (tokens.is(one, ",") && !tokens.is(tokens[one].parent, "("));
    };
    Span clause{at, at};
    while (!isBorder(clause.begin - 1))
        --clause.begin;
    while (!isBorder(clause.end))
        ++clause.end;
    return clause;
}

bool followsPointer(const Tokens& tokens, int at) {
    return tokens.is(at, "*") && tokens[at - 1].kind == Token::Kind::Sign &&
           !tokens.is(at - 1, ") ]");
}

bool isIndex(const Tokens& tokens, int at) {
    for (int open = tokens[at].parent; tokens.is(open, "( ["); open = tokens[open].parent) {
        if (tokens.is(open, "[") || tokens.is(open - 1, "get at *"))
            return true;
    }
    return false;
}

/// The variables that hold an item, as in "value = list[mid]" or "for (int value : list)".
QStringList holdersOfItems(const Tokens& tokens, Span body, const QString& list) {
    QStringList holders;
    for (const int at : body.all()) {
        if (!tokens.isWord(at))
            continue;
        const int value = tokens.is(at + 2, "this") ? at + 4 : at + 2;
        const bool isCast = tokens.is(value, "(") && tokens.inside(value).size() == 1;
        if ((tokens.is(at + 1, "=") && (readsItem(tokens, isCast ? value + 3 : value, list) ||
                                        followsPointer(tokens, value))) ||
            (tokens.is(at + 1, ": of") && tokens.isName(value, list)))
            holders << tokens[at].text;
    }
    return holders;
}

} // namespace

std::optional<ListType> listTypeIn(const Outline& outline, Span declaration) {
    const Tokens& tokens = outline.tokens;
    // In "int low = 0, a[] = {…}" the type starts the first part, and the last has the brackets.
    const std::vector<Span> parts = tokens.split(declaration, ",");
    if (parts.empty())
        return {};
    const Span type{declaration.begin, tokens.find(parts.front(), "= ( {")};
    const Span variable{parts.back().begin, tokens.find(parts.back(), "= ( {")};
    const QString element = elementIn(outline, type);
    const auto arguments = tokens.textOf(type).count(u'<');
    if (tokens.has(type, containerWords)) {
        if (arguments == 0)
            return ListType{false, "Integer"};
        const bool isFlat = arguments == 1 || tokens.has(type, "Comparable");
        return ListType{false, isFlat && !tokens.has(type, "* iterator") ? element : QString()};
    }
    if (arguments > 0 && tokens.has(type, "array deque list span"))
        return ListType{false, {}};
    int dimensions = 0;
    for (int at = variable.begin; at < variable.end; at = tokens.skip(at))
        dimensions += tokens.is(at, "[ * ...") ? 1 : 0;
    if (dimensions == 0)
        return {};
    return ListType{true, dimensions == 1 ? element : QString()};
}

std::optional<Span> declarationOf(const Outline& outline, const Function& function,
                                  const QString& name) {
    const Tokens& tokens = outline.tokens;
    for (const bool isLocal : {true, false}) {
        for (const int at : (isLocal ? function.body : tokens.whole()).all()) {
            const int parent = tokens[at].parent;
            if (tokens[at].text != name ||
                (tokens.is(parent, "( [") && !tokens.is(parent - 1, "for")) ||
                (!isLocal && !outline.isOutsideFunctions(at)))
                continue;
            int begin = at;
            while (begin > parent + 1 && !tokens.is(begin - 1, "; : else") &&
                   !(tokens.is(begin - 1, "} )") && !tokens.is(begin, ",")) &&
                   !(tokens.syntax() == Syntax::JavaScript && tokens.is(begin, "const let var")))
                begin = tokens.is(begin - 1, "} ) ]") ? tokens[begin - 1].partner : begin - 1;
            const bool followsType = tokens.isWord(at - 1) || tokens.is(at - 1, "] > * & ,");
            const bool startsWithType =
                tokens.isWord(begin) && !tokens.is(begin, "return cout cin delete") &&
                (tokens.isWord(begin + 1) || tokens.is(begin + 1, "< * ::") ||
                 (tokens.is(begin + 1, "[") && tokens.is(begin + 2, "]")));
            const bool isInValue = tokens.find({begin, at}, "=") < at && !tokens.is(at - 1, ",");
            if (begin < at && followsType && startsWithType && !isInValue) {
                const Span rest{at, parent < 0 ? tokens.whole().end : tokens[parent].partner};
                return Span{begin, tokens.find({at, endOfSimple(tokens, rest)}, ", ;")};
            }
        }
    }
    return {};
}

bool readsItem(const Tokens& tokens, int at, const QString& list) {
    return tokens.isName(at, list) &&
           (tokens.is(at + 1, "[") || (tokens.is(at + 1, ".") && tokens.is(at + 2, "get at")));
}

QStringList comparedWithItems(const Tokens& tokens, Span body, const QString& list) {
    const QStringList holders = holdersOfItems(tokens, body, list);
    const auto isItem = [&](int at) {
        return readsItem(tokens, at, list) || followsPointer(tokens, at) ||
               (tokens.isWord(at) && holders.contains(tokens[at].text));
    };
    QStringList names;
    for (const int at : body.all()) {
        const QString& name = tokens[at].text;
        if (!tokens.isName(at, name) || name == list || holders.contains(name) ||
            tokens.is(at, "this int Integer Math Arrays Collections std") ||
            tokens.is(at + 1, "( [") || followsPointer(tokens, at - 1) || isIndex(tokens, at))
            continue;
        const Span clause = clauseAround(tokens, body, at);
        const bool isCompared = std::ranges::any_of(clause.all(), isItem) &&
                                (tokens.has(clause, comparingWords) ||
                                 (tokens.has(clause, "-") && tokens.is(clause.begin - 1, "=")));
        if (isCompared || (tokens.has(clause, findingWords) && tokens.hasName(clause, list)))
            names << name;
    }
    names.removeDuplicates();
    return names;
}

bool writesItems(const Tokens& tokens, Span body, const QString& list) {
    return std::ranges::any_of(body.all(), [&](int at) {
        return tokens.isName(at, list) &&
               ((tokens.is(at + 1, "[") && tokens.is(tokens.skip(at + 1), "=") &&
                 !tokens.isWord(at - 1)) ||
                (tokens.is(at + 1, ".") && tokens.is(at + 2, "set add push push_back")) ||
                tokens.is(tokens[at].parent - 1, "swap"));
    });
}

bool halves(const Tokens& tokens, Span body) {
    return std::ranges::any_of(body.all(), [&](int at) {
        return (tokens.is(at, "/ /=") && tokens.is(at + 1, "2 2.0")) ||
               (tokens.is(at, ">> >>> >>=") && tokens.is(at + 1, "1"));
    });
}

NameHint hintOf(const QString& name) {
    const auto anyOf = [](const char* words) {
        return QRegularExpression(
            QStringLiteral("^(?:the|my)?(?:%1)(?:i|idx|index|ind|pos|bound|point)?$").arg(words));
    };
    static const std::pair<QRegularExpression, NameHint> hints[] = {
        {anyOf(
             ".*(?:target|key|search|find|sought|wanted|needle|goal).*|x|t|k|v|val|value|item|elem|element|ele|num|number"),
         NameHint::Target},
        {anyOf(
             "l|lo|low|lower|lowest|lb|left|s|st|start|beg|begin|first|f|min|imin|from|bottom|head|front"),
         NameHint::Low},
        {anyOf(
             "h|hi|high|higher|highest|upper|up|ub|r|right|e|end|last|max|imax|to|top|tail|back|rear"),
         NameHint::High},
        {anyOf("n|sz|tam|.*(?:size|len|length)|(?:n|num|numberof|total)(?:elem|item|val).*"),
         NameHint::Length},
        {anyOf("m|mid|middle"), NameHint::Middle},
        {anyOf(".*(?:count|counter|steps?|depth|comparisons|iterations?|offset|guesses|tries)"),
         NameHint::Counter},
        {anyOf("c|cmp|comp|compare|comparator|comparefn"), NameHint::Order},
        {anyOf("a|xs|nums|numbers|items|data|values|haystack|.*(?:arr|array|list)"),
         NameHint::List}};
    const QString plain = name.toLower().remove(u'_');
    for (const auto& [pattern, hint] : hints) {
        if (plain.contains(pattern))
            return hint;
    }
    return NameHint::None;
}

} // namespace guesswork::braces
