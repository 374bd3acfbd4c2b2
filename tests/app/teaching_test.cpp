#include <QTest>

#include "window_driver.h"

#include "lessons/file/lesson_file.h"
#include "lessons/views/passage.h"
#include "model/scene_edits.h"
#include "widgets/curtain.h"
#include "widgets/sentence_view.h"

#include <QScrollBar>
#include <QTextBrowser>

using namespace guesswork;
using namespace Qt;

namespace {

void openSampleAt(WindowDriver& ui, std::size_t scene) {
    ui.lessons.open(readLesson(PROJECT_DIR "/tests/cli/files/version-2.guesswork"), {});
    ui.lessons.show(scene);
    ui.settle();
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneOfTextShowsNoGame() {
        WindowDriver ui;
        openSampleAt(ui, 0);
        QCOMPARE(ui.spoken("note"), "Only words.");
        QVERIFY(!ui.shown("board") && !ui.shown("step"));
        ui.press(Key_PageDown);
        QVERIFY(ui.shown("board") && ui.shown("step"));
    }

    void aGameSetUpDuringASceneOfTextIsShown() {
        WindowDriver ui;
        openSampleAt(ui, 0);
        ui.enter("to", "8");
        QVERIFY(ui.shown("board") && isTextAlone(ui.lessons.scene()));
        QCOMPARE(ui.spoken("note"), "Only words.");
        ui.lessonFiles.edits().addTextScene();
        ui.settle();
        QVERIFY(!ui.shown("board"));
    }

    void aNumberIsCheckedAndThenRevealed() {
        WindowDriver ui;
        openSampleAt(ui, 1);
        ui.enter("lessonAnswer", "４");
        QCOMPARE(ui.spoken("remark"),
                 "４? Not yet. Nearly. Did you count the last guess, the right one? Halve 16.");
        ui.enter("lessonAnswer", "many");
        COMPARE_HAS(ui.notice(), "many");
        ui.enter("lessonAnswer", "5 guesses");
        QCOMPARE(ui.spoken("remark"), "5 guesses? Right!");
        QVERIFY(!ui.shown("reveal"));
        ui.press(Key_PageDown);
        QCOMPARE(ui.spoken("reveal"), "Answer: 5\nOne more than four.");
        ui.press(Key_PageUp);
        QVERIFY(!ui.shown("reveal") && ui.shown("lessonAnswer"));
    }

    void aChoiceAndAGuessAreChecked() {
        WindowDriver ui;
        openSampleAt(ui, 2);
        ui.click("choiceA");
        COMPARE_HAS(ui.spoken("remark"), "50.50, and another does better");
        ui.click("choiceB");
        QCOMPARE(ui.spoken("remark"), "Right! It drops half.");
        ui.press(Key_PageDown);
        QCOMPARE(ui.spoken("reveal"), "Answer: B (Halving)");
        ui.press(Key_PageDown);
        QVERIFY(!ui.shown("remark"));
        ui.enter("lessonAnswer", "60");
        COMPARE_HAS(ui.spoken("remark"), "60 could leave 40 of the 50");
    }

    void keysAnswerAnOpenQuestionWithNoClickFirst() {
        WindowDriver ui;
        ui.press(Key_F5);
        openSampleAt(ui, 1);
        ui.press({Key_1, Key_5, Key_Return});
        COMPARE_HAS(ui.spoken("remark"), "15? Not yet.");
        QVERIFY(!ui.scene().view.enlarged);
        ui.press({Key_PageDown, Key_PageDown});
        QCOMPARE(ui.lessons.index(), 2U);
        ui.press(Key_B);
        QVERIFY2(ui.shown<Curtain>() && !ui.shown("remark"), "a clicker's B is no choice");
        ui.press({Key_B, Key_A});
        COMPARE_HAS(ui.spoken("remark"), "another does better");
        ui.press(Key_B, ShiftModifier);
        QCOMPARE(ui.spoken("remark"), "Right! It drops half.");
        QVERIFY(!ui.shown<Curtain>());
    }

    void theClickerWaitsForAnAnswerBeforeStepsActItOut() {
        WindowDriver ui;
        const Lesson lesson =
            parseLesson(R"({"format": "guesswork-lesson", "version": 2, "scenes": [
            {"last_beat": 2, "question": {"kind": "guess"}}]})");
        ui.lessons.open(lesson, {});
        ui.settle();
        ui.press(Key_PageDown);
        COMPARE_HAS(ui.spoken("remark"), "Decide on your answer first.");
        QCOMPARE(ui.frame().beat(), 0);
        ui.press({Key_PageDown, Key_PageDown});
        QCOMPARE(ui.frame().beat(), 2);

