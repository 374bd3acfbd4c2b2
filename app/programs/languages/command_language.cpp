#include "programs/languages/language.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace guesswork {
namespace {

/// No shell reads it. Refuses a program that is not installed.
Command commandOf(const char* option, const QString& text, const QString& file) {
    static const QRegularExpression word(R"((?:"[^"]*"|'[^']*'|\S)+)");
    static const QRegularExpression quoted(R"re("([^"]*)"|'([^']*)')re");
    // A JVM would size its heap and threads by the machine, and pass the limits.
    Command command{.variables = {{"JAVA_TOOL_OPTIONS",
                                   "-XX:MaxRAM=1g -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "
                                   "-XX:-UsePerfData -Djava.io.tmpdir=."}}};
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        command.words << match.captured()
                             .replace(quoted, R"(\1\2)")
                             .replace("{}", "./" + file)
                             .replace("{stem}", QFileInfo(file).completeBaseName());
    const QString name = command.words.value(0);
    if (name.startsWith(u'.'))
        return command;
    const QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty())
        refuseCall(
            QLatin1String(option) + ": " +
            Text::tr(
                "“%1” cannot be started. Install it for the whole system, or check its spelling.")
                .arg(excerpt(name)));
    command.words.front() = path;
    return command;
}

class CommandLanguage : public ProgramLanguage {
public:
    bool reads(const Program& /*program*/) const override { return true; }

    Searches searches(const Trial& /*trial*/) const override { return {}; }

    Player player(const Trial& trial, Value /*highest*/) const override {
        const Command command = commandOf("--command", trial.assignment.command, trial.file);
        if (!trial.assignment.build.isEmpty()) {
            const Sandbox::Finished built =
                trial.sandbox.run(commandOf("--build", trial.assignment.build, trial.file));
            if (const ProgramError error = firstErrorIn(built.printed); !built.succeeded)
                throw ProgramFault{Finding::Build, error.text, error.line};
        }
        const QString& program = command.words.front();
        const QString path = trial.sandbox.path() + u'/' + program;
        if (program.startsWith(u'.') && !QFileInfo::exists(path) &&
            !QFileInfo::exists(path + ".exe"))
            throw ProgramFault{Finding::Build, Text::tr("there is no file “%1”").arg(program)};
        return {command};
    }
};

} // namespace

std::unique_ptr<ProgramLanguage> makeCommandLanguage() {
    return std::make_unique<CommandLanguage>();
}

} // namespace guesswork
