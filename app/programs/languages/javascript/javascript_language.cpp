#include "programs/languages/javascript/javascript_language.h"

#include "base/text.h"
#include "programs/languages/braces/building.h"
#include "programs/languages/braces/line_probes.h"
#include "programs/languages/braces/search_plan.h"
#include "programs/languages/javascript/javascript_source.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace guesswork::braces {
namespace {

QStringList scriptSuffixes() {
    return {"js", "mjs", "cjs"};
}

/// The student's other scripts, by their paths.
QJsonObject ownModules(const Program& program) {
    QJsonObject modules;
    for (const NamedBytes& file :
         program.ownFiles ? *program.ownFiles : std::vector<NamedBytes>()) {
        if (file.name == program.path || !scriptSuffixes().contains(QFileInfo(file.name).suffix()))
            continue;
        const Outline outline(QString::fromUtf8(file.bytes), Syntax::JavaScript);
        Edits edits(outline.tokens);
        const QString end = turnIntoScript(outline, edits);
        modules[file.name] = edits.applied() + end;
    }
    return modules;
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
        {"modules", ownModules(trial.program)},
        {"original", original.applied()},
        {"versions", QJsonArray{withLines.applied() + end, edits.applied() + end}}};
    writeDriverSources(trial.sandbox, "javascript");
    trial.sandbox.write(buildFolder + "program.json", QJsonDocument(program).toJson());
    Command command{{node, "--max-old-space-size=400", buildFolder + "driver.cjs"}};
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
        return scriptSuffixes().contains(suffixOf(program));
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
