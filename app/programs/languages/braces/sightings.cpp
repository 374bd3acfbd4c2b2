#include "programs/languages/braces/sightings.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork::braces {
namespace {

bool isNamedLike(const Function& function, const char* words) {
    return function.name.contains(
        QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
}

bool isNamedAsSearch(const Function& function) {
    return isNamedLike(function, "search|find|binary|bisect|chop|look_?up|index_?of|查找|搜") &&
           !isNamedLike(function, "sort$|insertion|tree|to_?binary");
}

bool isNamedAsDemonstration(const Function& function) {
    return isNamedLike(function, "^main$|test|demo|print|show|display|result|menu|time|bench");
}

bool isNamedAsOtherWork(const Function& function) {
    return !isNamedAsSearch(function) &&
           isNamedLike(function, "sort|insert|remove|delete|count|occur|merge|partition|^add");
}

bool isScalar(const Outline& outline, const Function& function, const QString& name) {
    const int place = placeOf(function, name);
    return place >= 0 && !listTypeIn(outline, function.parameters[place].span);
}

/// Its parameters that may be lists, and then the other variables whose items it reads.
QStringList listsOf(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    QStringList lists;
    for (const Parameter& parameter : function.parameters) {
        const auto isUsedAsList = [&](int at) {
            return tokens.isName(at, parameter.name) &&
                   (tokens.is(at + 1, "[ .") || tokens.is(at - 1, "of"));
        };
        if (tokens.syntax() == Syntax::JavaScript
                ? hintOf(parameter.name) == NameHint::List ||
                      std::ranges::any_of(function.body.all(), isUsedAsList)
                : function.name != u"main" && listTypeIn(outline, parameter.span))
            lists << parameter.name;
    }
    for (const int at : function.body.all()) {
        if (readsItem(tokens, at, tokens[at].text) &&
            !tokens.is(at, "int long double float char String new"))
            lists << tokens[at].text;
    }
    lists.removeDuplicates();
    return lists;
}

/// The one whose name is most like a target's; of equals the last.
QString likeliestTarget(const QStringList& names) {
    const auto rank = [](const QString& name) {
        const NameHint hint = hintOf(name);
        return hint == NameHint::Target ? 2 : hint == NameHint::None ? 1 : 0;
    };
    QString best;
    for (const QString& name : names) {
        if (best.isEmpty() || rank(name) >= rank(best))
            best = name;
    }
    return best;
}

std::optional<Sighting> byComparisons(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    const bool repeats = tokens.has(function.body, "for while goto") ||
                         tokens.has(function.body, findingWords) ||
                         !callsOf(tokens, function, function.body).empty();
    const bool isNamed = isNamedAsSearch(function);
    for (const QString& list : listsOf(outline, function)) {
        QStringList targets = comparedWithItems(tokens, function.body, list);
        targets.removeIf([&](const QString& name) { return !isScalar(outline, function, name); });
        if (!targets.isEmpty() && !isNamedAsOtherWork(function) &&
            (isNamed || (repeats && !writesItems(tokens, function.body, list))))
            return Sighting{&function, list, likeliestTarget(targets),
                            isNamed || halves(tokens, function.body)};
    }
    return {};
}

std::optional<Sighting> byCallOf(const Outline& outline, const Function& function,
                                 const Sighting& worker) {
    const Tokens& tokens = outline.tokens;
    if (isNamedAsDemonstration(function) || isNamedAsOtherWork(function) ||
        readsInput(tokens, function.body))
        return {};
    const int listPlace = placeOf(*worker.function, worker.list);
    const int targetPlace = placeOf(*worker.function, worker.target);
    for (const auto& arguments : callsOf(tokens, *worker.function, function.body)) {
        if (std::max(listPlace, targetPlace) >= std::ssize(arguments))
            continue;
        const QString target = tokens.textOf(arguments[targetPlace]);
        const QString list =
            listPlace < 0 ? worker.list : tokens[arguments[listPlace].end - 1].text;
        if (isScalar(outline, function, target) &&
            (listPlace < 0 || tokens.isWord(arguments[listPlace].end - 1)))
            return Sighting{&function, list, target, isNamedAsSearch(function)};
    }
    return {};
}

/// For a search that is too broken to compare an item with its target.
std::optional<Sighting> byNames(const Outline& outline, const Function& function) {
    const QStringList lists = listsOf(outline, function);
    if (lists.isEmpty() || placeOf(function, lists.front()) < 0 ||
        isNamedAsDemonstration(function) || readsInput(outline.tokens, function.body) ||
        writesItems(outline.tokens, function.body, lists.front()))
        return {};
    QStringList scalars;
    for (const Parameter& parameter : function.parameters) {
        if (parameter.name != lists.front() && isScalar(outline, function, parameter.name))
            scalars << parameter.name;
    }
    const QString target = likeliestTarget(scalars);
    const bool isTarget = !target.isEmpty() && hintOf(target) == NameHint::Target;
    if (isNamedAsSearch(function)
            ? !isTarget && (target.isEmpty() || hintOf(target) != NameHint::None)
            : !isTarget || !halves(outline.tokens, function.body))
        return {};
    return Sighting{&function, lists.front(), target, true};
}

std::optional<Sighting> byOwnTarget(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    for (const QString& list : listsOf(outline, function)) {
        for (const int at : function.body.all()) {
            if (!tokens.is(at, "for while do") ||
                (!function.hasBraces && !outline.isOutsideFunctions(at)))
                continue;
            const Span loop = statementsIn(tokens, {at, function.body.end}).front().span;
            QStringList targets = comparedWithItems(tokens, loop, list);
            targets.removeIf([&](const QString& name) {
                return std::ranges::any_of(loop.all(), [&](int one) {
                    return tokens[one].text == name && isAssigned(tokens, one);
                });
            });
            if (!targets.isEmpty() && !readsInput(tokens, loop) &&
                !writesItems(tokens, loop, list) &&
                (halves(tokens, loop) || tokens.has(loop, "== === !=")))
                return Sighting{&function, list, likeliestTarget(targets), halves(tokens, loop)};
        }
    }
    return {};
}

/// As one inside another function does, or one whose list is part of a structure.
bool searchesOutOfReach(const Tokens& tokens, const Function& function) {
    const auto isTarget = [](const Parameter& one) { return hintOf(one.name) == NameHint::Target; };
    return isNamedAsSearch(function) && halves(tokens, function.body) &&
           tokens.has(function.body, "[ get at") && !readsInput(tokens, function.body) &&
           std::ranges::any_of(function.parameters, isTarget);
}

} // namespace

int placeOf(const Function& function, const QString& parameter) {
    const auto found = std::ranges::find(function.parameters, parameter, &Parameter::name);
    return found == function.parameters.end()
               ? -1
               : static_cast<int>(found - function.parameters.begin());
}

std::vector<std::vector<Span>> callsOf(const Tokens& tokens, const Function& function, Span span) {
    std::vector<std::vector<Span>> calls;
    for (const int at : span.all()) {
        if (tokens[at].text == function.name && tokens.is(at + 1, "(") &&
            !tokens.is(at - 2, "Arrays Collections std"))
            calls.push_back(tokens.split(tokens.inside(at + 1), ","));
    }
    return calls;
}

std::vector<Sighting> findSightings(const Outline& outline) {
    std::vector<Sighting> sightings;
    const auto lookAtEach = [&](const auto& sight) {
        for (const Function& function : outline.functions) {
            const bool isTopLevel = function.body.begin == 0;
            if (function.isNested || function.isConstructor() ||
                (function.name.isEmpty() && !isTopLevel) ||
                std::ranges::count(sightings, &function, &Sighting::function) > 0)
                continue;
            if (const std::optional<Sighting> sighting = sight(function))
                sightings.push_back(*sighting);
        }
    };
    lookAtEach([&](const Function& one) { return byComparisons(outline, one); });
    // The list grows meanwhile, since a caller may have callers of its own.
    for (std::size_t done = 0; done != sightings.size();) {
        const std::size_t worker = done++;
        lookAtEach([&](const Function& one) { return byCallOf(outline, one, sightings[worker]); });
    }
    lookAtEach([&](const Function& one) { return byNames(outline, one); });
    if (sightings.empty())
        lookAtEach([&](const Function& one) { return byOwnTarget(outline, one); });
    for (const Function& function : outline.functions) {
        if (sightings.empty() && searchesOutOfReach(outline.tokens, function))
            sightings.push_back({.function = &function, .evident = true});
    }

    for (Sighting& caller : sightings) {
        for (const Sighting& other : sightings) {
            const auto calls = callsOf(outline.tokens, *other.function, caller.function->body);
            const auto fitsOther = [&](const std::vector<Span>& arguments) {
                return other.function->name != caller.function->name ||
                       arguments.size() != caller.function->parameters.size();
            };
            if (&other != &caller && std::ranges::any_of(calls, fitsOther))
                caller.uses << other.function->name;
        }
    }
    return sightings;
}

} // namespace guesswork::braces
