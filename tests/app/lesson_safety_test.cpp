#include <QTest>

#include "../cli/size_limit.h"
#include "window_driver.h"

#include "lessons/file/lesson_file.h"
#include "lessons/questions/quiz_round.h"
#include "model/scene_edits.h"

#include <QDirIterator>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabWidget>

#include <random>

using namespace guesswork;
using namespace Qt;

namespace {

Lesson lessonOf(const QString& note) {
    Scene scene = sceneOf({1, 7});
    scene.teaching.note = {{"", note}};
    return {.scenes = {scene}};
}

QString noteIn(const Lesson& lesson) {
    return lesson.scenes.at(0).teaching.note.value({});
}

QStringList recoveryCopies(const Sandbox& folder) {
    QStringList paths;
    for (QDirIterator files(folder.path({}), {"*.guesswork"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        if (const QString path = files.next(); path.contains("/recovery/"))
            paths << path;
    return paths;
}

class Teacher : public WindowDriver {
public:
    QString open(const Lesson& opened) {
        QString path = folder.write("a.guesswork", lessonJson(opened));
        dropFile(window, path);
        settle();
        press(Key_E, ControlModifier);
        return path;
    }
    void reply(QMessageBox::StandardButton button) { click(*find<QMessageBox>().button(button)); }
    QString question() const { return find<QMessageBox>().text(); }
    /// Another window edits the file, and ends without closing.
    void abandon(const QString& path, const QString& note) {
        MainWindow other(sceneOf({1, 3}), language, {}, allFeatures());
        auto& theirs = other.host().find<LessonsExtension>();
        theirs.files().open(path);
        waitUntil([&] { return theirs.player().isOpen(); });
        theirs.files().edits().rewriteScene(lessonOf(note).scenes.front());
    }
    void start() {
        window.host().find<LessonsExtension>().files().offerRecovery();
        settle();
    }
};

} // namespace

class LessonSafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedSaveIsSeenInTheEditor() {
        Teacher ui;
        const QString path = ui.open(lessonOf("old"));
        Teacher::typeOver(ui.find("sceneNote"), "new");
        {
            const SizeLimit limit(20);
            ui.click("saveLesson");
        }
        COMPARE_HAS(ui.notice(), "(File too large)");
        QCOMPARE(noteIn(readLesson(path)), "old");
        QVERIFY(ui.window.isWindowModified());
    }

    void settingsThatCannotBeKeptAreToldAndStayWhole() {
        Teacher ui;
        ui.command("view", {"Dark"});
        const QByteArray before = readFile(QSettings().fileName());
        {
            const SizeLimit limit(20);
            ui.press(Key_Plus, ControlModifier);
        }
        COMPARE_HAS(ui.notice(), "The settings cannot be kept");
        COMPARE_HAS(ui.notice(), "(File too large)");
        QCOMPARE(readFile(QSettings().fileName()), before);
    }

    void aDottedNameGetsItsEndingBeforeTheQuestion() {
        Teacher ui;
        const QString path = ui.folder.write("week 1.2.guesswork", "old");
        ui.press(Key_S, ControlModifier);
        ui.nameFile(ui.folder.path("week 1.2"));
        COMPARE_HAS(ui.question(), "“week 1.2.guesswork” already exists");
        ui.reply(QMessageBox::No);
        QCOMPARE(readFile(path), "old");
        ui.nameFile(ui.folder.path("week 1.2"));
        ui.reply(QMessageBox::Yes);
        QCOMPARE(readLesson(path).scenes.size(), 1U);
        ui.press(Key_O, ControlModifier);
        QCOMPARE(ui.find<QFileDialog>().nameFilters().back(), "All files (*)");
    }

    void aCancelledSaveLeavesNoLesson() {
        Teacher ui;
        ui.press(Key_S, ControlModifier);
        ui.find<QFileDialog>().reject();
        ui.settle();
        QVERIFY(!ui.lessons.isOpen());
    }

    void anothersChangeIsNeverOverwrittenInSilence() {
        Teacher ui;
        const QString path = ui.open(lessonOf("old"));
        for (const char* note : {"first", "mine"}) {
            Teacher::typeOver(ui.find("sceneNote"), note);
            ui.click("saveLesson");
            QCOMPARE(noteIn(readLesson(path)), note);
        }
        writeLesson(lessonOf("hers"), path);
        ui.click("saveLesson");
        COMPARE_HAS(ui.question(), "has changed “a.guesswork”");
        ui.reply(QMessageBox::Cancel);
        QCOMPARE(noteIn(readLesson(path)), "hers");
        ui.click("saveLesson");
        ui.reply(QMessageBox::Discard);
        QCOMPARE(noteIn(readLesson(path)), "mine");
    }

    void aCopyIsKeptDuringUnbrokenTypingAndGoesOnSaving() {
        Teacher ui;
        ui.open(lessonOf(""));
        waitUntil([&] {
            QTest::keyClick(&ui.find("sceneNote"), 'a');
            return !recoveryCopies(ui.folder).isEmpty();
        });
        QVERIFY(noteIn(readLesson(recoveryCopies(ui.folder).front())).startsWith('a'));
        QVERIFY2(RecoveryCopy::takeAbandoned().empty(), "its window is alive");
        ui.click("saveLesson");
        QCOMPARE(recoveryCopies(ui.folder), QStringList());
    }

    void abandonedWorkIsOfferedUntilItIsSavedOrDiscarded() {
        Teacher ui;
        const QString path = ui.folder.write("monday.guesswork", lessonJson(lessonOf("old")));
        ui.abandon(path, "lost");
        ui.start();
        COMPARE_HAS(ui.question(), "monday\n1 scene, last changed");
        ui.reply(QMessageBox::Cancel);
        ui.start();
        ui.reply(QMessageBox::Open);
        QCOMPARE(ui.spoken("note"), "lost");
        QVERIFY(ui.window.isWindowModified());
        QCOMPARE(recoveryCopies(ui.folder).size(), 1);
        ui.press(Key_S, ControlModifier);
        QCOMPARE(noteIn(readLesson(path)), "lost");
        QCOMPARE(recoveryCopies(ui.folder), QStringList());

        ui.abandon(path, "unwanted");
        ui.start();
        ui.reply(QMessageBox::Discard);
        QCOMPARE(recoveryCopies(ui.folder), QStringList());

        ui.lessonFiles.edits().setPlan({{{"", "Unwanted"}}, {}});
        waitUntil([&] { return !recoveryCopies(ui.folder).isEmpty(); });
        ui.press(Key_Q, ControlModifier);
        ui.reply(QMessageBox::Discard);
        QCOMPARE(recoveryCopies(ui.folder), QStringList());
    }

    void anUnreadableCopyIsReportedOnceAndKept() {
        Teacher ui;
        ui.abandon(ui.folder.write("monday.guesswork", lessonJson(lessonOf("old"))), "lost");
        const QByteArray damaged = readFile(recoveryCopies(ui.folder).front()).chopped(9);
        writeFile(recoveryCopies(ui.folder).front(), damaged);
        ui.start();
        QCOMPARE(recoveryCopies(ui.folder).size(), 1);
        const QString kept = recoveryCopies(ui.folder).front();
        COMPARE_HAS(ui.notice(), "Its copy is kept as “" + kept + "”. The file is damaged");
        QCOMPARE(readFile(kept), damaged);
        QVERIFY(RecoveryCopy::takeAbandoned().empty());
    }

    void aTextThatIsClearedKeepsItsTranslations() {
        Teacher ui;
        Lesson lesson = lessonOf("");
        const LocalText both{{"en", "Why?"}, {"zh_CN", "为什么？"}};
        Teaching& teaching = lesson.scenes.front().teaching;
        lesson.title = teaching.note = teaching.reveal = teaching.teacherNotes = both;
        teaching.quiz = {.kind = Quiz::Kind::Choice};
        teaching.quiz->choices.assign(3, {.text = both, .why = both, .right = true});
        const QString path = ui.open(lesson);
        const auto retype = [&](const char* name) {
            Teacher::typeOver(ui.find(name), "");
            QTest::keyClick(&ui.find(name), Key_Delete);
            ui.settle();
            QVERIFY(ui.spoken("note") != both["zh_CN"]);
            Teacher::typeOver(ui.find(name), "Why?");
        };
        for (const char* name : {"sceneNote", "sceneReveal", "sceneTeacherNotes", "choiceTextC"})
            retype(name);
        ui.find<QTabWidget>().setCurrentIndex(2);
        retype("lessonTitle");
        ui.click("saveLesson");
        QVERIFY(readLesson(path) == lesson);
    }

    void theSelectedSceneTakesTheScreensSetup() {
        Teacher ui;
        Lesson lesson{.scenes = {sceneOf({1, 7}), sceneOf({1, 3})}};
        lesson.scenes[0].teaching.quiz = {.quantity = Quantity::Worst};
        ui.open(lesson);
        const auto highs = [&] {
            QList<Value> all;
            for (const Scene& scene : ui.lessons.lesson().scenes)
                all << scene.play.setup.range.high;
            return all;
        };
        ui.press({Key_Escape, Key_PageDown, Key_Space});
        QVERIFY2(!ui.window.isWindowModified(), "a scene can be tried out");
        ui.enter("to", "100");
        QCOMPARE(ui.lessons.round().key()->rightAnswer(), "7");
        ui.find<QListWidget>("scenes").setCurrentRow(1);
        ui.settle();
        QCOMPARE(highs(), QList<Value>({100, 3}));
        ui.press(Key_Z, ControlModifier);
        QVERIFY(ui.lessons.lesson() == lesson && ui.frame().setup().range.high == 7);
        ui.press(Key_Y, ControlModifier);
        QCOMPARE(highs(), QList<Value>({100, 3}));

        ui.click("saveLesson");
        ui.click("addScene");
        ui.enter("to", "50");
        QCOMPARE(highs(), QList<Value>({100, 50, 3}));
        ui.click("close");
        ui.enter("to", "20");
        QCOMPARE(highs(), QList<Value>({100, 50, 3}));
    }

    void aScreenThatWouldBreakTheQuestionIsNotTaken() {
        Teacher ui;
        Lesson lesson = lessonOf("Next?");
        lesson.scenes[0].teaching.quiz = {.kind = Quiz::Kind::Guess};
        ui.open(lesson);
        ui.store.edit([](Scene& scene) { changePage(scene, Page::Compare); });
        ui.settle();
        COMPARE_HAS(ui.notice(), "its question cannot be asked");
        QVERIFY(ui.lessons.lesson() == lesson);
    }

    void lookingThroughTheCourseInTheEditorChangesNothing() {
        Classroom room(sceneOf({1, 3}));
        LessonPlayer lessons(room);
        LessonEdits edits(room, lessons);
        edits.setFollowsScreen(true);
        for (const QString& path : shippedLessons()) {
            lessons.open(readLesson(path), {});
            for (std::size_t next = 1; next <= lessons.lesson().scenes.size(); ++next) {
                waitUntil([&] { return !room.store.isThinking(); });
                edits.select(next);
            }
            QVERIFY2(!lessons.hasUnsavedWork(), qPrintable(path));
        }
    }

    void everyEditIsUndoneAndRedone() {
        Classroom room(sceneOf({1, 3}));
        LessonPlayer lessons(room);
        LessonEdits edits(room, lessons);
        lessons.open(lessonOf("start"), {});
        std::vector states{lessons.lesson()};
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const LocalText text{{"", QString::number(round)}};
            const auto write = [&](LocalText Teaching::*field) {
                Scene scene = room.store.scene();
                scene.teaching.*field = text;
                edits.rewriteScene(scene);
            };
            const std::function<void()> actions[] = {[&] { edits.addScene(); },
                                                     [&] { edits.removeScene(); },
                                                     [&] { edits.duplicateScene(); },
                                                     [&] { edits.addTextScene(); },
                                                     [&] { edits.moveScene(random() % 4); },
                                                     [&] {
                                                         edits.setPlan({text, {}});
                                                     },
                                                     [&] { write(&Teaching::note); },
                                                     [&] { write(&Teaching::reveal); },
                                                     [&] { edits.select(random() % 4); }};
            actions[random() % std::size(actions)]();
            states.resize(static_cast<std::size_t>(room.history.count()) + 1);
            states.back() = lessons.lesson();
        }
        QVERIFY(states.size() > 100);
        for (const int step : {-1, 1}) {
            while (step < 0 ? room.history.canUndo() : room.history.canRedo()) {
                room.history.setIndex(room.history.index() + step);
                QVERIFY(lessons.lesson() == states[static_cast<std::size_t>(room.history.index())]);
                QVERIFY(!lessons.isOpen() || lessons.index() < lessons.lesson().scenes.size());
                QCOMPARE(lessons.hasUnsavedWork(), lessons.isOpen() && room.history.canUndo());
            }
        }
    }

    void deletingAllAndSavingOverTheFileIsUndone() {
        Teacher ui;
        const QString path = ui.open(lessonOf("precious"));
        ui.click("deleteScene");
        ui.click("addScene");
        ui.click("saveLesson");
        QCOMPARE(noteIn(readLesson(path)), "");
        ui.press(Key_Z, ControlModifier);
        ui.click("undoEdit");
        QVERIFY(ui.window.isWindowModified());
        ui.click("saveLesson");
        QVERIFY(readLesson(path) == lessonOf("precious"));
    }

    void typingFollowsANewSceneAndIsUndoneInRuns() {
        Teacher ui;
        ui.press(Key_D, ControlModifier);
        auto& note = ui.find<QPlainTextEdit>("sceneNote");
        QCOMPARE(ui.window.focusWidget(), &note);
        Teacher::typeOver(note, "first");
        Teacher::typeOver(note, "second");
        for (const auto& [key, text] :
             {std::pair{Key_Z, "first"}, {Key_Z, ""}, {Key_Y, "first"}, {Key_Y, "second"}}) {
            ui.press(key, ControlModifier);
            QCOMPARE(note.toPlainText(), text);
        }
    }

    void aHeldKeyAddsOneScene() {
        Teacher ui;
        for (int repeat = 0; repeat < 3; ++repeat)
            ui.press(Key_D, ControlModifier);
        QCOMPARE(ui.lessons.lesson().scenes.size(), 1U);
        ui.press(Key_PageDown);
        ui.press(Key_D, ControlModifier);
        QCOMPARE(ui.lessons.lesson().scenes.size(), 2U);
    }

    void theEditorStopsAtTheMostScenes() {
        Teacher ui;
        ui.open({.scenes = std::vector(mostScenes - 1, sceneOf({1, 3}))});
        ui.click("addScene");
        ui.click("addScene");
        QCOMPARE(std::ssize(ui.lessons.lesson().scenes), mostScenes);
        COMPARE_HAS(ui.notice(), "at most 1,000 scenes");
    }

    void theEditorFitsASmallScreenAtTheLargestText() {
        WindowDriver ui(sceneOf({1, 100}), {.textScale = Settings::mostScale, .motion = false});
        ui.window.resize(1024, 768);
        for (const QString& code : Language::codes()) {
            ui.window.setLanguage(code);
            ui.settle();
            ui.press(Key_D, ControlModifier);
            for (const char* name : {"addScene", "deleteScene", "saveLesson", "close", "sceneNote"})
                QVERIFY2(ui.window.rect().contains(QRect(WindowDriver::inWindow(ui.find(name), {}),
                                                         ui.find(name).size())),
                         name);
        }
    }
};

QTEST_MAIN(LessonSafetyTest)
#include "lesson_safety_test.moc"
