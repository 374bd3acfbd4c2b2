#include "programs/languages/braces/search_plan.h"

#include <QRegularExpression>

#include <algorithm>

namespace guesswork::braces {
namespace {

using Roles = std::vector<Role>;

std::optional<ListType> listTypeOf(const Outline& outline, const Sighting& search) {
    if (search.list.isEmpty())
        return {};
    if (outline.tokens.syntax() == Syntax::JavaScript)
        return ListType();
    const Function& function = *search.function;
    if (const int place = placeOf(function, search.list); place >= 0)
        return listTypeIn(outline, function.parameters[place].span);
    const std::optional<Span> declared = declarationOf(outline, function, search.list);
    return declared ? listTypeIn(outline, *declared) : std::nullopt;
}

/// Whether the program itself calls the function with an argument that ends so.
bool isCalledWith(const Outline& outline, const Function& function, std::size_t place,
                  const QRegularExpression& argument) {
    const Tokens& tokens = outline.tokens;
    for (const Span outside :
         {Span{0, function.body.begin}, Span{function.body.end, tokens.whole().end}}) {
        for (const std::vector<Span>& call : callsOf(tokens, function, outside)) {
            if (place < call.size() && tokens.textOf(call[place]).contains(argument))
                return true;
        }
    }
    return false;
}

/// Empty for a parameter whose name says nothing.
std::optional<Role> roleOf(const Outline& outline, const Sighting& search,
                           const Parameter& parameter) {
    if (parameter.name == search.list)
        return Role::Items;
    if (parameter.name == search.target)
        return Role::Target;
    const bool isPointer = listTypeIn(outline, parameter.span).has_value();
    switch (hintOf(parameter.name)) {
    case NameHint::Low:
        return isPointer ? Role::Items : Role::Zero;
    case NameHint::High:
        return isPointer ? Role::End : Role::Last;
    case NameHint::Length:
        return Role::Length;
    case NameHint::Middle:
        return Role::Middle;
    case NameHint::Counter:
        return Role::Zero;
    case NameHint::Order:
        return outline.tokens.syntax() == Syntax::C ? Role::Zero : Role::Order;
    default:
        return isPointer ? std::optional(Role::Zero) : std::nullopt;
    }
}

/// Gives the parameters without a telling name the bounds that are still wanted.
std::optional<Roles> likeliestRoles(const Outline& outline, const Sighting& search) {
    const Function& function = *search.function;
    const Tokens& tokens = outline.tokens;
    std::vector<std::optional<Role>> named;
    for (const Parameter& parameter : function.parameters) {
        const std::optional<Role> role = roleOf(outline, search, parameter);
        if (parameter.hasDefault && role != Role::Items && role != Role::Target)
            break;
        if (tokens.has(parameter.span, "bool boolean char") || parameter.name.isEmpty())
            return {};
        named.push_back(role);
    }
    const auto has = [&](std::optional<Role> role) { return std::ranges::count(named, role); };
    const bool hasEnd = has(Role::Last) + has(Role::Length) + has(Role::End) > 0;
    // In "f, l" the second means last, not left.
    if (!hasEnd && has(Role::Zero) == 2) {
        const int place = placeOf(function, "l");
        if (place >= 0 && place < std::ssize(named) && placeOf(function, "f") >= 0)
            named[place].reset();
    }
    // Where nothing else tells an array's length, "count" does.
    if (!hasEnd && tokens.syntax() == Syntax::C && !tokens.has(function.body, "size")) {
        for (std::size_t place = 0; place < named.size(); ++place) {
            if (named[place] == Role::Zero &&
                function.parameters[place].name.endsWith(u"count", Qt::CaseInsensitive))
                named[place].reset();
        }
    }
    const bool measuresList = tokens.has(function.body, "length size") && has(Role::Zero) == 0;
    Roles wanted;
    if (has(std::nullopt) == 2 && !hasEnd)
        wanted = {Role::Zero, Role::Last};
    else if (has(std::nullopt) == 1 && !(hasEnd && has(Role::Zero) > 0))
        wanted = {hasEnd || measuresList ? Role::Zero
                  : has(Role::Zero) > 0  ? Role::Last
                                         : Role::Length};
    if (std::ssize(wanted) != has(std::nullopt))
        return {};
    Roles roles;
    auto next = wanted.begin();
    for (const std::optional<Role>& role : named)
        roles.push_back(role ? *role : *next++);
    return roles;
}

/// An upper bound may be half-open. But a length stays a length, unless the program itself passes
/// one less: else "high = n" would be excused.
std::vector<Roles> waysToCall(const Outline& outline, const Sighting& search) {
    static const QRegularExpression oneLess("-1$");
    static const QRegularExpression one("^1$");
    const std::optional<Roles> likeliest = likeliestRoles(outline, search);
    if (!likeliest)
        return {};
    std::vector<Roles> ways{*likeliest};
    for (std::size_t place = 0; place < likeliest->size(); ++place) {
        const Role role = (*likeliest)[place];
        const auto addWay = [&](Role other) { ways.emplace_back(*likeliest)[place] = other; };
        if (role == Role::Last)
            addWay(Role::Length);
        else if (role == Role::End)
            addWay(Role::LastItem);
        else if (role == Role::Length && isCalledWith(outline, *search.function, place, oneLess))
            addWay(Role::Last);
        else if (role == Role::Zero &&
                 hintOf(search.function->parameters[place].name) == NameHint::Low &&
                 isCalledWith(outline, *search.function, place, one))
            return {}; // its list starts at index 1
    }
    return ways;
}

/// Whether the case's length can reach it, and its result can come back.
bool canBeTried(const Outline& outline, const Sighting& search, const ListType& list,
                const Roles& roles, const Edits& edits) {
    const Function& function = *search.function;
    const Tokens& tokens = outline.tokens;
    const bool knowsLength =
        (placeOf(function, search.list) >= 0 && !(tokens.syntax() == Syntax::C && list.isArray)) ||
        std::ranges::any_of(roles,
                            [](Role role) { return role >= Role::Last && role != Role::Order; }) ||
        edits.textOf(function.code())
            .contains(QRegularExpression(R"(length|\bsize(?:of)? |\bend \(| of |for \([\w &]+:)"));
    const bool isSilent = tokens.has(function.head, "void") && search.uses.isEmpty() &&
                          !tokens.has(function.body, "printf puts cout print println format throw");
    return knowsLength && !isSilent && !list.element.isEmpty();
}

QString callText(const Sighting& search, const Roles& roles) {
    const Function& function = *search.function;
    QStringList steps;
    if (placeOf(function, search.list) < 0)
        steps << search.list + " = items";
    if (placeOf(function, search.target) < 0)
        steps << search.target + " = target";
    QStringList arguments;
    for (const Role role : roles)
        arguments << textOf(role);
    if (!function.name.isEmpty())
        steps << function.name + u'(' + arguments.join(u", ") + u')';
    return steps.join(u"; ");
}

/// Reads "find(items, 0, len(items) - 1, target)", with the length written as any language has it.
std::optional<std::pair<Sighting, Roles>> readCall(const Outline& outline, const QString& given) {
    const Tokens call(given, Syntax::C);
    const int open = call[call.whole().end - 1].partner;
    if (!call.is(open, "("))
        return {};
    Roles roles;
    for (const Span argument : call.split(call.inside(open), ",")) {
        const QString text = call.textOf(argument);
        if (text == u"items" || text == u"target" || text == u"0")
            roles.push_back(text == u"0"       ? Role::Zero
                            : text == u"items" ? Role::Items
                                               : Role::Target);
        else if (call.has(argument, "n len length size"))
            roles.push_back(text.endsWith(u"-1") ? Role::Last : Role::Length);
        else
            return {};
    }
    for (const Function& function : outline.functions) {
        if (function.name != call[open - 1].text || function.parameters.size() != roles.size())
            continue;
        const auto nameFor = [&](Role role) {
            const auto found = std::ranges::find(roles, role);
            return found == roles.end() ? call[0].text
                                        : function.parameters[found - roles.begin()].name;
        };
        return std::pair(Sighting{&function, nameFor(Role::Items), nameFor(Role::Target), true},
                         roles);
    }
    return {};
}

} // namespace

QString textOf(Role role) {
    static const QStringList texts{"items",
                                   "target",
                                   "0",
                                   "(length - 1) / 2",
                                   "length - 1",
                                   "length",
                                   "items + length - 1",
                                   "items + length",
                                   "ascending"};
    return texts[static_cast<int>(role)];
}

SearchPlan planSearches(const Outline& outline, const StandIns& standIns, const QString& given) {
    SearchPlan plan{.edits = Edits(outline.tokens)};
    const auto add = [&](const Sighting& sighting, std::vector<Roles> ways, const QString& only) {
        const std::optional<ListType> list = listTypeOf(outline, sighting);
        Edits edits = plan.edits;
        if (ways.empty() || !list || !putInStandIns(outline, sighting, *list, standIns, edits) ||
            !canBeTried(outline, sighting, *list, ways.front(), edits))
            return false;
        plan.edits = edits;
        Search search{sighting.function->name, {}, sighting.evident, sighting.uses};
        for (Roles& roles : ways) {
            const QString text = callText(sighting, roles);
            if (only.isEmpty() || (text == only && plan.calls.empty())) {
                search.calls << text;
                plan.calls.push_back({sighting.function, *list, std::move(roles)});
            }
        }
        if (!search.calls.isEmpty())
            plan.searches.push_back(search);
        return true;
    };
    std::vector<const Sighting*> untried;
    const std::vector<Sighting> sightings = findSightings(outline);
    for (const Sighting& sighting : sightings) {
        std::vector<Roles> ways = sighting.function->name == u"main"
                                      ? std::vector<Roles>(1)
                                      : waysToCall(outline, sighting);
        if (!add(sighting, std::move(ways), given) && sighting.evident)
            untried.push_back(&sighting);
    }
    if (!given.isEmpty() && plan.calls.empty()) {
        if (const auto call = readCall(outline, given))
            add(call->first, {call->second}, {});
    }
    // A verdict on some of a program's searches would hide a fault in another.
    for (const Sighting* one : untried) {
        const QString& name = one->function->name;
        const auto standsForIt = [&](const Search& tried) {
            return !given.isEmpty() || tried.name == name || tried.uses.contains(name) ||
                   one->uses.contains(tried.name);
        };
        if (std::ranges::none_of(plan.searches, standsForIt))
            throw ProgramFault{Finding::NoList, name.isEmpty() ? one->list : name};
    }
    return plan;
}

} // namespace guesswork::braces
