#include "programs/languages/c/c_language.h"

#include "base/text.h"
#include "programs/hand_ins/source_text.h"
#include "programs/languages/braces/building.h"
#include "programs/languages/braces/line_probes.h"
#include "programs/languages/c/c_calls.h"

#include <QFileInfo>
#include <QSysInfo>

namespace guesswork::braces {
namespace {

QStringList cSuffixes() {
    return {"c", "cc", "cpp", "cxx", "c++"};
}

/// Makes the compiler call the driver at each read of memory, with no library of its own. That
/// finds a look however it is written: by index, pointer, iterator or a standard algorithm.
QStringList watchingOptions() {
    return {"-fsanitize=kernel-address", "--param=asan-instrumentation-with-call-threshold=0",
            "--param=asan-stack=0", "--param=asan-globals=0", "-fasan-shadow-offset=0"};
}

struct CDrivers {
    CompiledDriver c, cpp;
};

/// Compiles one program with the files that it needs.
class CBuild {
public:
    CBuild(const Trial& trial, CDrivers& drivers)
        : outline(QString::fromUtf8(trial.program.bytes), Syntax::C), trial_(trial),
          drivers_(drivers), isCpp_(!QStringList{"c", "h"}.contains(suffixOf(trial.program)) ||
                                    suffixOfCode(outline.tokens.text()) == u"cpp" ||
                                    outline.tokens.has(outline.tokens.whole(), "template ::")) {}

    /// `start` and `end` go around the program. With line probes, or without if the compiler
    /// refuses those. Throws ProgramFault.
    Command compile(Edits edits, const QString& start, const QString& end, bool isSearch) const {
        installDriver();
        const QString ending =
            end.contains(u"main(") || outline.function("main") ? "\n" : "\nsigned main() {}\n";
        Edits plain(outline.tokens);
        mendDialect(plain);
        mendDialect(edits);
        Edits withLines = edits;
        addLineProbes(outline, {"guesswork_", "GUESSWORK_ENTER;", {}}, withLines);
        const auto attempt = [&](const Edits& chosen, const QString& added) {
            return compileText(start + "\n#line 1\n" + chosen.applied() + added + ending, isSearch);
        };
        if (!attempt(withLines, end).succeeded) {
            if (const auto made = attempt(plain, isSearch ? QString() : end); !made.succeeded)
                throw faultOfBuild(made.printed, "program");
            if (!attempt(edits, end).succeeded)
                throw ProgramFault{Finding::NoList, outline.functions.empty()
                                                        ? QString()
                                                        : outline.functions.front().name};
        }
        return {{"./" + buildFolder + "program.exe"}, {QFileInfo(compiler()).path() + "/.."}};
    }

    /// What LeetCode takes as known, for a program that includes nothing.
    QString knownNames() const {
        if (outline.tokens.text().contains(u"include"))
            return {};
        return isCpp_
                   ? "#include <algorithm>\n#include <climits>\n#include <cmath>\n#include <iostream>\n#include <vector>\nusing namespace std;"
                   : "#include <limits.h>\n#include <stdbool.h>\n#include <stdio.h>";
    }

    const Outline outline;

private:
    QString compiler() const {
        return findTool(
            {isCpp_ ? "g++" : "gcc"},
            Text::tr(
                "It needs the compiler %1. Install GCC: the package build-essential on Debian and Ubuntu, or MinGW-w64 on Windows.")
                .arg(isCpp_ ? "g++" : "gcc"));
    }

    /// For what compilers on Windows let through.
    void mendDialect(Edits& edits) const {
        const Tokens& tokens = outline.tokens;
        for (const int at : tokens.whole().all()) {
            if (edits.isRemoved(at))
                continue;
            if (tokens.is(at, "void") && tokens.is(at + 1, "main"))
                edits.replace(at, "int");
            else if (tokens.is(at, "scanf_s printf_s"))
                edits.replace(at, tokens[at].text.chopped(2));
            else if (tokens.is(at, "fflush rewind") && tokens.is(at + 2, "stdin"))
                edits.replace(at, "guesswork_discard");
            else if (tokens.is(at - 2, "sync_with_stdio"))
                edits.replace(at, "true");
        }
    }

    QString driverFolder() const { return buildFolder + (isCpp_ ? "cpp" : "c"); }

