#include "cli/command_line.h"

#include "base/files.h"
#include "base/language.h"
#include "base/text.h"
#include "cli/help.h"
#include "cli/search_watch.h"
#include "cli/subcommands.h"
#include "command/setup_options.h"

#include <QApplication>
#include <QFileInfo>

#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace guesswork {
namespace {

/// Starts as a QCoreApplication, which is quick and needs no display, and can become a
/// QApplication.
class Application {
public:
    Application() {
        QCoreApplication::setOrganizationName(QStringLiteral("Guesswork"));
        QCoreApplication::setApplicationName(QStringLiteral("guesswork"));
        QCoreApplication::setApplicationVersion(QStringLiteral(GUESSWORK_VERSION));
        language_.use(Language::resolve({}));
    }

    Language& language() { return language_; }

    void startOffscreen() {
        // Qt's warnings about the desktop session mean nothing to a picture.
        startWidgets(3, [](QtMsgType type, const QMessageLogContext&, const QString& message) {
            if (type == QtFatalMsg)
                std::fprintf(stderr, "guesswork: %s\n", qUtf8Printable(message));
        });
        QApplication::setStyle(QStringLiteral("Fusion"));
    }

    void startOnDisplay() {
        // Qt cannot report a missing display: it aborts, after a message to this handler.
        static const std::string noDisplay =
            Text::tr(
                "The window cannot open, because no display can be reached. Start it from a desktop, or use a subcommand such as “guesswork play”; “guesswork --help” lists them.")
                .toStdString();
        startWidgets(1, [](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type != QtFatalMsg)
                return;
            std::fprintf(stderr, "guesswork: %s\n", noDisplay.c_str());
            std::_Exit(static_cast<int>(Failure::Kind::BadData));
        });
    }

private:
    void startWidgets(int argumentCount, QtMessageHandler whileStarting) {
        qt_.reset();
        argumentCount_ = argumentCount;
        QGuiApplication::setDesktopFileName(QStringLiteral("io.github.guesswork.Guesswork"));
        const QtMessageHandler usual = qInstallMessageHandler(whileStarting);
        qt_ = std::make_unique<QApplication>(argumentCount_, arguments_.data());
        qInstallMessageHandler(usual);
        language_.use(QString(language_.code()));
    }

    // Qt keeps pointers to these.
    std::array<std::string, 3> words_{"guesswork", "-platform", "offscreen"};
    std::array<char*, 4> arguments_{words_[0].data(), words_[1].data(), words_[2].data(), nullptr};
    int argumentCount_ = 1;
    std::unique_ptr<QCoreApplication> qt_ =
        std::make_unique<QCoreApplication>(argumentCount_, arguments_.data());
    Language language_;
};

WindowRequest windowRequestOf(const CommandInput& input) {
    validate(input.scene);
    const QString lesson = input.call.file();
    // A file that cannot be read is refused here. What is wrong inside one, the window says: it
    // may have been started by a double click, with no terminal.
    if (!lesson.isEmpty() && !QFileInfo(lesson).isFile())
        readFile(lesson);
    return {input.scene, lesson, input.call.has("present"), input.call.has("lang"), &input};
}

int runCommand(const Call& call, const Scene& scene, const Console& console,
               Application& application, const WholeProgram& program) {
    const CommandRow& command = call.command();
    if (!command.run) {
        const CommandInput input{call, scene, console, application.language()};
        const WindowRequest request = windowRequestOf(input);
        application.startOnDisplay();
        return program.runWindow(request, application.language(), program.features);
    }
    if (command.paints)
        application.startOffscreen();
    // The line of progress is gone before anything is printed.
    console.print(runWatched(scene, console, [&](const Task& task) {
        return command.run({call, scene, console, application.language(), task});
    }));
    return 0;
}

int runCall(const QStringList& arguments, const Console& console, Application& application,
            const WholeProgram& program) {
    if (const auto code =
            Call(arguments, catalogueOf(program.features)).read("lang", Language::resolve))
        application.language().use(*code);
    // Read again, for a catalogue in that language.
    const Call call(arguments, catalogueOf(program.features));
    if (call.has("help")) {
        console.print(helpText(call.catalogue(), call.command()).toUtf8());
        return 0;
    }
    if (call.has("version")) {
        console.print("guesswork " GUESSWORK_VERSION "\n");
        return 0;
    }
    call.check();
    const Scene scene = sceneOf(call, console);
    try {
        return runCommand(call, scene, console, application, program);
    } catch (const Error& error) {
        refuseError(error, scene);
    }
}

} // namespace

int runCommandLine(const QStringList& arguments, const Console& console,
                   const WholeProgram& program) {
    Application application;
    try {
        return runCall(arguments, console, application, program);
    } catch (const Failure& failure) {
        console.tell(failure.message());
        return static_cast<int>(failure.kind());
    } catch (const std::bad_alloc&) {
        console.tell(Text::tr(
            "There is not enough memory. Choose a smaller game, or close other programs."));
    } catch (const std::system_error& error) {
        console.tell(
            Text::tr("The system refused (%1). Try fewer --threads, or close other programs.")
                .arg(QString::fromLocal8Bit(error.what())));
    }
    return static_cast<int>(Failure::Kind::BadCall);
}

} // namespace guesswork