        ui.lessons.show(0);
        ui.settle();
        ui.enter("lessonAnswer", "30");
        ui.press(Key_PageDown);
        QCOMPARE(ui.frame().beat(), 1);
    }

    void aLessonsFilesAreNamedAfterIt() {
        WindowDriver ui;
        Lesson lesson{{}, {sceneOf({1, 7})}};
        lesson.title[{}] = "../7B: why 1/2?";
        ui.lessons.open(lesson, {});
        ui.settle();
        ui.command("export", {"The lesson as slides"});
        QCOMPARE(QFileInfo(ui.find<QFileDialog>().selectedFiles().value(0)).baseName(),
                 "7B why 1 2-slides");
    }

    void aGameIsPlayedToPar() {
        WindowDriver ui;
        openSampleAt(ui, 4);
        QCOMPARE(ui.spoken("remark"), "Goal: at most 3");
        for (const char* guess : {"1", "2", "3", "4", "5", "6", "7"})
            if (!ui.line().isOver())
                ui.enter("entry", guess);
        COMPARE_HAS(ui.spoken("remark"),
                    "the goal is 3. Your weakest guess was 1: it could leave 6 of the 7.");
        openSampleAt(ui, 4);
        for (int turn = 0; turn < 3; ++turn)
            ui.enter("entry", QString::number(ui.line().position()->span().midpoint()));
        QCOMPARE(ui.spoken("remark"), "Right!");
    }

    void aSceneComesBackAsTheClassLeftIt() {
        WindowDriver ui;
        Scene played = sceneOf({1, 100}, 71);
        played.play.guesser = Guesser::Student;
        played.view.repeats = {.games = 30, .perSecond = 0};
        played.teaching.runRepeats = true;
        ui.lessons.open({{}, {played, sceneOf({1, 3}), sceneOf({1, 5})}}, {});
        ui.settle();
        for (const char* guess : {"30", "80"})
            ui.enter("entry", guess);
        ui.press({Key_PageDown, Key_PageDown});
        waitUntil([&] { return ui.played().games == 30; });
        ui.press({Key_PageDown, Key_PageDown});
        QCOMPARE(ui.lessons.index(), 2U);
        ui.press({Key_PageUp, Key_PageUp});
        QCOMPARE(ui.guesses(), (std::vector<Value>{30, 80}));
        QCOMPARE(ui.played().games, 30);
        ui.press(Key_PageUp);
        QVERIFY(ui.played().games == 0 && ui.guesses().size() == 2);
    }

    void pageUpLeavesTheClassItsTree() {
        WindowDriver ui;
        ui.lessons.open(readLesson(shippedLessons().at(1)), {});
        ui.lessons.show(7);
        ui.room.conductor.pick(5);
        ui.settle();
        const TreeEdits tree = ui.scene().play.ownTree;
        QVERIFY(!tree.empty());
        while (ui.lessons.index() == 7)
            ui.press(Key_PageUp);
        while (ui.lessons.index() == 6)
            ui.press(Key_PageDown);
        QVERIFY(ui.scene().play.ownTree == tree);
    }

    void eachPageKeepsItsRepeatedGames() {
        WindowDriver ui;
        const auto turnTo = [&](Page page) {
            ui.store.edit([page](Scene& scene) { changePage(scene, page); });
            ui.settle();
        };
        const auto run = [&](Count games) {
            ui.store.edit([games](Scene& scene) { scene.view.repeats = {games, 0}; });
            ui.room.repeats.start();
            waitUntil([&] { return !ui.room.repeats.isRunning(); });
        };
        run(40);
        turnTo(Page::Compare);
        QCOMPARE(ui.played().games, 0);
        run(25);
        turnTo(Page::Play);
        QCOMPARE(ui.played().games, 40);
        turnTo(Page::Compare);
        QCOMPARE(ui.played().games, 25);
        ui.enter("to", "8");
        turnTo(Page::Play);
        QCOMPARE(ui.played().games, 0);
    }

    void aWorkingThatWaitsIsSteppedAfterTheReveal() {
        WindowDriver ui;
        ui.lessons.open(readLesson(shippedLessons().at(12)), {});
        ui.lessons.show(5);
        ui.settle();
        QVERIFY(!ui.shown("merges"));
        ui.press(Key_PageDown);
        QVERIFY(ui.lessons.isRevealed() && ui.frame().workingShown() == 2);
        ui.press({Key_PageDown, Key_PageDown, Key_PageUp});
        QVERIFY(ui.lessons.isRevealed() && ui.frame().workingShown() == 3);
        ui.press({Key_PageUp, Key_PageUp});
        QVERIFY(!ui.shown("merges"));
    }

    void anAnswerThatIsOnlyWrittenIsHeldBackToo() {
        WindowDriver ui;
        ui.press({Key_Space, Key_Space});
        ui.press(Key_D, ControlModifier);
        WindowDriver::typeOver(ui.find("sceneReveal"), "Fifty.");
        ui.settle();
        QVERIFY(!ui.shown("tree") && ui.sentence().isEmpty() &&
                !ui.summary("board").contains("left"));
        ui.choose("questionKind", "A whole game, with a goal");
        COMPARE_HAS(ui.summary("board"), "left");
    }

    void theClickerStopsWhereTheClassActs() {
        WindowDriver ui;
        for (const std::size_t scene : {4U, 6U}) {
            openSampleAt(ui, scene);
            ui.press(Key_PageDown);
            QVERIFY(ui.lessons.index() == scene && !ui.lessons.isRevealed());
            COMPARE_HAS(ui.spoken("remark"), "the class's turn");
        }
        openSampleAt(ui, 4);
        ui.press({Key_PageDown, Key_PageDown});
        QCOMPARE(ui.spoken("reveal"), "Goal: at most 3");
    }

    void theClassAlsoGetsItsTurnInTheLastScene() {
        WindowDriver ui;
        Scene scene = sceneOf({1, 7});
        scene.play.guesser = Guesser::Student;
        ui.lessons.open({{}, {scene}}, {});
        ui.settle();
        ui.press(Key_PageDown);
        COMPARE_HAS(ui.spoken("remark"), "the class's turn");
        for (int presses = 0; presses < 3; ++presses) {
            ui.press(Key_PageDown);
            QCOMPARE(ui.spoken("remark"), "That is the end of the lesson.");
        }
    }

    void aKeyThatWaitsOutlivesItsLesson() {
        WindowDriver ui;
        Scene scene = sceneOf({1, 7});
        scene.teaching.lastBeat = finalBeat;
        ui.lessons.open({{}, {scene}}, {});
        QVERIFY(ui.store.isThinking());
        ui.lessons.forward();
        ui.lessons.open({}, {});
        ui.settle();
        QCOMPARE(ui.frame().beat(), 0);
    }

    void theLastSceneOffersTheNextLesson() {
        WindowDriver ui;
        ui.command("lessons", {"School", "1. "});
        LessonPlayer& player = ui.lessons;
        const Lesson second = readLesson(shippedLessons().at(1));
        player.show(player.lesson().scenes.size() - 1);
        for (int presses = 0; presses < 50 && !(ui.shown("remark") && player.isAtEnd()); ++presses)
            ui.press(Key_PageDown);
        QCOMPARE(ui.spoken("nextLesson"), "Next lesson: " + second.title["en"]);
        COMPARE_HAS(ui.spoken("remark"), "next lesson");
        ui.press(Key_PageDown);
        QVERIFY(player.lesson() == second);
    }

    void theTeachersNotesAreOnlyInTheirWindow() {
        WindowDriver ui;
        openSampleAt(ui, 0);
        ui.press(Key_F8);
        auto& page = ui.find<QTextBrowser>("teacherNotes");
        QVERIFY(page.window() != &ui.window);
        COMPARE_HAS(page.toPlainText(), "Wait for <i>quiet</i>.");
        COMPARE_HAS(page.toPlainText(), "25 minutes");
        for (const QWidget* part : ui.window.content().findChildren<QWidget*>())
            QVERIFY(!part->accessibleName().contains("quiet"));
        WindowDriver::activate(*page.window());
        QTest::keyClick(page.window()->windowHandle(), Key_PageDown);
        ui.settle();
        COMPARE_HAS(page.toPlainText(), "Answer: 5");
        QVERIFY(!ui.shown("reveal"));
    }

    void aLongNoteIsNeverCutOff() {
        WindowDriver ui;
        for (const int sentences : {1, 20, 300}) {
            Scene scene = sceneOf({1, 100});
            scene.teaching.note[{}] = QString("Halve what is left. ").repeated(sentences);
            ui.lessons.open({{}, {scene}}, {});
            ui.settle();
            const auto& note = ui.find<SentenceView>("note");
            QVERIFY(note.heightNeeded(scene.teaching.note[{}], note.width(), 1) <= note.height());
            QCOMPARE(ui.find<Passage>().verticalScrollBar()->isVisible(), sentences == 300);
            QVERIFY(ui.window.content().grid().height() > ui.window.height() / 3);
        }
    }

    void aTeacherWritesAQuestion() {
        WindowDriver ui;
        ui.press(Key_D, ControlModifier);
        ui.choose("questionKind", "A number: the worst case");
        QCOMPARE(ui.find<QLabel>("questionStatus").text(), "The right answer: 7");
        QVERIFY(!shows(ui.scene(), Figure::Bits) && ui.shown("lessonAnswer"));
        QVERIFY(!ui.shown("rule"));
        ui.choose("questionKind", "A whole game, with a goal");
        QVERIFY(ui.scene().play.guesser == Guesser::Student && ui.shown("entry"));
        QCOMPARE(ui.spoken("remark"), "Goal: at most 7");

        ui.choose("questionKind", "A choice");
        WindowDriver::typeOver(ui.find("choiceTextC"), "Perhaps");
        ui.clickAt(ui.find("choiceRightA"), {6, ui.find("choiceRightA").height() / 2.0});
        COMPARE_HAS(ui.find<QLabel>("questionStatus").text(), "Not kept yet");
        ui.clickAt(ui.find("choiceRightC"), {6, ui.find("choiceRightC").height() / 2.0});
        QCOMPARE(ui.find<QLabel>("questionStatus").text(), "The right answer: C");
        ui.clickAt(ui.find("choiceRightB"), {6, ui.find("choiceRightB").height() / 2.0});
        QCOMPARE(ui.find<QLabel>("questionStatus").text(), "The right answer: B");
        ui.click("addTextScene");
        const Lesson& lesson = ui.lessons.lesson();
        QVERIFY(isTextAlone(lesson.scenes.at(1)) && parseLesson(lessonJson(lesson)) == lesson);
    }

    void aGameToParNeedsTheComputerToAnswer() {
        Scene scene = sceneOf({1, 7});
        scene.play.responder = Responder::Class;
        WindowDriver ui(scene);
        ui.press(Key_D, ControlModifier);
        ui.choose("questionKind", "A whole game, with a goal");
        COMPARE_HAS(ui.notice(), "the computer to answer");
        QVERIFY(!ui.lessons.scene().teaching.quiz && ui.scene().play.guesser == Guesser::Ai);
    }

    void theBeginnersLevelIsKeptOutsideLessons() {
        WindowDriver ui;
        ui.command("view", {"Beginner"});
        QVERIFY(ui.scene().teaching.visibility.beginner && Settings::load().beginner);
        openSampleAt(ui, 3);
        QVERIFY(!ui.scene().teaching.visibility.beginner);
        ui.command("lessons", {"Close the lesson"});
        QVERIFY(ui.scene().teaching.visibility.beginner && !awaitsReveal(ui.scene()));
    }
};

QTEST_MAIN(TeachingTest)
#include "teaching_test.moc"
