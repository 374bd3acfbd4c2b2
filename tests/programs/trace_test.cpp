#include <QTest>

#include "support.h"

#include <QJsonDocument>

using namespace guesswork;

namespace {

const Program lowStays{"pasted.py", R"(def find(items, target):
    low, high = 0, len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == target:
            return mid
        elif items[mid] < target:
            low = mid
        else:
            high = mid - 1
    return -1
)"};

JsonField throughText(const QJsonObject& json) {
    return JsonField(QJsonDocument::fromJson(QJsonDocument(json).toJson()).object());
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryCaseWithItsLooks() {
        const Judgement judgement = Judge(RunOptions(), {}).judge(lowStays);
        QCOMPARE(judgement.cases.size(), 33U * 33U);
        QVERIFY(judgement.failure()->tried == (Case{1, 15}));
        QList<Value> right;
        for (const CaseResult& result : judgement.cases) {
            if (result.tried.length == 7 && result.finding == Finding::Right)
                right << result.tried.target;
            if (result.tried == Case{7, 70})
                QCOMPARE(result.looks, (std::vector<Value>{3, 4, 5}));
        }
        QCOMPARE(right, (QList<Value>{5, 10, 20, 40, 50, 60}));
        QCOMPARE(judgement.line, 8);
        QCOMPARE(judgement.failure()->line, 8);
        QCOMPARE(judgement.unmoved, "low");
        QVERIFY(readJudgement(throughText(judgementJson(judgement))) == judgement);
    }

    void tracesLineByLineAndCutsAnEndlessRun() {
        const Judge judge(RunOptions(), {});
        const auto traces = judge.trace(lowStays, judge.judge(lowStays), {{7, 40}, {7, 70}});
        QCOMPARE(traces.size(), 2U);
        QStringList lines;
        for (const TraceStep& step : traces[0].steps)
            lines << QString("%1 %2|%3").arg(step.line).arg(step.test, step.sets.join(u','));
        QCOMPARE(lines, (QStringList{"2 |low,high", "3 0 <= 6|", "4 |mid", "5 40 == 40|", "6 |"}));
        QCOMPARE(traces[0].steps[3].looks, std::vector<Value>{3});
        QVERIFY(traces[0].steps[2].looks.empty() && !traces[0].cut);

        const Trace& endless = traces[1];
        QCOMPARE(endless.result.finding, Finding::Steps);
        QVERIFY(endless.cut && endless.repeatsFrom);
        QCOMPARE(endless.steps.back().line, 8);
        QCOMPARE(endless.result.line, 8);
        QVERIFY(endless.steps.back().values == (std::vector<Variable>{{"items", "[10, …, 70]"},
                                                                      {"target", "70"},
                                                                      {"low", "5"},
                                                                      {"high", "6"},
                                                                      {"mid", "5"}}));
        QVERIFY(readTrace(throughText(traceJson(endless))) == endless);
    }

    void keepsTheUnevenListOnWhichItFails() {
        const Judgement judgement =
            Judge(RunOptions(), {}).judge(sample("faulty/by_arithmetic.py"));
        QCOMPARE(judgement.passed(), 33 * 33);
        QCOMPARE(std::ssize(judgement.failure()->tried.items), judgement.failure()->tried.length);
        QVERIFY(readJudgement(throughText(judgementJson(judgement))) == judgement);
    }

    void followsRecursionInward() {
        const Judge judge(RunOptions(), {});
        const Program program = sample("right/half_open_bounds.py");
        const Trace trace = judge.trace(program, judge.judge(program), {{7, 70}}).at(0);
        QCOMPARE(trace.result.looks, (std::vector<Value>{3, 5, 6}));
        QCOMPARE(trace.steps.back().depth, 2);
    }

    void numbersANotebooksLinesAsItsCodeShowsThem() {
        Program notebook = sample("right/notebook.ipynb");
        notebook.bytes = codeOf(notebook).replace("// 2", "/ 2");
        const Judgement judgement = Judge(RunOptions(), {}).judge(notebook);
        QCOMPARE(judgement.verdict(), Verdict::Crash);
        QCOMPARE(codeOf(notebook).split('\n').at(judgement.line - 1).trimmed(),
                 "if items[mid] == target:");
    }

    void keepsAConsoleProgramsExchange() {
        const Judge judge(RunOptions(), numbersUpTo(3));
        const Program program = sample("right/plays_counting.py");
        const Judgement judgement = judge.judge(program);
        QVERIFY(judgement.firstExchange ==
                (std::vector<Utterance>{{false, "1? "}, {true, "higher"}, {false, "2? "}}));
        QCOMPARE(judgement.cases.at(2).looks, (std::vector<Value>{1, 2, 3}));
        const Trace trace = judge.trace(program, judgement, {{0, 2}}).at(0);
        QCOMPARE(trace.steps.back().line, 2);
        QCOMPARE(trace.steps.back().looks, std::vector<Value>{2});
    }

    void refusesDamagedResults() {
        const auto read = [](const char* json) {
            return failureOf([&] { readTrace(JsonField(QJsonDocument::fromJson(json).object())); });
        };
        VERIFY_SAYS(read(R"({"steps": [[1, 0]]})"), "steps[1]");
        VERIFY_SAYS(read(R"({"case": [99, 5, "right", [], 0, 0, ""]})"), "from 0 to 32");
    }
};

QTEST_GUILESS_MAIN(TraceTest)
#include "trace_test.moc"