    void installDriver() const {
        const QStringList sources = writeDriverSources(trial_.sandbox, "c");
        for (const char* name : {"conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h"})
            trial_.sandbox.write(buildFolder + "stand-ins/" + name,
                                 "#include \"../windows_names.h\"\n");
        (isCpp_ ? drivers_.cpp : drivers_.c).install(trial_.sandbox, driverFolder(), [&] {
            trial_.sandbox.write(driverFolder() + "/.keep", {});
            for (const QString& source : sources) {
                const QFileInfo file(source);
                if (file.suffix() != u"c" && !(isCpp_ && file.suffix() == u"cpp"))
                    continue;
                const auto made = trial_.sandbox.run(
                    {{compiler(), "-O1", "-c", "-x", file.suffix() == u"c" ? "c" : "c++", source,
                      "-o", driverFolder() + u'/' + file.baseName() + ".o"}});
                if (!made.succeeded)
                    throw faultOfTool(compiler(), made.printed);
            }
        });
    }

    Sandbox::Finished compileText(const QString& text, bool isSearch) const {
        trial_.sandbox.write(buildFolder + "program", text.toUtf8());
        QStringList words{compiler(),
                          "-w",
                          "-fpermissive",
                          "-fno-access-control",
                          "-pipe",
                          isCpp_ ? "-std=gnu++2a" : "-std=gnu11",
                          "-include",
                          buildFolder + "probes.h",
                          "-iquote",
                          "./" + QFileInfo(trial_.file).path(),
                          "-idirafter",
                          buildFolder + "stand-ins",
                          "-o",
                          buildFolder + "program.exe",
                          "-x",
                          isCpp_ ? "c++" : "c",
                          buildFolder + "program"};
        if (isSearch)
            words << watchingOptions();
        for (const NamedBytes& file : filesNeededBy(trial_, outline, cSuffixes()))
            words << "./" + file.name;
        // The driver comes last, so that it starts once the program's own globals are set up.
        QStringList parts{"recorder", "memory", "library", "driver"};
        if (isCpp_)
            parts.prepend(isSearch ? "heap" : "streams");
        words << "-x"
              << "none";
        for (const QString& part : parts)
            words << driverFolder() + u'/' + part + ".o";
        return trial_.sandbox.run({words << "-lm"
                                         << "-Wl,--allow-multiple-definition"});
    }

    const Trial& trial_;
    CDrivers& drivers_;
    bool isCpp_;
};

class CLanguage : public ProgramLanguage {
public:
    bool reads(const Program& program) const override {
        return (cSuffixes() << "h"
                            << "hpp")
            .contains(suffixOf(program));
    }

    Searches searches(const Trial& trial) const override {
        const CBuild build(trial, drivers_);
        SearchPlan plan = planSearches(build.outline, cStandIns(), trial.assignment.call);
        if (plan.calls.empty())
            return {};
        addMissingReturnProbes(build.outline, plan.calls, plan.edits);
        const Command command =
            build.compile(plan.edits, build.knownNames(), cCalls(build.outline, plan.calls), true);
        return {std::move(plan.searches), std::make_unique<Driver>(trial.sandbox, command)};
    }

    Player player(const Trial& trial, Value highest) const override {
        const CBuild build(trial, drivers_);
        const Outline& outline = build.outline;
        const Function* leetCode =
            outline.function("main") ? nullptr : outline.function("guessNumber");
        QString start = build.knownNames();
        QString end;
        if (leetCode) {
            start += "\nint guess(int number) { return guesswork_guess(number); }";
            end =
                QStringLiteral("\nint main() { guesswork_announce(%1guessNumber(%2)); }")
                    .arg(leetCode->owners.isEmpty() ? QString() : leetCode->owners.front() + "().",
                         QString::number(highest));
        }
        Command command = build.compile(Edits(outline.tokens), start, end, false);
        if (!leetCode && !outline.function("main"))
            throw ProgramFault{Finding::NothingToCall};
        // Windows cannot copy a process, so there the program is started for each game.
        const bool isDriver = QSysInfo::kernelType() != u"winnt";
        return {command, isDriver};
    }

private:
    mutable CDrivers drivers_;
};

} // namespace
} // namespace guesswork::braces

std::unique_ptr<guesswork::ProgramLanguage> guesswork::makeCLanguage() {
    return std::make_unique<braces::CLanguage>();
}
