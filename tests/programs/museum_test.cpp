#include "../app/window_driver.h"

#include "lessons/file/lesson_file.h"
#include "programs/judging/judge.h"
#include "programs/page/code_panel.h"
#include "programs/page/programs_extension.h"
#include "programs/runs/anonymous_program.h"
#include "programs/runs/run_edits.h"
#include "stage/timeline.h"

#include <QRegularExpression>

#include <random>

using namespace guesswork;
using enum Qt::Key;

namespace {

const QString museumPath = QStringLiteral(":/lessons/08-museum-of-bugs.guesswork");

QByteArray sample() {
    return readFile(PROJECT_DIR "/tests/programs/files/version-2.guesswork");
}

QString refusalOf(const QByteArray& json) {
    try {
        parseLesson(json);
    } catch (const Failure& failure) {
        return failure.message();
    }
    return {};
}

/// Any attempt to run a program fails, and says so.
const Settings noPython{.motion = false, .python = "/no/such/python"};

void openMuseum(WindowDriver& ui) {
    ui.lessonFiles.open(museumPath);
    ui.settle();
}

} // namespace

class MuseumTest : public QObject {
    Q_OBJECT

private slots:
    void theStoredRunsAreThoseOfRealPython() {
        const auto outcomeOf = [](const CaseResult& result) {
            return std::tuple(result.finding, result.looks, result.score);
        };
        for (const Scene& scene : readLesson(museumPath).scenes) {
            if (isTextAlone(scene))
                continue;
            const ProgramRun& stored = runOf(scene);
            const Program program{"program.py", stored.program->code.toUtf8() + '\n'};
            const Judge judge(RunOptions(), assignmentOf(*stored.program), {}, stored.tried);
            const Judgement judgement = judge.judge(program);
            const JudgedProgramPtr fresh = judgedProgramOf(program, judgement, NameMask());
            QCOMPARE(fresh->code, stored.program->code);
            QCOMPARE(judgement.finding, stored.program->judgement->finding);
            for (const CaseResult& result : stored.program->judgement->cases)
                QVERIFY(fresh->resultOf(result.tried) &&
                        outcomeOf(*fresh->resultOf(result.tried)) == outcomeOf(result));
            QVERIFY(judge.trace(program, judgement, {stored.tried}).at(0).steps ==
                    stored.trace->steps);
        }
    }

    void noQuestionIsAnsweredByItsScreen() {
        WindowDriver ui(sceneOf({1, 100}), noPython);
        openMuseum(ui);
        const LessonPlayer& player = ui.lessons;
        QStringList endings;
        for (int presses = 0; !player.isAtEnd(); ++presses) {
            QVERIFY(presses < 100);
            ui.press(Key_PageDown);
            QCOMPARE(ui.notice(), "");
            if (player.isRevealed()) {
                endings << ui.sentence();
                QVERIFY(runOf(ui.scene()).program->game || ui.shown("runTree"));
            } else if (!player.scene().teaching.reveal.isEmpty()) {
                QVERIFY(!ui.shown("runTree") && !ui.shown("cases") && !ui.shown("nextFailure"));
                QCOMPARE(ui.summary("code"), "");
                QCOMPARE(ui.find<Timeline>().maximum(), ui.scene().view.beat);
                QVERIFY(ui.frame().canStep());
            }
        }
        QCOMPARE(
            endings,
            (QStringList{
                "Right: it finds 50, at index 4, after 3 looks. On 32 items its mean is 4.65 and its worst 6.",
                "Line 9 leaves low at 5. Nothing has changed since the last round, so it will never end.",
                "Expected index 0, got -1.",
                "It raises IndexError: list index out of range. See line 6.",
                "Expected index 5, got -1.", "Expected index 1, got None.",
                "It raises TypeError: list indices must be integers or slices, not float. See line 6.",
                "Expected index 5, got -1.", "It guesses −647,483,648.",
                "It finds 1,500,000,000, with a score of 2."}));
        QVERIFY(!ui.window.host().find<ProgramsExtension>().marking().isBusy());
    }

