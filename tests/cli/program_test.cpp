#include <QTest>

#include "failure_of.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

/// What only the real program, in a process of its own, can show.
class ProgramTest : public QObject {
    Q_OBJECT

    static void runWithNoDisplay(QProcess& process, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("QT_QPA_PLATFORM", "no-such-platform");
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + "/../guesswork",
                      arguments + QStringList{"--lang", "en"});
        process.waitForFinished(-1);
    }

private slots:
    void saysThatThereIsNoDisplay() {
        QProcess process;
        runWithNoDisplay(process, {});
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);
        const QString message = process.readAllStandardError();
        VERIFY_SAYS(message, "no display");
        QCOMPARE(message.count(u'\n'), 1);
    }

    void rendersWithNoDisplay() {
        const QTemporaryDir folder;
        QProcess process;
        runWithNoDisplay(process, {"render", "--view", "board", "--size", "640x400", "-o",
                                   folder.filePath("a.png")});
        QCOMPARE(process.readAllStandardError(), "");
        QCOMPARE(QImage(folder.filePath("a.png")).size(), QSize(640, 400));

        runWithNoDisplay(process, {"render", "--view", "board", "-o", folder.filePath("no/a.png")});
        QCOMPARE(process.exitCode(), 1);
        VERIFY_SAYS(process.readAllStandardError(), "cannot be written");
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
