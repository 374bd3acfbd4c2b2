#include <QTest>

#include "programs/languages/python/python.h"
#include "support.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <QUuid>

#include <grp.h>
#include <seccomp.h>
#include <unistd.h>

#include <csignal>
#include <future>

using namespace guesswork;
using enum Confinement::Kind;

namespace {

/// A search that does nothing but this.
Program searchThat(const QString& body) {
    return {"probe.py", ("def find(items, target):\n    " + body + '\n').toUtf8()};
}

/// A guesser that is right for the secret 1, if it gets past this.
Program guesserAfter(const QString& code) {
    return {"probe.py", (code + "\ninput('Is it 1?')\n").toUtf8()};
}

/// How many processes have this text in their command line.
int countProcesses(const QByteArray& mark) {
    int count = 0;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile file("/proc/" + entry + "/cmdline");
        count += file.open(QIODevice::ReadOnly) && file.readAll().contains(mark);
    }
    return count;
}

/// Digits, so that it can be the argument of `sleep`.
QByteArray freshMark() {
    return QByteArray::number(qHash(QUuid::createUuid()) % 100'000'000 + 100'000'000);
}

Program leavesASleeper(const QByteArray& mark) {
    return {"a.sh", "setsid sleep 60." + mark + " &\nwhile :; do :; done\n"};
}

