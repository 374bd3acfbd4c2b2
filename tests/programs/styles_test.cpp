#include <QTest>

#include "cli/command_line.h"
#include "programs/languages/python/python.h"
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
    {"right/checks_types.py", "correct", halves},
    {"right/scans_a_copy.py", "unclear", "could not be counted"},
    {"right/chinese_names.py", "correct", halves},
    {"right/converts_items.py", "correct", halves},
    {"right/decorated.py", "correct", halves},
    {"right/default_bounds.py", "correct", halves},
    {"right/demo_first.py", "correct", halves},
    {"right/demo_stuck_in_c.py", "correct", halves},
    {"right/eats_its_list.py", "correct", halves},
    {"right/half_open_bounds.py", "correct", halves},
    {"right/half_open_insertion_point.py", "unclear", "is neither an index"},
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
    {"right/global_list.py", "correct", halves},
    {"right/global_bounds.py", "correct", halves},
    {"right/filled_object.py", "correct", halves},
    {"right/script_in_main.py", "correct", halves},
    {"right/script_reads_its_list.py", "correct", halves},
    {"right/sorts_and_shows.py", "correct", halves},
    {"right/searches_names.py", "unclear", "--call"},
    {R"x(right/global_list.py --call "numbers = items; find(target)")x", "correct", halves},
    {"right/prints_result.py", "correct", halves},
    {"right/prints_result.py --found 找到", "correct", halves},
    {"right/returns_pair.py", "correct", halves},
    {R"(right/returns_pair.py --call "find(items, target)[0]")", "correct", halves},
    {"right/returns_pair.py --call search(items,target)", "unreadable", "'search'"},

    {"faulty/by_arithmetic.py", "wrong", "49 in [49]. Expected index 0, got -1."},
    {"faulty/script_forgets_int.py", "wrong", "got 'Not found'. See line 4."},
    {"faulty/wrapper_too_far.py", "crash", "5 in []. It raises IndexError"},
    {"faulty/counts_and_stays.py", "endless", "See line 8. There, low does not move."},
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
    {"faulty/needs_module.py", "unclear", "needs class_helpers"},
    {"faulty/no_function.py", "unreadable", "No search and no guessing"},
    {"faulty/python2.py", "unreadable", "See line 11. It looks like Python 2"},

    {"right/plays_after_greeting.py", "correct", halves100},
    {"right/plays_after_greeting.py --game number --input Al --input {max}", "correct", halves100},
    {"right/plays_alone.py", "correct", halves100},
    {R"(right/plays_alone.py --game number --input {secret} --guess "try {}")", "correct",
     halves100},
    {"right/plays_announcing.py --game number", "correct", halves100},
    {"right/plays_at_random.py --game number", "slow", "at random"},
    {"right/plays_by_digits.py", "correct", halves100},
    {R"(right/plays_by_digits.py --game number --guess "say {}" --words 1,0,2)", "correct",
     halves100},
    {"right/plays_by_stdin.py --game number", "correct", halves100},
    {"right/plays_codes.py --game code --pegs 3 --colors 3", "correct", "Right every time"},
    {"right/plays_words.py --game word --list words.txt", "correct",
     "mean of 2.08 and a worst of 3."},
    {"right/plays_words_after_enter.py --game word --list words.txt", "correct",
     "mean of 2.08 and a worst of 3."},
    {"right/plays_idioms.py --game word --items 一心一意,三心二意,全心全意,真心实意,一五一十,十全十美",
     "correct", "Right every time"},
    {"right/plays_words_in_own_signs.py --game word --list words.txt", "unclear", "--input"},
    {"faulty/plays_words_forgets_repeats.py --game word --list words.txt", "crash", "IndexError"},
    {"right/plays_counting.py --game number", "slow", "mean of 50.50 and a worst of 100."},
    {"right/plays_counting.py --game number --prior weights:1,0,3,0", "correct",
     "mean of 2.50 and a worst of 3."},
    {"right/plays_counting.py --game pay --max 4", "correct", "mean of 2.50 and a worst of 6."},
    {"right/plays_in_chinese.py", "correct", halves100},
    {"right/plays_in_chinese.py --words h,c,l", "unclear", "--words"},
    {"right/plays_by_two_questions.py", "correct", halves100},
    {"right/plays_by_comparing.py", "correct", "worst of 8."},
    {"right/plays_with_phrases.py", "correct", halves100},
    {"right/plays_with_menu.py", "correct", "worst of 6."},
    {"right/plays_with_menu.py --max 60", "endless", "The secret is 51."},
    {"right/plays_with_menu.py --game list", "unreadable", "No search"},
    {"faulty/plays_by_comparing.py", "wrong", "The secret is 3."},
    {"faulty/plays_heedlessly.py", "wrong", "whatever it is told"},
    {"faulty/plays_one_guess.py", "endless", "The secret is 1."},
    {"faulty/plays_one_way.py", "endless", "The secret is 1."},
    {"faulty/plays_swapped.py", "unclear", "are swapped"},
    {"faulty/lets_you_guess.py", "unclear", "no guess to answer"},
    {"faulty/says_the_secret.py", "unclear", "answers its own guesses"},
    {"faulty/counts_games_in_a_file.py", "unclear", "No answers were found"},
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

    void readsResults_data() {
        QTest::addColumn<QString>("present");
        QTest::addColumn<QString>("absent");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char* present, const char* absent, const char* verdict) {
            QTest::addRow("%s / %s", present, absent) << present << absent << verdict;
        };
        row("1", "0", "correct");
        row("True, mid", "False, low", "correct");
        row("f'{target} is item number {mid + 1}'", "'It does not exist'", "correct");
        row("print(f'{target}在第{mid + 1}个位置')", "print('查无此数')", "correct");
        row("print(f'The index of {target} is {mid}')", "None", "correct");
        row("print(mid)", "print(-1)", "correct");
        row("print(f'The index of {target} is {low}')", "print('Not in the list')", "wrong");
        row("f'Found at {mid + len(items) % 2}'", "'No'", "wrong");
        row("print('Found at index', low) or mid", "-1", "wrong");
        row("True, min(mid, 20)", "False, 0", "wrong");
        row("f'Found at position: {items[mid]}'", "'No'", "wrong");
        row("'Not found'", "'Found'", "wrong");
        row("'Found'", "'Found'", "wrong");
        row("'Loytyi'", "'Puuttuu'", "unclear");
        row("items[mid]", "None", "unclear");
        row("mid", "-low - 1", "unclear");
    }
    void readsResults() {
        QFETCH(QString, present);
        QFETCH(QString, absent);
        const QString code = R"(def find(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == target:
            return %1
        low, high = (mid + 1, high) if items[mid] < target else (low, mid - 1)
    return %2
)";
        const Judgement judgement =
            Judge(RunOptions(), {}).judge({"a.py", code.arg(present, absent).toUtf8()});
        QTEST(QString(nameOf(verdictNames, judgement.verdict())), "verdict");
    }

    void showsHowItTalksAndWhatItWasJudgedAt() {
        const QJsonValue menu = QJsonDocument::fromJson(
            check("right/plays_with_menu.py --json").out.toUtf8())["programs"][0];
        QCOMPARE(menu["game"].toString(), "number");
        QCOMPARE(menu["min"].toInt(-1), 0);
        QCOMPARE(menu["max"].toInt(), 50);
        QCOMPARE(menu["passed"].toInt(), 51);
        QCOMPARE(menu["words"].toVariant().toStringList(), (QStringList{"2", "3", "1"}));
        VERIFY_SAYS(check("faulty/plays_five_times.py").out, "| 50?\n    > lower\n    | 25?");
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
        VERIFY_SAYS(sheet, "\n\"'=1+1,x.PY\",correct,4.64615384615385,6,,\"find(items, target)\"");
        VERIFY_SAYS(sheet, "\nb/a.py,wrong,,,6,");
        VERIFY_SAYS(text, "./b/a.py  Wrong\n  Looking for 10 in [10].");
        VERIFY_SAYS(text, "notes.txt: ");
        QVERIFY(text.endsWith("  Correct  1\n  Wrong    1\n"));
    }

    void refuses_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("says");
        QTest::newRow("") << 2 << "Name the programs";
        QTest::newRow("none.py") << 1 << "There is no file “none.py”";
        QTest::newRow("right -o marks.pdf") << 2 << "ending in .xlsx or .csv";
        QTest::newRow("right --found (") << 2 << "--found: This is not a regular expression";
        QTest::newRow("right/pauses.py --call find(") << 2 << "--call: This is not a call";
        QTest::newRow("right --game list --words a,b,c")
            << 2 << "--words: This option is for a program that";
        QTest::newRow("right --game list --max 9") << 2 << "--max: ";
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
        VERIFY_SAYS(without.out, "Install it from python.org");
        VERIFY_SAYS(misnamed.out, "“/no/such/python”");
        VERIFY_SAYS(named.out, R"("verdict": "correct")");
        // Bubblewrap was not on that PATH either, so this is Landlock.
        VERIFY_SAYS(named.out, R"("confined": true)");
    }
};

QTEST_APPLESS_MAIN(StylesTest)
#include "styles_test.moc"
