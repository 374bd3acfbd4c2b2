#include <QTest>

#include "cli/command_line.h"
#include "support.h"
#include "whole_program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <sstream>

using namespace guesswork;

namespace {

struct Ran {
    int code = 0;
    QString out;
    QString err;
};

Ran check(const QString& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runCommandLine(QProcess::splitCommand("check " + arguments), {out, err});
    return {code, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

struct Style {
    const char* arguments;
    const char* verdict;
    const char* says;
};

// Among 32 items, finding each takes 135 looks in all and each gap 167: 302 / 65.
constexpr const char* halves = "mean of 4.65 and a worst of 6.";
constexpr const char* halves100 = "mean of 5.80 and a worst of 7.";

constexpr Style styles[] = {
    {"right/bisect_left.py", "correct", "worst of 6."},
    {"right/checks_types.py", "correct", "could not be counted"},
    {"right/chinese_names.py", "correct", halves},
    {"right/converts_items.py", "correct", halves},
    {"right/decorated.py", "correct", halves},
    {"right/default_bounds.py", "correct", halves},
    {"right/demo_first.py", "correct", halves},
    {"right/demo_stuck_in_c.py", "correct", halves},
    {"right/eats_its_list.py", "correct", halves},
    {"right/half_open_bounds.py", "correct", halves},
    {"right/hanging_demo.py", "correct", halves},
    {"right/keyword_only.py", "correct", halves},
    {"right/leetcode_search.py", "correct", halves},
    {"right/list_in_constructor.py", "correct", halves},
    {"right/notebook.ipynb", "correct", halves},
    {"right/own_exception.py", "correct", halves},
    {"right/pauses.py", "correct", halves},
    {"right/static_method.py --game LIST", "correct", halves},
    {"right/takes_size.py", "correct", "worst of 6."},
    {"right/target_first.py", "correct", halves},
    {"right/with_helper.py", "correct", halves},
    {"right/wrapper_and_worker.py", "correct", halves},
    {"right/lambda_in.py", "slow", "worst of 32. A worst of 6 is possible."},
    {"right/list_index.py", "slow", "worst of 32."},
    {"right/random_pivot.py", "slow", "at random"},
    {"right/global_list.py", "unclear", "numbers = items; find(target)"},
    {R"x(right/global_list.py --call "numbers = items; find(target)")x", "correct", halves},
    {"right/prints_result.py", "unclear", "--found"},
    {"right/prints_result.py --found 找到", "correct", halves},
    {"right/returns_pair.py", "unclear", "--call"},
    {R"(right/returns_pair.py --call "find(items, target)[0]")", "correct", halves},
    {"right/returns_pair.py --call search(items,target)", "unreadable", "'search'"},

    {"faulty/counts_from_one.py", "wrong", "10 in [10]. Expected index 0, got 1."},
    {"faulty/false_for_first.py", "wrong", "10 in [10]. Expected index 0, got False."},
    {"faulty/forgets_return.py", "wrong", "20 in [10, 20]. Expected index 1, got None."},
    {"faulty/never_looks.py", "wrong", "10 in [10]. Expected index 0, got -1."},
    {"faulty/zero_for_absent.py", "wrong", "5 in []. Expected “not found”"},
    {"faulty/high_stays.py", "endless", "5 in [10]. It never ends."},
    {"faulty/no_base_case.py", "endless", "5 in []. It calls itself without end."},
    {"faulty/swallows_everything.py", "endless", "5 in []. It never ends."},
    {"faulty/no_brackets.py", "crash", "25 in [10, 20, 30]. It raises IndexError"},
    {"faulty/raises_value_error.py", "crash", "ValueError: absent. See line 11."},
    {"faulty/needs_module.py", "unclear", "module class_helpers"},
    {"faulty/no_function.py", "unreadable", "nothing to call"},
    {"faulty/python2.py", "unreadable", "See line 11. It looks like Python 2"},

    {"right/plays_after_greeting.py --game number", "unclear", "after “Your name?”"},
    {"right/plays_after_greeting.py --game number --input Al --input {max}", "correct", halves100},
    {"right/plays_alone.py --game number --input {secret}", "unclear", "--guess"},
    {R"(right/plays_alone.py --game number --input {secret} --guess "try {}")", "correct",
     halves100},
    {"right/plays_announcing.py --game number", "correct", halves100},
    {"right/plays_at_random.py --game number", "slow", "at random"},
    {"right/plays_by_digits.py --game number", "unclear", "--guess"},
    {R"(right/plays_by_digits.py --game number --guess "say {}" --words 1,0,2)", "correct",
     halves100},
    {"right/plays_by_stdin.py --game number", "correct", halves100},
    {"right/plays_codes.py --game code --pegs 3 --colors 3", "correct", "Right every time"},
    {"right/plays_counting.py --game number", "slow", "mean of 50.50 and a worst of 100."},
    {"right/plays_counting.py --game number --prior weights:1,0,3,0", "correct",
     "mean of 2.50 and a worst of 3."},
    {"right/plays_counting.py --game pay --max 4", "correct", "mean of 2.50 and a worst of 6."},
    {"right/plays_in_chinese.py --game number", "unclear", "--words"},
    {"right/plays_in_chinese.py --game number --words 大了，对了，小了", "correct", halves100},
    {"right/plays_leetcode.py --game number", "correct", "worst of 7."},
    {"right/plays_notebook.ipynb --game number", "correct", halves100},
    {"faulty/plays_five_times.py --game number", "wrong", "secret is 1. It stops without"},
    {"faulty/plays_fractions.py --game number", "wrong", "guesses 50.5"},
    {"faulty/plays_from_two.py --game number", "wrong", "set --min and --max"},
    {"faulty/plays_python2.py --game number", "crash", "Python 2"},
    {"faulty/plays_with_typo.py --game number", "crash", "NameError"},
};

} // namespace

class StylesTest : public QObject {
    Q_OBJECT

    static void expect(const QString& arguments, const QString& verdict, const QString& says) {
        const Ran ran = check(arguments + " --seed 1 --json");
        QVERIFY2(ran.code == 0, qPrintable(ran.err));
        const QJsonValue program = QJsonDocument::fromJson(ran.out.toUtf8())["programs"][0];
        VERIFY_SAYS(program["message"].toString(), says);
        QCOMPARE(program["verdict"].toString(), verdict);
    }

    void nameAsPython(const QByteArray& path) {
        QVERIFY(QDir(home_.path()).mkpath("Guesswork"));
        writeFile(home_.filePath("Guesswork/guesswork.conf"), "[General]\npython=" + path + '\n');
    }

    QTemporaryDir home_;

private slots:
    void initTestCase() {
        qputenv("LANGUAGE", "en");
        qputenv("XDG_CONFIG_HOME", home_.path().toUtf8());
        QVERIFY(QDir::setCurrent(filesFolder));
    }

    void judges_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(styles); ++index)
            QTest::newRow(styles[index].arguments) << index;
    }
    void judges() {
        QFETCH(int, index);
        expect(styles[index].arguments, styles[index].verdict, styles[index].says);
    }