/// The real program, on a system that offers this confinement and no better.
class Guesswork : public QProcess {
public:
    Guesswork(Confinement::Kind kind, bool asNobody = false) {
        constexpr uid_t nobody = 65534;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", folder.path());
        environment.insert("LANGUAGE", "en");
        environment.insert("PATH", folder.path() + ":/usr/bin:/bin");
        setProgram(QCoreApplication::applicationDirPath() + "/../guesswork");
        if (kind != Bubblewrap) {
            writeFile(folder.filePath("bwrap"), "#!/bin/sh\necho bwrap: barred here >&2\nexit 1\n");
            QFile::setPermissions(folder.filePath("bwrap"), QFile::Permissions(0x7555));
        }
        asNobody = asNobody && ::geteuid() == 0;
        if (asNobody && ::chown(qPrintable(folder.path()), nobody, nobody) == 0) {
            QFile::copy(program(), folder.filePath("guesswork"));
            setProgram(folder.filePath("guesswork"));
            environment.insert("TMPDIR", folder.path());
            environment.insert("HOME", folder.path());
        }
        setProcessEnvironment(environment);
        setWorkingDirectory(folder.path());
        setChildProcessModifier([kind, asNobody] {
            if (asNobody && (::setgroups(0, nullptr) || ::setgid(nobody) || ::setuid(nobody)))
                ::_exit(99);
            if (kind == None) {
                scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
                seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(landlock_create_ruleset),
                                 0);
                seccomp_load(filter);
                seccomp_release(filter);
            }
        });
    }

    void check(const QString& arguments) {
        setArguments(splitCommand("check " + arguments));
        start();
    }

    QString output() {
        waitForFinished(-1);
        return QString::fromUtf8(readAllStandardOutput() + readAllStandardError());
    }

    QTemporaryDir folder{"/tmp/guards-XXXXXX"};
};

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

    static Confinement::Kind kind() {
        QFETCH_GLOBAL(Confinement::Kind, kind);
        return kind;
    }
    Judgement judged(const Program& program, const Assignment& assignment = {}) const {
        return Judge(kind(), python_, assignment).judge(program);
    }
    QString findingOf(const Program& program, const QString& command = {}) const {
        return findingName(judged(program, numbersUpTo(1, command)).finding);
    }

    QString python_;
    QTemporaryDir temporary_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<Confinement::Kind>("kind");
        QTest::newRow("bubblewrap") << Bubblewrap;
        QTest::newRow("Landlock") << Landlock;
        QTest::newRow("unconfined") << None;
    }
    void initTestCase() {
        python_ = findPython().path;
        qputenv("TMPDIR", temporary_.path().toUtf8());
    }
    void init() {
        // Some systems bar bubblewrap. CI must have both ways.
        if (kind() == Bubblewrap && !qEnvironmentVariableIsSet("CI") &&
            findConfinement().kind != Bubblewrap)
            QSKIP("bubblewrap does not work here");
    }
    void cleanup() { QTRY_VERIFY_WITH_TIMEOUT(QDir(temporary_.path()).isEmpty(), 30'000); }

    void limits_data() {
        QTest::addColumn<Program>("program");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* name, const char* body, const char* finding) {
            QTest::newRow(name) << searchThat(body) << finding;
        };
        row("time in C", "return sum(range(10 ** 14))", "time");
        row("waiting", "import threading; threading.Event().wait()", "time");
        row("output", "while True: print('x' * 9999)", "output");
        row("file size", "f = open('big', 'wb'); f.seek(2 ** 27); f.write(b'x'); f.close()",
            "error");
        row("a signal", "import os; os.abort()", "abnormal");
        QTest::newRow("long code")
            << Program{"a.py", QByteArray(mostCodeBytes + 1, '#')} << "too-long";
    }
    void limits() {
        QFETCH(Program, program);
        QTEST(findingName(judged(program, {.call = "find(items, target)"}).finding), "finding");
    }

    void limitsOnMemory_data() {
        QTest::addColumn<QString>("takes");
        QTest::newRow("private") << "kept.append(b'x' * 2 ** 25)";
        QTest::newRow("shared") << "kept.append(mmap.mmap(-1, 2 ** 25)); kept[-1].write(part)";
        QTest::newRow("nameless files") << "os.write(os.memfd_create('m'), part)";
    }
    void limitsOnMemory() {
        QFETCH(QString, takes);
        const Program program = guesserAfter(
            "import mmap, os, threading\nkept, part = [], b'x' * 2 ** 25\nfor _ in range(17):\n    " +
            takes + "\nthreading.Event().wait()");
        const Judgement judgement = judged(program, {.game = Setup{GameKind::Pay, {1, 1}}});
        QCOMPARE(findingName(judgement.finding), "memory");
    }

    void multiprocessingIsWithinTheLimit() {
        QCOMPARE(
            findingOf(guesserAfter(
                "import multiprocessing as m, signal\n"
                "for _ in range(40): m.get_context('fork').Process(target=signal.pause).start()\n"
                "signal.pause()")),
            "processes");
    }

    void limitsOfCommands_data() {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* name, const char* script, const char* finding) {
            QTest::newRow(name) << QByteArray(script) << finding;
        };
        row("processes", "for n in $(seq 40); do sleep 9 & done; wait", "processes");
        row("output", "yes >&2", "output");
        row("dots", "while :; do echo .; sleep 0.002; done", "time");
        row("asks first", "echo Name?; read name", "no-guess");
        row("pauses", "echo Game 7; sleep 0.2; echo Is it 1?; read answer", "right");
        row("exit code", "exit 3", "abnormal");
    }
    void limitsOfCommands() {
        QFETCH(QByteArray, script);
        QTEST(findingOf({"a.sh", script}, "sh {}"), "finding");
    }

    void startsEachGameAfreshWithoutTheTeachersVariables() {
        qputenv("TEACHERS_SECRET", "1");
        QCOMPARE(findingOf(guesserAfter("import os; assert 'TEACHERS_SECRET' not in os.environ\n"
                                        "open('mine', 'x').close()")),
                 "right");
    }

    void mayUseTemporaryFilesAndSanitizers() {
        QCOMPARE(findingOf(guesserAfter("import tempfile; tempfile.NamedTemporaryFile()")),
                 "right");
        Assignment assignment = numbersUpTo(1, "./main");
        assignment.build = "gcc -x c -fsanitize=address,undefined {} -o main";
        const Judgement judgement = judged(
            {"a.c", "#include <stdio.h>\nint main() { puts(\"1?\"); getchar(); }"}, assignment);
        QCOMPARE(judgementText(judgement),
                 "Right every time, with a mean of 1.00 and a worst of 1.");
    }

    void usesALinkedPythonAndTheTeachersModules() {
        const QTemporaryDir home;
        QVERIFY(QFile::link(python_, home.filePath("python")) &&
                QDir(home.path()).mkdir("modules"));
        writeFile(home.filePath("modules/teachers.py"), "");
        qputenv("PYTHONPATH", home.filePath("modules").toUtf8());
        const Judgement judgement = Judge(kind(), home.filePath("python"), numbersUpTo(1))
                                        .judge(guesserAfter("import teachers"));
        qunsetenv("PYTHONPATH");
        QCOMPARE(findingName(judgement.finding), "right");
    }

    void printingCannotPassForTheReport() {
        const Judgement judgement = judged(sample("faulty/forges_report.py"));
        QCOMPARE(judgement.verdict(), Verdict::Wrong);
    }

    void namesNeverReachAShell() {
        const QString name = "-x $(exit 1); 'a'.sh";
        for (const char* command : {"sh {}", "sh -c 'sh {}'"})
            QCOMPARE(findingOf({name, "echo 1; read a", name}, command), "right");
    }

    // Unconfined, the same programs succeed, which shows that the probes work.
    void hidesFilesProcessesAndTheNetwork() {
        const QTemporaryDir home;
        const QString marks = home.filePath("marks");
        writeFile(marks, "private");
        QProcess server;
        server.start(python_, {"-uc", "import socket; s = socket.create_server(('127.0.0.1', 0)); "
                                      "print(s.getsockname()[1]); input()"});
        QVERIFY(server.waitForReadyRead());
        const QString port = server.readLine().trimmed();
        for (const QString& probe : QStringList{
                 "open('" + marks + "').read()", "open('" + home.filePath("new") + "', 'w')",
                 "os.truncate('" + marks + "', 7)",
                 "os.chmod('" + marks + "', 0o700); assert os.stat('" + marks +
                     "').st_mode & 0o100",
                 QStringLiteral("os.kill(%1, 0)").arg(server.processId()),
                 "socket.create_connection(('127.0.0.1', " + port + "))"}) {
            QVERIFY2(findingOf(guesserAfter("import os, socket; " + probe)) ==
                         (kind() == None ? "right" : "error"),
                     qPrintable(probe));
        }
        QCOMPARE(QFile::exists(home.filePath("new")), kind() == None);
        server.closeWriteChannel();
        server.waitForFinished();
    }

    void confinesATeacherWhoIsNotRoot() {
        Guesswork guesswork(kind(), true);
        writeFile(guesswork.folder.filePath("marks"), "private");
        writeFile(guesswork.folder.filePath("a.py"), guesserAfter("").bytes);
        writeFile(guesswork.folder.filePath("b.py"),
                  guesserAfter("open('" + guesswork.folder.filePath("marks") + "')").bytes);
        guesswork.check("a.py b.py --max 1 --unconfined");
        const QString output = guesswork.output();
        VERIFY_SAYS(output, "a.py  Correct");
        VERIFY_SAYS(output, kind() == None ? "b.py  Correct" : "b.py  Crashes");
    }

    void runsConfinedOrNotAtAll() {
        Guesswork guesswork(kind());
        writeFile(guesswork.folder.filePath("a.py"), guesserAfter("").bytes);
        guesswork.check("a.py --max 1 --json");
        const QString output = guesswork.output();
        QCOMPARE(guesswork.exitCode(), kind() == None ? 2 : 0);
        for (const char* part : {"bwrap: barred here", "Function not implemented", "--unconfined"})
            VERIFY_SAYS(output, kind() == None ? part : R"("confined": true)");
    }

    void cancelLeavesNothing() {
        const QByteArray mark = freshMark();
        const Judge judge(kind(), {}, {.game = Setup{GameKind::Pay}, .command = "sh {}"});
        std::stop_source stop;
        auto work = std::async(std::launch::async,
                               [&] { judge.judgeAll({leavesASleeper(mark)}, {stop.get_token()}); });
        QTRY_VERIFY_WITH_TIMEOUT(countProcesses(mark) > 0, 30'000);
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, work.get());
        QCOMPARE(countProcesses(mark), 0);
    }

    void aCrashLeavesNothing() {
        const QByteArray mark = freshMark();
        Guesswork guesswork(kind());
        writeFile(guesswork.folder.filePath("a"), leavesASleeper(mark).bytes);
        guesswork.check(R"(a --game pay --command "sh {}" --unconfined)");
        QTRY_VERIFY_WITH_TIMEOUT(countProcesses(mark) > 0, 30'000);
        guesswork.kill();
        guesswork.waitForFinished();
        QTRY_COMPARE_WITH_TIMEOUT(countProcesses(mark), 0, 30'000);
    }

    // The slow ones fill every core, so the last of them starts only once the quick one is done.
    void printsTheMarksMadeBeforeCtrlC() {
        const QByteArray mark = freshMark();
        const int cores = QThread::idealThreadCount();
        Guesswork guesswork(kind());
        QVERIFY(QDir(guesswork.folder.path()).mkdir("class"));
        writeFile(guesswork.folder.filePath("class/a.sh"), "exit 3");
        for (int index = 0; index < cores; ++index)
            writeFile(guesswork.folder.filePath("class/b%1.sh").arg(index),
                      leavesASleeper(mark).bytes);
        guesswork.check(R"(class --game pay --command "sh {}" --unconfined)");
        QTRY_COMPARE_WITH_TIMEOUT(countProcesses(mark), cores, 30'000);
        ::kill(static_cast<pid_t>(guesswork.processId()), SIGINT);
        const QString output = guesswork.output();
        VERIFY_SAYS(output, "a.sh  Crashes");
        VERIFY_SAYS(output, "Interrupted, with 1 of");
        QCOMPARE(guesswork.exitCode(), 1);
        QCOMPARE(countProcesses(mark), 0);
    }
};

QTEST_GUILESS_MAIN(GuardsTest)
#include "guards_test.moc"
