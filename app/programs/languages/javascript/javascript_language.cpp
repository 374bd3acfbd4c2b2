#include "programs/languages/javascript/javascript_language.h"

#include "base/text.h"
#include "programs/languages/braces/building.h"
#include "programs/languages/braces/line_probes.h"
#include "programs/languages/braces/search_plan.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork::braces {
namespace {

/// Turns `import` into `require` and drops `export`, since only a script can be loaded afresh.
void turnIntoScript(const Outline& outline, Edits& edits) {
    const Tokens& tokens = outline.tokens;
    for (const Statement& statement : outline.functions.back().statements) {
        const Span span = statement.span;
        if (tokens.is(span.begin, "export")) {
            const int kept = span.begin + (tokens.is(span.begin + 1, "default") ? 2 : 1);
            edits.remove({span.begin, tokens.is(kept, "{ *") ? span.end : kept});
        } else if (tokens.is(span.begin, "import")) {
            const int from = tokens.find(span, "from");
            QString text;
            for (const Span names :
                 tokens.split({span.begin + 1, from < span.end ? from : 0}, ",")) {
                const QString taken = tokens.is(names.begin, "{")
                                          ? edits.textOf(names).replace(" as ", ": ")
                                          : tokens[names.end - 1].text;
                text += QStringLiteral("const %1 = %2(%3);")
                            .arg(taken, names.size() == 1 ? "guesswork.defaultOf" : "require",
                                 tokens[from + 1].text);
            }
            edits.remove(span);
            edits.before(span.begin, text);
        }
    }
}

/// Keeps the top level's definitions, and of its variables those that a function names.
void leaveOutDemonstration(const Outline& outline, Edits& edits) {
    const Tokens& tokens = outline.tokens;
    for (const Statement& statement : outline.functions.back().statements) {
        const Span span = statement.span;
        const int keyword = tokens.is(span.begin, "export") ? span.begin + 1 : span.begin;
        const int equals = tokens.find(span, "=");
        if (statement.kind == Statement::Kind::Definition || edits.isRemoved(keyword))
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

QString scriptCall(const Outline& outline, const PlannedCall& call) {
    const Function& function = *call.function;
    QStringList arguments;
    for (const Role role : call.roles) {
        arguments << (role == Role::Order    ? "(a, b) => a - b"
                      : role == Role::Middle ? "(guesswork.length - 1) >> 1"
                      : role == Role::Zero   ? "0"
                                             : "guesswork." + textOf(role));
    }
    QStringList owners = function.owners;
    const bool isMethod = owners.size() == 1 && outline.classes.contains(owners.front()) &&
                          !outline.tokens.is(function.head.begin, "static");
    if (owners.endsWith("prototype"))
        owners.removeLast();
    const QString owner = isMethod || owners != function.owners
                              ? "guesswork.instanceOf(" + owners.join(u'.') + u')'
                              : owners.join(u'.');
    return "() => " + (owner.isEmpty() ? owner : owner + u'.') + function.name + u'(' +
           arguments.join(u", ") + u')';
}

/// The driver takes the first version that it can read, and blames the original if there is none.
Command scriptCommand(const Trial& trial, const Outline& outline, const Edits& edits,
                      const QString& end) {
    const QString node = findTool(
        {"node", "nodejs"},
        Text::tr(
            "It needs Node.js. Install the package nodejs on Debian and Ubuntu, or get it from nodejs.org."));
    Edits withLines = edits;
    addLineProbes(outline,
                  {"guesswork.", "guesswork.enter(); try {", "} finally { guesswork.leave(); }"},
                  withLines);
    Edits original(outline.tokens);
    turnIntoScript(outline, original);
    const QJsonObject program{
        {"file", trial.file},
        {"original", original.applied()},
        {"versions", QJsonArray{withLines.applied() + end, edits.applied() + end}}};
    writeDriverSources(trial.sandbox, "javascript");
    trial.sandbox.write(buildFolder + "program.json", QJsonDocument(program).toJson());
    const Command command{{node, "--max-old-space-size=400", buildFolder + "driver.cjs"}};
    static const QRegularExpression fault(R"(^(\d+) (.*))");
    const auto checked = trial.sandbox.run({command.words + QStringList("check")});
    if (const auto match = fault.match(checked.printed); match.hasMatch())
        throw ProgramFault{Finding::Syntax, match.captured(2), match.captured(1).toInt()};
    if (!checked.succeeded)
        throw faultOfTool(node, checked.printed);
    return command;
}

class JavaScriptLanguage : public ProgramLanguage {
public:
    bool reads(const Program& program) const override {
        return QStringList{"js", "mjs", "cjs"}.contains(suffixOf(program));
    }

    Searches searches(const Trial& trial) const override {
        const Outline outline(QString::fromUtf8(trial.program.bytes), Syntax::JavaScript);
        const auto items = [](const ListType&) { return QStringLiteral("guesswork.items"); };
        SearchPlan plan = planSearches(outline, {items, {}, "guesswork.length", "guesswork.target"},
                                       trial.assignment.call);
        if (plan.calls.empty())
            return {};
        turnIntoScript(outline, plan.edits);
        QStringList calls;
        for (const PlannedCall& call : plan.calls)
            calls << (call.function->name.isEmpty() ? "null" : scriptCall(outline, call));
        if (!plan.calls.back().function->name.isEmpty())
            leaveOutDemonstration(outline, plan.edits);
        const Command command =
            scriptCommand(trial, outline, plan.edits, "\n;return [" + calls.join(u',') + "];");
        return {std::move(plan.searches), std::make_unique<Driver>(trial.sandbox, command)};
    }

    Player player(const Trial& trial, Value highest) const override {
        const Outline outline(QString::fromUtf8(trial.program.bytes), Syntax::JavaScript);
        Edits edits(outline.tokens);
        turnIntoScript(outline, edits);
        const bool asks = outline.tokens.has(
            outline.tokens.whole(), "prompt confirm question stdin require import document");
        const bool isLeetCode =
            !asks && outline.function("guessNumber") && !outline.function("guess");
        const Command command = scriptCommand(
            trial, outline, edits,
            isLeetCode ? QStringLiteral("\n;console.log(guessNumber(%1));").arg(highest)
                       : QString());
        return {command, true};
    }
};

} // namespace
} // namespace guesswork::braces

std::unique_ptr<guesswork::ProgramLanguage> guesswork::makeJavaScriptLanguage() {
    return std::make_unique<braces::JavaScriptLanguage>();
}