    void buildsAndPlaysCpp() {
        if (QStandardPaths::findExecutable("g++").isEmpty())
            QSKIP("needs g++");
        const QString how = R"( --game number --max 15 --build "g++ {} -o main" --command ./main)";
        expect("right/halving.cpp" + how, "correct", "mean of 3.27 and a worst of 4.");
        writeFile(home_.filePath("broken.cpp"), "int main() {\n    return none;\n}\n");
        expect(home_.filePath("broken.cpp") + how, "unreadable", "See line 2.");
    }

    void buildsAndPlaysJava() {
        if (QStandardPaths::findExecutable("javac").isEmpty())
            QSKIP("needs a JDK");
        expect(R"(right/Halving.java --game number --max 3 --input {max} --guess "Is it {}?" )"
               R"(--build "javac {}" --command "java {stem}")",
               "correct", "mean of 1.67 and a worst of 2.");
    }

    void marksAFolderAsText() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("b/.ipynb_checkpoints"));
        writeFile(folder.filePath("=1+1,x.PY"), sample("right/pauses.py").bytes);
        writeFile(folder.filePath("b/a.py"), sample("faulty/counts_from_one.py").bytes);
        writeFile(folder.filePath("b/.ipynb_checkpoints/a.py"), "");
        writeFile(folder.filePath("notes.txt"), "");
        QVERIFY(QDir::setCurrent(folder.path()));
        const QString sheet = check("=1+1,x.PY b --csv --seed 1").out;
        const QString text = check(". --seed 1").out;
        QVERIFY(QDir::setCurrent(filesFolder));
        QCOMPARE(sheet.count(u'\n'), 3);
        VERIFY_SAYS(sheet,
                    "call,message\n\"'=1+1,x.PY\",correct,4.64615,6,,\"find(items, target)\"");
        VERIFY_SAYS(sheet, "\nb/a.py,wrong,,,,");
        VERIFY_SAYS(text, "./b/a.py  Wrong\n  Looking for 10 in [10].");
        QVERIFY(text.endsWith("  Correct  1\n  Wrong    1\n"));
    }

    void refuses_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("says");
        QTest::newRow("") << 2 << "Name the programs";
        QTest::newRow("none.py") << 1 << "There is no file “none.py”";
        QTest::newRow("../../install") << 1 << "holds no programs";
        QTest::newRow("right --found (") << 2 << "--found: This is not a regular expression";
        QTest::newRow("right --call find(") << 2 << "--call: This is not a call";
        QTest::newRow("right --words a,b,c") << 2 << "--words: This option is for a program that";
        QTest::newRow("right --max 9") << 2 << "--max: This option is for a program that";
        QTest::newRow("right --game liar") << 2 << "--game: Programs cannot play";
        QTest::newRow("right --game number --max 10001") << 2 << "up to 10,000";
        QTest::newRow("right --game number --found x") << 2 << "--found: This option is for a fun";
        QTest::newRow("right --game number --words a,b") << 2 << "three different words";
        QTest::newRow("right --game number --guess it") << 2 << "Put {} once";
        QTest::newRow("right --game number --build make") << 2 << "Add --command";
        QTest::newRow("right --game number --command jav") << 2 << "“jav” cannot be started";
    }
    void refuses() {
        QFETCH(int, code);
        QFETCH(QString, says);
        const Ran ran = check(QTest::currentDataTag());
        VERIFY_SAYS(ran.err, says);
        QCOMPARE(ran.code, code);
    }

    void takesPythonFromTheSettingsOrSaysHowToGetOne() {
        const QByteArray python = findPython().path.toUtf8();
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", home_.path().toUtf8());
        const Ran without = check("right/pauses.py");
        nameAsPython("/no/such/python");
        const Ran misnamed = check("right/pauses.py");
        nameAsPython(python);
        const Ran named = check("right/pauses.py --json");
        qputenv("PATH", path);
        VERIFY_SAYS(without.err, "Install it from python.org");
        VERIFY_SAYS(misnamed.err, "“/no/such/python”");
        VERIFY_SAYS(named.out, R"("verdict": "correct")");
        // Bubblewrap was not on that PATH either.
        VERIFY_SAYS(named.out, R"("confined": false)");
        VERIFY_SAYS(named.err, "unconfined");
    }
};

QTEST_APPLESS_MAIN(StylesTest)
#include "styles_test.moc"
