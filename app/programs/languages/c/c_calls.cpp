#include "programs/languages/c/c_calls.h"

#include <algorithm>

namespace guesswork::braces {
namespace {

/// What the function returns, wherever it does.
std::vector<Span> returnedBy(const Tokens& tokens, const Function& function) {
    std::vector<Span> values;
    for (const int at : function.body.all()) {
        if (tokens.is(at, "return") && !tokens.is(at + 1, ";"))
            values.push_back({at + 1, tokens.find({at, function.body.end}, ";")});
    }
    return values;
}

/// Whether it says 1 for found, as C does for true, and so names no index.
bool returnsFlag(const Outline& outline, const Function& function, int depth = 0) {
    const Tokens& tokens = outline.tokens;
    bool saysTrue = false;
    const auto isFlag = [&](Span value) {
        const QString text = tokens.textOf(value).remove(u'(').remove(u')').toLower();
        saysTrue = saysTrue || text == u"1" || text == u"true";
        return QStringList{"0", "1", "-1", "true", "false"}.contains(text);
    };
    const auto holdsFlag = [&](const QString& name) {
        return placeOf(function, name) < 0 && std::ranges::all_of(function.body.all(), [&](int at) {
                   return tokens[at].text != name || !isAssigned(tokens, at) ||
                          (tokens.is(at + 1, "=") &&
                           isFlag({at + 2, tokens.find({at, function.body.end}, ", ;")}));
               });
    };
    const auto givesFlag = [&](Span value) {
        const Function* called =
            tokens.is(value.begin + 1, "(") ? outline.function(tokens[value.begin].text) : nullptr;
        if (called == &function)
            return true;
        if (isFlag(value) || (value.size() == 1 && holdsFlag(tokens[value.begin].text)))
            return true;
        const bool isTruth =
            called ? depth < 2 && returnsFlag(outline, *called, depth + 1)
                   : tokens.find(value, "== != &&") < value.end && !tokens.has(value, "?");
        saysTrue = saysTrue || isTruth;
        return isTruth;
    };
    return std::ranges::all_of(returnedBy(tokens, function), givesFlag) && saysTrue;
}

/// A statement that makes the call, %1, and hands its result to the driver.
QString resultTaker(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    const auto returns = [&](std::string_view words) { return tokens.has(function.head, words); };
    if (function.name == u"main" || returnedBy(tokens, function).empty() ||
        (returns("void") && !returns("*")))
        return "%1;";
    if (returns("*"))
        return returns("char") ? "guesswork_return_text(%1);" : "guesswork_return_item(%1);";
    if (returns("string"))
        return "guesswork_return_text(%1.c_str());";
    if (returns("optional"))
        return "guesswork_return_number(%1.value_or(-1));";
    if (returns("bool _Bool") || returnsFlag(outline, function))
        return "guesswork_return_truth(GUESSWORK_NUMBER(%1) > 0);";
    return "guesswork_return_number(GUESSWORK_NUMBER(%1));";
}

QString cItemsOf(const ListType& list) {
    return (list.isArray ? QStringLiteral("((%1*)guesswork_items)")
                         : QStringLiteral("(*(std::vector<%1>*)guesswork_items)"))
        .arg(list.element);
}

QString calledName(const Outline& outline, const Function& function) {
    const Tokens& tokens = outline.tokens;
    const QString owner = function.owners.join(u"::");
    const auto follows = [&](std::string_view word) {
        return std::ranges::any_of(tokens.whole().all(), [&](int at) {
            return tokens.is(at, word) && tokens[at + 1].text == function.owners.back() &&
                   !tokens.is(at - 1, "using") && (word == "namespace" || tokens.is(at - 1, ">"));
        });
    };
    if (owner.isEmpty() || follows("namespace"))
        return owner.isEmpty() ? function.name : owner + "::" + function.name;
    return "guesswork_object<" + owner + (follows("class struct") ? "<int>" : "") + ">(0)." +
           function.name;
}

QString cCall(const Outline& outline, const PlannedCall& call) {
    const Function& function = *call.function;
    const QString items = cItemsOf(call.list);
    QString text = QStringLiteral("GUESSWORK_LAY_OUT(%1);").arg(call.list.element);
    if (!call.list.isArray)
        text +=
            QStringLiteral(
                "%1* first = (%1*)guesswork_items; guesswork_items = new std::vector<%1>(first, first + guesswork_length);")
                .arg(call.list.element);
    QStringList arguments;
    for (std::size_t place = 0; place < call.roles.size(); ++place) {
        const Role role = call.roles[place];
        const Span parameter = function.parameters[place].span;
        QString value = textOf(role)
                            .replace("length", "guesswork_length")
                            .replace("target", "guesswork_target")
                            .replace("items", items);
        if (role != Role::Items && role != Role::End && role != Role::LastItem) {
            // A variable, since the function may take it by reference or by pointer.
            const QString type = role == Role::Target                      ? call.list.element
                                 : outline.tokens.has(parameter, "size_t") ? "size_t"
                                                                           : "int";
            text +=
                QStringLiteral("%1 guesswork_%2 = %3;").arg(type, QString::number(place), value);
            value = (outline.tokens.has(parameter, "*") ? "&guesswork_" : "guesswork_") +
                    QString::number(place);
        }
        arguments << value;
    }
    if (function.name == u"main")
        arguments = QStringList(std::ssize(function.parameters), "0");
    return text + resultTaker(outline, function)
                      .arg(calledName(outline, function) + u'(' + arguments.join(u", ") + u')');
}

/// Handlers for the classes that the program defines and throws.
QString ownErrorHandlers(const Outline& outline) {
    QString handlers;
    for (const QString& name : outline.classes) {
        const auto throwsIt = [&](int at) {
            return outline.tokens.is(at, "throw") && outline.tokens[at + 1].text == name;
        };
        if (std::ranges::any_of(outline.tokens.whole().all(), throwsIt))
            handlers +=
                QStringLiteral("catch (const %1&) { guesswork_fail(\"own-error\", \"%1\"); }")
                    .arg(name);
    }
    return handlers;
}

} // namespace

StandIns cStandIns() {
    const auto wholeArray = [](const ListType& list) {
        return QStringLiteral("(*(%1(*)[guesswork_length])guesswork_items)").arg(list.element);
    };
    return {cItemsOf, wholeArray, "guesswork_length", "guesswork_target"};
}

QString cCalls(const Outline& outline, const std::vector<PlannedCall>& calls) {
    QString text;
    for (std::size_t number = 0; number < calls.size(); ++number)
        text += QStringLiteral("if (guesswork_number == %1) { %2 }\n")
                    .arg(QString::number(number), cCall(outline, calls[number]));
    if (const QString handlers = ownErrorHandlers(outline); !handlers.isEmpty())
        text = "try {" + text + u'}' + handlers;
    return "\nvoid guesswork_call(signed guesswork_number) {\n" + text + "}\n";
}

void addMissingReturnProbes(const Outline& outline, const std::vector<PlannedCall>& calls,
                            Edits& edits) {
    for (const Function& function : outline.functions) {
        const Tokens& tokens = outline.tokens;
        if (std::ranges::count(calls, &function, &PlannedCall::function) > 0 &&
            resultTaker(outline, function) != u"%1;" &&
            !tokens.has(function.body, "printf puts cout"))
            edits.before(
                function.body.end,
                "guesswork_fail(\"error\", \"MissingReturn: the function ends without returning a value\");");
    }
}

} // namespace guesswork::braces
