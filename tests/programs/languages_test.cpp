#include <QTest>

#include "support.h"

#include "programs/hand_ins/hand_ins.h"

#include <QDirIterator>
#include <QScopeGuard>

using namespace guesswork;

namespace {

/// Those of a binary search that never moves `low` past the middle, in any of the languages.
const QByteArray stuckBody = R"(
    while (low <= high) {
        NUMBER mid = (low + high) >> 1;
        if (a[mid] == key) return mid;
        if (a[mid] < key)
            low = mid;
        else
            high = mid - 1;
    }
    return -1;
})";

Program stuckSearch(const QString& name, const QByteArray& head, const QByteArray& number) {
    return {name, head + QByteArray(stuckBody).replace("NUMBER", number)};
}

Program withHelpers(const std::vector<NamedBytes>& files) {
    return {files[0].name, files[0].bytes, files[0].name,
            std::make_shared<std::vector<NamedBytes>>(files)};
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    const Judge judge_{RunOptions(), Assignment()};

private slots:
    void eachSampleGetsTheVerdictOfItsFolder() {
        QStringList files;
        for (QDirIterator file(filesFolder + "languages", QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();)
            files << file.next();
        const std::vector<Program> programs = readHandIns(files, Languages::Known).programs;
        QCOMPARE(std::ssize(programs), files.size());
        const std::vector<Judgement> judgements = judge_.judgeAll(programs);
        QStringList misjudged;
        for (std::size_t index = 0; index < programs.size(); ++index) {
            const QString& name = programs[index].name;
            if (nameOf(verdictNames, judgements[index].verdict()) != name.section(u'/', -2, -2))
                misjudged << name.section(u'/', -2) + ": " + judgementText(judgements[index]);
        }
        QVERIFY2(misjudged.isEmpty(), qPrintable(misjudged.join(u'\n')));
    }

    void aRunIsFollowedLineByLine() {
        for (const Program& program :
             {stuckSearch("a.java", "int f(int[] a, int key) { int low = 0, high = a.length - 1;",
                          "int"),
              stuckSearch("a.c", "int f(int* a, int n, int key) { int low = 0, high = n - 1;",
                          "int"),
              stuckSearch("a.js", "function f(a, key) { let low = 0, high = a.length - 1",
                          "const")}) {
            const Judgement judgement = judge_.judge(program);
            QCOMPARE(judgement.verdict(), Verdict::Endless);
            QCOMPARE(judgement.line, 6);
            QCOMPARE(judgement.unmoved, "low");
            const Trace trace = judge_.trace(program, judgement, {{7, 20}}).at(0);
            QCOMPARE(trace.result.looks, std::vector<Value>({3, 1}));
            QCOMPARE(trace.steps.at(1).test, "0 <= 6");
            QCOMPARE(trace.steps.at(2).sets, QStringList("mid"));
            QCOMPARE(trace.steps.at(2).values.back(), Variable({"mid", "3"}));
            QCOMPARE(trace.steps.at(3).looks, std::vector<Value>{3});
            QCOMPARE(trace.steps.at(3).test, "40 == 20");
        }
    }

    void aFailedBuildNamesItsLine() {
        const Judgement java = judge_.judge(sample("languages/unreadable/NoSemicolon.java"));
        QCOMPARE(java.line, 3);
        VERIFY_SAYS(java.detail, "';' expected");
        const Judgement c = judge_.judge({"a.c", "\nint main() {\n    return x;\n}"});
        QCOMPARE(c.line, 3);
        VERIFY_SAYS(c.detail, "undeclared");
        QCOMPARE(judge_.judge(sample("languages/unreadable/no_bracket.js")).line, 2);
    }

    void aStudentsOtherFilesAreBuiltWithIt() {
        const QByteArray loop = R"(int low = 0;
            while (low <= high) {
                int mid = HALF(low, high);
                if (a[mid] == key) return mid;
                if (a[mid] < key) low = mid + 1; else high = mid - 1;
            }
            return -1; })";
        for (
            const Program& program :
            {withHelpers(
                 {{"A.java", "class A { int find(int[] a, int key) { int high = a.length - 1;" +
                                 QByteArray(loop).replace("HALF", "Half.of") + '}'},
                  {"renamed.java",
                   "public class Half { static int of(int a, int b) { return (a + b) / 2; } }"},
                  {"Broken.java", "class Broken { int }"}}),
             withHelpers(
                 {{"src/a.c", "#include \"half.h\"\nint find(int* a, int high, int key) {" + loop},
                  {"src/half.h", "int HALF(int, int);"},
                  {"src/half.c", "int HALF(int a, int b) { return (a + b) / 2; }"}}),
             withHelpers(
                 {{"a.js",
                   "import HALF from './half.js'; function find(a, key) { let high = a.length - 1;" +
                       QByteArray(loop).replace("int", "let")},
                  {"half.js", "export default (a, b) => (a + b) >> 1"}})})
            QCOMPARE(judge_.judge(program).worst, 6);
    }

    void aGivenCallIsBinding() {
        const Judge judge(RunOptions(), {.call = "locate(items, len(items) - 1, target)"});
        const Judgement judgement = judge.judge(sample("languages/correct/pointers.c"));
        QCOMPARE(judgement.call, "locate(items, length - 1, target)");
        QVERIFY(judgement.failure());
    }

    void aMissingCompilerIsNamed() {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", filesFolder.toUtf8());
        for (const auto& [file, package] : {std::pair("Bare.java", "default-jdk"),
                                            {"flag.c", "build-essential"},
                                            {"prompts.js", "nodejs"}}) {
            const Judgement judgement =
                judge_.judge(sample(QStringLiteral("languages/correct/") + file));
            QCOMPARE(judgement.verdict(), Verdict::Unclear);
            VERIFY_SAYS(judgementText(judgement), package);
        }
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages_test.moc"