    void pageUpTakesTheRevealBack() {
        WindowDriver ui(sceneOf({1, 100}), noPython);
        openMuseum(ui);
        ui.lessons.show(2);
        ui.press(Key_PageDown); // the stop for the class's answer
        ui.press({Key_PageDown, Key_PageDown, Key_PageDown, Key_PageDown, Key_PageDown});
        QVERIFY(ui.shown("reveal") && ui.shown("runTree"));
        ui.press(Key_PageUp);
        QVERIFY(!ui.shown("reveal") && !ui.shown("runTree"));
        QCOMPARE(ui.sentence(), "70 is more than 50. Line 9 moves low from 3 to 4.");
        ui.lessons.open({}, {});
        ui.settle();
        QVERIFY(ui.shown("runTree"));
    }

    void anotherCaseOfALessonShowsItsLooksAndRunsNothing() {
        WindowDriver ui(sceneOf({1, 100}), noPython);
        openMuseum(ui);
        ui.lessons.show(1);
        ui.press(Key_PageDown); // the stop for the class's answer
        ui.press({Key_PageDown, Key_PageDown, Key_PageDown});
        ui.enter("target", "35");
        ui.press({Key_Space, Key_Space});
        QCOMPARE(ui.sentence(), "35 is less than 40.");
        QCOMPARE(ui.find<CodePanel>().litLine(), 0);
        QVERIFY(!ui.window.host().find<ProgramsExtension>().marking().isBusy() &&
                ui.notice().isEmpty());
        ui.click("run");
        waitUntil([&] { return !ui.window.host().find<ProgramsExtension>().marking().isBusy(); });
        ui.settle();
        COMPARE_HAS(ui.notice() + ui.sentence(), "Python");
    }

    void version2OpensWhole() {
        const Lesson lesson = parseLesson(sample());
        QVERIFY(parseLesson(lessonJson(lesson)) == lesson);
        const ProgramRun& programRun = runOf(lesson.scenes.at(0));
        QVERIFY(lesson.scenes[0].view.page == Page::Attachment && programRun.byLine &&
                programRun.besideBest);
        QVERIFY(programRun.tried == (Case{1, 10}) && programRun.revealBeat == 2);
        QCOMPARE(programRun.program->judgement->verdict(), Verdict::Wrong);
        QCOMPARE(programRun.trace->steps.at(1).test, "10 == 10");
        QVERIFY(runOf(lesson.scenes.at(1)).program->game);
    }

    void aProgramIsStoredOnlyWhereItShows() {
        Scene scene = parseLesson(sample()).scenes.front();
        COMPARE_HAS(QString(lessonJson({{}, {scene}})), "\"program\"");
        scene.view.page = Page::Play;
        const QString plain = lessonJson({{}, {scene}});
        QVERIFY(!plain.contains("program"));
    }

    void resultsThatDoNotFitAreRefused_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* from, const char* to, const char* said) {
            QTest::newRow(to) << QByteArray(from) << QByteArray(to) << said;
        };
        row("\"target\": 10", "\"target\": 11", "a multiple of 5");
        row("\"target\": 10", "\"target\": 15", "do not fit");
        row("\"length\": 1", "\"length\": 33", "length");
        row("\"length\": 1", "\"command\": \"sh\"", "command");
        row("\"max\": 3", "\"game\": \"liar\"", "cannot play");
    }
    void resultsThatDoNotFitAreRefused() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, said);
        COMPARE_HAS(refusalOf(sample().replace(from, to)), said);
    }

    void anyNumberInALessonIsRefusedOrDrawn() {
        WindowDriver ui(sceneOf({1, 100}), noPython);
        const QString text = sample();
        const QStringList odd{
            "0", "1", "2", "7", "32", "-1", "2147483647", "4611686018427387904", "null", "[]"};
        std::mt19937 random(1);
        int opened = 0;
        for (const auto& number :
             QRegularExpression(R"((?<=[\[, ])\d+(?=[,\]\n]))").globalMatch(text)) {
            const QByteArray json = QString(text)
                                        .replace(number.capturedStart(), number.capturedLength(),
                                                 odd[static_cast<qsizetype>(random() % 10)])
                                        .toUtf8();
            if (!refusalOf(json).isEmpty())
                continue;
            ++opened;
            for (Scene scene : parseLesson(json).scenes) {
                scene.view.beat = static_cast<Count>(random() % 6);
                ui.store.load(scene);
                ui.settle();
                QVERIFY(ui.shown("code") && !ui.picture().isNull());
            }
        }
        QVERIFY(opened > 10);
    }
};

QTEST_MAIN(MuseumTest)
#include "museum_test.moc"
