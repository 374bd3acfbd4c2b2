#include "programs/languages/java/java_language.h"

#include "base/text.h"
#include "programs/languages/braces/building.h"
#include "programs/languages/braces/line_probes.h"
#include "programs/languages/braces/search_plan.h"
#include "programs/languages/java/java_source.h"

#include <QRegularExpression>

namespace guesswork::braces {
namespace {

/// For runs that are short, and many at once.
QStringList machineOptions() {
    return {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx400m",
            "-Xss16m",          "-Duser.language=en",      "-Duser.country=US"};
}

QString javaTypeOf(const ListType& list) {
    return list.isArray ? list.element + "[]" : "java.util.ArrayList<" + list.element + u'>';
}

/// The form that Call.java reads.
QString javaCallText(const Outline& outline, const PlannedCall& call) {
    static const QRegularExpression unwanted(R"(^final|<.*>)");
    QStringList parts{javaClassOf(outline, *call.function), call.function->name, call.list.element,
                      call.list.isArray ? "array" : "list"};
    for (std::size_t place = 0; place < call.function->parameters.size(); ++place) {
        const Parameter& parameter = call.function->parameters[place];
        QString type;
        for (const int at : parameter.span.all())
            type += outline.tokens[at].text == parameter.name ? QString() : outline.tokens[at].text;
        parts << type.remove(unwanted) + u':' +
                     (place < call.roles.size() ? textOf(call.roles[place]) : QString());
    }
    return parts.join(u';');
}

/// Compiles one program with the files that it needs.
class JavaBuild {
public:
    JavaBuild(const Trial& trial, CompiledDriver& driver)
        : outline(completedJava(QString::fromUtf8(trial.program.bytes)), Syntax::Java),
          trial_(trial), driver_(driver) {}

    /// With line probes, or without if the compiler refuses those. Throws ProgramFault.
    void compile(const Edits& standIns, bool countsLooks) {
        const auto probed = [&](const Outline& file, Edits edits) {
            tameJava(file.tokens, edits);
            if (countsLooks)
                addJavaLookProbes(file.tokens, edits);
            return edits;
        };
        QStringList helpers;
        for (const NamedBytes& file : filesNeededBy(trial_, outline, {"java"})) {
            const Outline helper(QString::fromUtf8(file.bytes), Syntax::Java);
            helpers << buildFolder + QString::number(helpers.size()) + u'/' + javaFileName(helper);
            trial_.sandbox.write(helpers.back(),
                                 probed(helper, Edits(helper.tokens)).applied().toUtf8());
        }
        const Edits withLooks = probed(outline, standIns);
        Edits withLines = withLooks;
        addLineProbes(
            outline,
            {javaProbe, javaProbe + "enter(); try {", "} finally {" + javaProbe + "leave(); }"},
            withLines);
        if (compileText(withLines.applied(), helpers).succeeded)
            return;
        if (const auto plain = compileText(outline.tokens.text(), helpers); !plain.succeeded)
            throw faultOfBuild(plain.printed, javaFileName(outline));
        if (!compileText(withLooks.applied(), helpers).succeeded)
            throw ProgramFault{Finding::NoList, outline.classes.value(0)};
    }

    /// The driver reads its arguments from a file, so that no locale can garble a name.
    Command command(const QStringList& arguments) const {
        trial_.sandbox.write(buildFolder + "calls", arguments.join(u'\n').toUtf8());
        const QString java = compiler().replace(QRegularExpression(R"(javac(?=[^/]*$))"), "java");
        return {QStringList(java) + machineOptions() +
                QStringList{"-Djava.awt.headless=true", "-Dfile.encoding=UTF-8", "-cp",
                            buildFolder + "driver", "guesswork.Driver", buildFolder + "classes",
                            buildFolder + "calls"}};
    }

    const Outline outline;

private:
    static QString compiler() {
        return findTool(
            {"javac"},
            Text::tr(
                "It needs Java's compiler, javac. Install a JDK: the package default-jdk on Debian and Ubuntu, or one from adoptium.net."));
    }

    Sandbox::Finished runCompiler(const QString& folder, const QStringList& files) const {
        QStringList words{compiler()};
        for (const QString& option : machineOptions())
            words << "-J" + option;
        // Joining texts in the old way spares each fresh load of a class a costly start.
        words << "-XDstringConcat=inline"
              << "-proc:none"
              << "-nowarn"
              << "-encoding"
              << "UTF-8"
              << "-cp" << buildFolder + "driver"
              << "-d" << buildFolder + folder;
        trial_.sandbox.write(buildFolder + folder + "/.keep", {}); // Java 8 makes no folder
        return trial_.sandbox.run({words + files});
    }

    Sandbox::Finished compileText(const QString& text, const QStringList& helpers) const {
        driver_.install(trial_.sandbox, buildFolder + "driver/guesswork", [&] {
            const QStringList sources = writeDriverSources(trial_.sandbox, "java");
            if (const auto made = runCompiler("driver", sources); !made.succeeded)
                throw faultOfTool(compiler(), made.printed);
        });
        const QString file = buildFolder + "program/" + javaFileName(outline);
        trial_.sandbox.write(file, text.toUtf8());
        return runCompiler("classes", QStringList(file) + helpers);
    }

    const Trial& trial_;
    CompiledDriver& driver_;
};

class JavaLanguage : public ProgramLanguage {
public:
    bool reads(const Program& program) const override { return suffixOf(program) == u"java"; }

    Searches searches(const Trial& trial) const override {
        JavaBuild build(trial, driver_);
        const auto items = [](const ListType& list) {
            return "guesswork.Call.<" + javaTypeOf(list) + ">items()";
        };
        SearchPlan plan = planSearches(
            build.outline, {items, {}, "guesswork.Call.length", "guesswork.Call.target"},
            trial.assignment.call);
        if (plan.calls.empty())
            return {};
        build.compile(plan.edits, true);
        QStringList calls;
        for (const PlannedCall& call : plan.calls)
            calls << javaCallText(build.outline, call);
        return {std::move(plan.searches),
                std::make_unique<Driver>(trial.sandbox, build.command(calls))};
    }

    Player player(const Trial& trial, Value highest) const override {
        JavaBuild build(trial, driver_);
        const Tokens& tokens = build.outline.tokens;
        Edits edits(tokens);
        const Function* start = build.outline.function("main");
        const bool isLeetCode = !start && !build.outline.classes.contains("GuessGame") &&
                                tokens.has(tokens.whole(), "GuessGame");
        if (isLeetCode) {
            start = build.outline.function("guessNumber");
            trial.sandbox.write(buildFolder + "driver/GuessGame.java",
                                "class GuessGame extends guesswork.Library.GuessGame {}");
        }
        build.compile(edits, false);
        if (!start)
            throw ProgramFault{Finding::NothingToCall};
        return {build.command({javaClassOf(build.outline, *start),
                               isLeetCode ? QString::number(highest) : QString()}),
                true};
    }

private:
    mutable CompiledDriver driver_;
};

} // namespace
} // namespace guesswork::braces

std::unique_ptr<guesswork::ProgramLanguage> guesswork::makeJavaLanguage() {
    return std::make_unique<braces::JavaLanguage>();
}
