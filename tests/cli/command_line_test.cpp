#include <QTest>

#include "base/files.h"
#include "cli/command_line.h"
#include "cli/subcommands.h"
#include "command/picture_request.h"
#include "command/setup_options.h"
#include "failure_of.h"
#include "games/catalogue.h"
#include "whole_program.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <sstream>

using namespace guesswork;

namespace {

struct Ran {
    int code = 0;
    QString out;
    QString err;
};

Ran run(const QString& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runCommandLine(QProcess::splitCommand(arguments), {out, err});
    return {code, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

QJsonObject jsonOf(const QString& arguments) {
    return QJsonDocument::fromJson(run(arguments + " --json").out.toUtf8()).object();
}

PictureRequest picture(const QString& arguments) {
    std::ostringstream unused;
    const Console console{unused, unused};
    const Call call(QProcess::splitCommand("render -o a.png " + arguments),
                    catalogueOf(allFeatures()));
    return pictureRequestOf({call, sceneOf(call, console), console, Language()});
}

/// What the window is asked to open.
WindowRequest windowRequestOf(const QString& arguments) {
    static std::optional<WindowRequest> asked;
    std::ostringstream unused;
    runCommandLine(QProcess::splitCommand(arguments), {unused, unused},
                   {allFeatures(), [](const WindowRequest& request, Language&, Features) {
                        asked = request;
                        return 0;
                    }});
    return std::exchange(asked, std::nullopt).value();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        qputenv("LANGUAGE", "en");
        qputenv("LC_ALL", "C.UTF-8");
        QVERIFY(QDir::setCurrent(PROJECT_DIR "/tests/cli/files"));
    }

    // A transcript has each call after "$ guesswork", then all that it prints and any exit code.
    void matchesTranscripts_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("expected");
        for (const char* name : {"text.txt", "data.txt", "failures.txt", "information.txt"}) {
            const QString transcript = QString::fromUtf8(readFile(name)).remove(u'\r');
            for (const QString& entry : transcript.split("$ guesswork ", Qt::SkipEmptyParts)) {
                const QString arguments = entry.section(u'\n', 0, 0);
                QTest::newRow(qPrintable(arguments))
                    << arguments << entry.section(u'\n', 1).trimmed();
            }
        }
    }
    void matchesTranscripts() {
        QFETCH(QString, arguments);
        QFETCH(QString, expected);
        const Ran ran = run(arguments);
        const QString exit = ran.code == 0 ? QString() : QStringLiteral("[exit %1]").arg(ran.code);
        QCOMPARE(QString(ran.err + ran.out + exit).trimmed().split(u'\n'), expected.split(u'\n'));
        if (ran.code != 0)
            QCOMPARE(ran.out, QString());
    }

    void helpNamesEveryOptionAndItsExamplesAreValid() {
        const Catalogue catalogue = catalogueOf(allFeatures());
        for (const CommandRow& command : catalogue.commands) {
            const Ran help = run(QString(command.name) + " --help");
            QCOMPARE(help.code, 0);
            for (const OptionRow& option : catalogue.options)
                QCOMPARE(help.out.contains("\n  " + flagOf(option.name) + u' '),
                         option.isFor(command));
            const QStringList examples = help.out.section("Examples:\n", 1).trimmed().split(u'\n');
            for (const QString& example : examples) {
                const Call call(QProcess::splitCommand(example).mid(1), catalogue);
                QVERIFY2(command.name.isEmpty() || call.command().name == command.name,
                         qPrintable(example));
                std::ostringstream unused;
                QCOMPARE(failureOf([&] {
                             call.check();
                             sceneOf(call, {unused, unused});
                         }),
                         failureOf([] {}));
            }
        }
        QVERIFY(run("--version").out.startsWith("guesswork 1."));
    }

    void reportedSeedRepeatsTheResult() {
        const QString call = "simulate --strategy random --games 20000";
        const QJsonObject first = jsonOf(call + " --threads 1");
        QCOMPARE(first["games"], 20000);
        QCOMPARE(jsonOf(call + " --threads 3 --seed " + first["seed"].toString()), first);
        VERIFY_SAYS(run(call + " --csv").err, "add --seed ");
        VERIFY_SAYS(run("play").out, "Seed: ");
    }

    void printsAChainOfAnyDepth() {
        const QString call = "tree --strategy linear --max 100000";
        const QString json = run(call + " --json").out;
        QCOMPARE(json.count(u'{'), 100'000);
        QCOMPARE(json.count(u'}'), 100'000);
        QVERIFY(run(call).out.endsWith("[100000] higher → 100,000\n"));
    }

    void reportsAFailedWrite() {
        std::ostream closed(nullptr);
        std::ostringstream err;
        QCOMPARE(runCommandLine({"play"}, {closed, err}), 1);
        VERIFY_SAYS(QString::fromStdString(err.str()), "could not be written");
    }

    void showsProgressOnlyOnATerminal() {
        std::ostringstream err;
        const Console file{err, err, false};
        ProgressLine(file, {}).task().report(0.5);
        QVERIFY(err.str().empty());
        const Console terminal{err, err, true};
        ProgressLine(terminal, {}).task().report(0.5);
        QCOMPARE(QString::fromStdString(err.str()), "\rWorking…  50%\r             \r");
    }

    void opensTheWindowOnTheSetup() {
        const WindowRequest request =
            windowRequestOf("--game liar --min -50 --secret -7 --seed 9 --present");
        Scene expected = openingScene({.game = GameKind::Liar, .range = {-50, 100}});
        expected.play.strategy = "volume";
        expected.play.rivals = {"volume", "repeat"};
        expected.play.seed = 9;
        expected.play.secret = -7;
        QVERIFY(request.scene == expected);
        QVERIFY(request.present && !request.languageGiven);
        QCOMPARE(windowRequestOf("version-1.guesswork").lessonPath, "version-1.guesswork");
    }

    void picturesHoldThePlayedGame() {
        const PictureRequest whole = picture("--secret 68 --view TREE --size 800x600");
        QCOMPARE(whole.scene.view.beat, 8);
        QVERIFY(whole.panel == PanelId::Tree && whole.size == QSize(800, 600));
        QCOMPARE(picture("--secret 68 --step 2").scene.view.beat, 5);
        QVERIFY(picture("--adversary").scene.play.responder == Responder::Adversary);
        const Scene asked = picture("--guesses 30,70,80 --answers higher").scene;
        QVERIFY(asked.play.responder == Responder::Class && asked.view.beat == 3);
        QVERIFY(asked.play.moves ==
                (std::vector<Move>{{30, Answer::Higher, true}, {70, std::nullopt, true}}));
        const PictureRequest race = picture("--strategy linear --strategy median --theme Dark");
        QVERIFY(race.scene.view.page == Page::Compare && race.theme == Theme::Dark && !race.panel);
        QVERIFY(race.scene.play.rivals == (std::vector<std::string>{"linear", "median"}));
        QCOMPARE(race.games, 1000);
        const PictureRequest growth = picture("--view growth");
        QVERIFY(growth.scene.view.page == Page::Compare && growth.panel == PanelId::Growth);
    }
};

// runCommandLine() makes its own application.
QTEST_APPLESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
