#include "cli/command_line.h"

#include "cli/handout_request.h"
#include "cli/help.h"
#include "cli/picture_request.h"
#include "cli/report_parts.h"
#include "cli/setup_options.h"
#include "cli/window_requests.h"

#include <QApplication>

#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace guesswork {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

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

/// Does slow work under a line of progress, which is gone before anything is printed.
template <class Work>
auto withProgress(const Call& call, const Scene& scene, const Console& console, Work work) {
    ProgressLine progress(console);
    return work(CommandInput{call, scene, console, progress.task()});
}

void runRender(const Call& call, const Scene& scene, const Console& console,
               Application& application) {
    OrderedJson json;
    json.add("file", call.text("o"));
    withProgress(call, scene, console, [&](const CommandInput& input) {
        if (asksForHandout(call)) {
            const HandoutRequest request = handoutRequestOf(input);
            application.startOffscreen();
            renderHandout(request, application.language(), input.task);
            if (!request.keyPath.isEmpty())
                json.add("key", request.keyPath);
        } else {
            const PictureRequest request = pictureRequestOf(input);
            application.startOffscreen();
            renderPicture(request, application.language());
        }
    });
    // A lesson has seeds of its own.
    const bool seeded = call.file().isEmpty();
    if (seeded)
        json.add("seed", QString::number(scene.seed));
    if (call.has("json"))
        console.print(reportJson(json));
    else if (seeded && !call.has("seed"))
        console.print(seedText(scene.seed).toUtf8());
}

int runCommand(const Call& call, const Scene& scene, const Console& console,
               Application& application) {
    if (call.command().report) {
        console.print(withProgress(call, scene, console, call.command().report));
        return 0;
    }
    if (call.command().bit == WindowBit) {
        const WindowRequest request = windowRequestOf({call, scene, console});
        application.startOnDisplay();
        return runWindow(request, application.language());
    }
    runRender(call, scene, console, application);
    return 0;
}

int runCall(const Call& call, const Console& console, Application& application) {
    if (const auto code = call.read("lang", Language::resolve))
        application.language().use(*code);
    if (call.has("help")) {
        console.print(helpText(call.command()).toUtf8());
        return 0;
    }
    if (call.has("version")) {
        console.print("guesswork " GUESSWORK_VERSION "\n");
        return 0;
    }
    call.check();
    const Scene scene = sceneOf(call, console);
    try {
        return runCommand(call, scene, console, application);
    } catch (const Error& error) {
        refuseError(error, scene);
    }
}

} // namespace

int runCommandLine(const QStringList& arguments, const Console& console) {
    Application application;
    try {
        return runCall(Call(arguments), console, application);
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
