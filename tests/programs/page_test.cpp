#include "../app/window_driver.h"

#include "lessons/file/lesson_file.h"
#include "programs/page/cases_panel.h"
#include "programs/page/class_panel.h"
#include "programs/page/code_panel.h"
#include "programs/page/gradebook_dialog.h"
#include "programs/page/programs_extension.h"
#include "programs/page/run_tree_panel.h"
#include "programs/runs/run_edits.h"
#include "stage/timeline.h"

#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace guesswork;
using enum Qt::Key;

namespace {

const QByteArray halving = R"(def search(items, target):
    low = 0
    high = len(items) - 1
    while low <= high:
        mid = (low + high) // 2
        if items[mid] == target:
            return mid
        elif items[mid] < target:
            low = mid + 1
        else:
            high = mid - 1
    return -1
)";
const QByteArray lowStays = QByteArray(halving).replace("mid + 1", "mid");

const QByteArray player = R"(low, high = 1, 20
while True:
    guess = (low + high) // 2
    if input(f"Is it {guess}? ") == "up":
        low = guess + 1
    else:
        high = guess - 1
)";

class Driver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    void rest() {
        // The frame that shows a result starts the job that traces it.
        do {
            waitUntil([this] { return !marking.isBusy(); });
            settle();
        } while (marking.isBusy());
    }
    void drop(const std::map<QString, QByteArray>& files) {
        QDir().mkdir("class");
        for (const auto& [name, code] : files) {
            QDir().mkpath(QFileInfo("class/" + name).path());
            writeFile("class/" + name, code);
        }
        dropFile(window, QDir().absoluteFilePath("class"));
        rest();
    }
    void mark(const std::map<QString, QByteArray>& files) {
        drop(files);
        click("run");
        rest();
    }
    QStringList leaves() {
        picture();
        return find<RunTreePanel>().leaves();
    }
    QString classList() const { return find("class").accessibleDescription(); }
    void clickGroup(const QString& title) {
        auto& list = find<ClassPanel>();
        clickAt(list, list.placeOfGroup(title).center());
        rest();
    }
    void restGradebook() {
        waitUntil([this] { return !find<GradebookDialog>().gradebook().isBusy(); });
    }
    QStringList row(int student) const {
        const QTreeWidgetItem* item = find<QTreeWidget>("students").topLevelItem(student);
        return {item->text(0), item->text(1), item->text(3)};
    }

    Marking& marking = window.host().find<ProgramsExtension>().marking();
};

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsMarkedOnlyWhenAskedAndNamedOnlyWhenAsked() {
        Driver ui;
        QVERIFY(!ui.shown("programsPage"));
        const QByteArray withName = "import math\n# Name: A. L.\nprint('By Anna Lee')\n" + halving;
        ui.drop({{"Anna Lee/a.py", withName}, {"Bo/b.py", "def f(\n"}, {"Cy/essay.docx", "PK"}});
        QVERIFY(ui.shown("programsPage") && !ui.shown("marks"));
        ui.press({Key_Space, Key_Return, Key_PageDown, Key_R});
        QVERIFY(!ui.marking.isBusy());
        COMPARE_HAS(ui.classList(), "2 are not run yet, 1 has no program");
        ui.click("run");
        ui.rest();
        COMPARE_HAS(ui.classList(), "1 is correct, 1 cannot be read, 1 has no program");

        ui.clickGroup("1 is correct");
        ui.lessonFiles.edits().addScene();
        const QString lesson = lessonJson(ui.lessons.lesson());
        COMPARE_HAS(lesson, "print('By ___ ___')");
        QVERIFY(!lesson.contains("anna", Qt::CaseInsensitive) && !lesson.contains("A. L."));
        ui.lessons.open({}, {});

        ui.clickGroup("1 has no program");
        COMPARE_HAS(ui.find("dialogue").accessibleDescription(), "*.docx");
        ui.clickGroup("1 cannot be read");
        QCOMPARE(ui.find<CodePanel>().litLine(), 1);
        ui.click("showNames");
        QVERIFY(ui.classList().startsWith("Bo,"));
        ui.find<ClassPanel>().setFocus();
        ui.press(Key_Up);
        QVERIFY(ui.classList().startsWith("Anna Lee,"));
        COMPARE_HAS(ui.marking.codeOnShow(), "# Name: A. L.");
        ui.clickGroup("1 is correct");
        QVERIFY(ui.classList().startsWith("Program "));
    }

    void theLettersDoNotFollowTheRegister() {
        HandIns handIns;
        for (int number = 0; number < 30; ++number)
            handIns.students.push_back({.name = QString::number(number)});
        const ClassList list(handIns);
        QVERIFY(std::ranges::is_sorted(list.entries(), {}, [](const ClassList::Entry& entry) {
            return std::pair(entry.letters.size(), entry.letters);
        }));
        QVERIFY(!std::ranges::is_sorted(list.entries(), {}, &ClassList::Entry::student));
    }

    void programsThatShareABugStandTogether() {
        Driver ui;
        ui.mark({{"a.py", lowStays},
                 {"b.py", QByteArray(lowStays).replace("low", "start")},
                 {"c.py", lowStays},
                 {"d.py", QByteArray(halving).replace("<=", "<")},
                 {"e.py", QByteArray(halving).replace("] < target", "] > target")},
                 {"f.py", QByteArray(halving).replace("len(items) - 1", "len(items)")}});
        COMPARE_HAS(ui.classList(), "1 keeps the wrong half, 1 stops one look early, "
                                    "3 never move low, 1 reads outside the list");
        ui.clickGroup("3 never move low");
        COMPARE_HAS(ui.find("code").accessibleDescription(), "Called as search(items, target)");
        QCOMPARE(ui.find<CodePanel>().litLine(), 9);
    }

    void theTeachersVerdictAndCommentAreKeptAndHandedBack() {
        Driver ui;
        ui.mark({{"王伟/a.py", "# mine\n" + lowStays}});
        ui.click("marks");
        ui.restGradebook();
        COMPARE_HAS(ui.row(0)[2], "ine 10");
        COMPARE_HAS(ui.find<QTextBrowser>().toPlainText(), "Line 10 leaves low at 0.");
        ui.choose("verdict", "Wrong");
        ui.find<QPlainTextEdit>("comment").setPlainText("=<b>Nearly</b>");
        ui.click("close");

        ui.mark({});
        ui.lessonFiles.edits().addScene();
        QVERIFY(!lessonJson(ui.lessons.lesson()).contains("Nearly"));
        ui.click("marks");
        QCOMPARE(ui.row(0).first(2), (QStringList{"王伟", "× Wrong ✎"}));
        ui.click("saveMarks");
        ui.nameFile("marks.csv");
        waitUntil([] { return QFile::exists("marks.csv"); });
        QVERIFY(readFile("marks.csv")
                    .startsWith("\xEF\xBB\xBF"
                                "file,verdict"));
        COMPARE_HAS(QString(readFile("marks.csv")), "王伟,wrong,");
        ui.command("saveFeedback", {"A web page"});
        auto& folders = ui.find<QFileDialog>();
        folders.setDirectory(QDir::currentPath());
        static_cast<QDialog&>(folders).accept();
        ui.restGradebook();
        QCOMPARE(ui.notice(), "Saved Feedback.");
        const QString page = readFile("Feedback/王伟.html");
        for (const char* part : {"=&lt;b&gt;Nearly", "# mine",
                                 "Cases passed: ", "class=\"fault\">            low = mid<"})
            COMPARE_HAS(page, part);
        ui.click("close");

        ui.lessons.open({}, {});
        ui.mark({{"王伟/a.py", halving}});
        ui.click("marks");
        QCOMPARE(ui.row(0)[1], "✓ Correct");
    }

    void anEditLeavesTheMarkingGoing() {
        Driver ui;
        ui.drop({{"a.py", lowStays}, {"b.py", lowStays}});
        ui.marking.runAll();
        ui.marking.edit(halving);
        ui.rest();
        COMPARE_HAS(ui.classList(), "2 never move low");
        QCOMPARE(ui.summary("code"), "Correct, as edited");
        ui.click("undoEdits");
        QCOMPARE(ui.summary("code"), "Endless");
    }

    void nothingRunsUnconfinedUntilTheTeacherAllowsIt() {
        Driver ui;
        ui.marking.runner().setFindConfinement(
            [](const Task&) { return Confinement{.whyNot = "No walls."}; });
        ui.mark({{"a.py", halving}});
        COMPARE_HAS(ui.find<QMessageBox>().text(), "No walls.");
        ui.press(Key_Return);
        ui.rest();
        QVERIFY(!ui.marking.list().isMarked());
        ui.click("run");
        ui.rest();
        ui.click(*ui.find<QMessageBox>().button(QMessageBox::Yes));
        ui.rest();
        QCOMPARE(ui.summary("code"), "Correct");
        COMPARE_HAS(ui.find<QLabel>("warning").text(), "unconfined");
        ui.mark({{"a.py", lowStays}});
        QCOMPARE(ui.summary("code"), "Endless");
    }

    void allDroppedFilesAreRead() {
        Driver ui;
        const QStringList paths{ui.folder.write("notes.docx", "PK"),
                                ui.folder.write("a.py", halving),
                                ui.folder.write("b.js", "function f(a, t) {}")};
        QVERIFY(ui.window.host().find<ProgramsExtension>().takeDrop(paths));
        ui.rest();
        COMPARE_HAS(ui.classList(), "2 are not run yet");
    }

    void aQuestionShowsTheCodeAndNotTheVerdict() {
        Driver ui;
        ui.mark({{"a.py", lowStays}, {"b.py", lowStays}});
        ui.store.edit([](Scene& scene) {
            scene.teaching.reveal[{}] = "It never ends.";
            scene.teaching.waiting = Waiting{{ProgramPanelId::Code}};
        });
        ui.rest();
        QVERIFY(ui.shown("code") && ui.shown("looks"));
        QVERIFY(!ui.shown("class") && !ui.shown("runTree") && !ui.shown("cases"));
        QCOMPARE(ui.summary("code"), "");
        QCOMPARE(ui.sentence(), "It looks at 60, at index 5.");
        QCOMPARE(ui.find<CodePanel>().litLine(), 6);
    }

    void aRunIsSteppedByLookAndByLine() {
        Driver ui;
        ui.mark({{"a.py", lowStays}});
        auto& code = ui.find<CodePanel>();
        QCOMPARE(
            ui.sentence(),
            "Line 9 leaves low at 5. Nothing has changed since the last round, so it will never end.");
        QCOMPARE(code.notes(),
                 (std::map<int, QString>{
                     {4, "5 <= 6"}, {5, "5"}, {6, "60 == 70"}, {8, "60 < 70"}, {9, "5 → 5"}}));
        QCOMPARE(ui.leaves(), (QStringList{"✓ 5", "∞ 15", "∞ 25–35", "∞ 45", "∞ 55", "∞ 65–75"}));
        QCOMPARE(ui.find("runTree").accessibleDescription(),
                 "Right on 6 of 15. It never looks at 30, 70.");
        ui.press({Key_Home, Key_Space});
        QCOMPARE(ui.sentence(), "It looks at 40, at index 3.");
        ui.press(Key_PageDown);
        QCOMPARE(ui.sentence(), "70 is more than 40. Line 9 moves low from 0 to 3.");
        ui.click("byLine");
        QCOMPARE(code.litLine(), 9);
        ui.press(Key_Left);
        QCOMPARE(code.litLine(), 8);
        auto& timeline = ui.find<Timeline>();
        ui.clickAt(timeline, {timeline.xOf(3), 5});
        QCOMPARE(ui.sentence(), "Line 4 tests 0 <= 6.");

        auto& map = ui.find<CasesPanel>();
        QCOMPARE(map.summary(), "first failure: length 1, target 15");
        ui.clickAt(map, map.placeOf({3, 10}).center());
        ui.rest();
        QCOMPARE(ui.sentence(), "Right: it finds 10, at index 0, after 2 looks.");
        ui.click("nextFailure");
        ui.rest();
        QCOMPARE(ui.summary("looks"), "looking for 15");
        ui.enter("target", "12");
        QCOMPARE(ui.notice(), "The targets are 5, 10, 15 and so on, up to 35.");
    }

    void anEditHealsTheTreeAndLeavesFileAndMarkAlone() {
        Driver ui;
        ui.mark({{"a.py", lowStays}});
        auto& code = ui.find<CodePanel>();
        ui.clickAt(code, code.placeOf(9).center());
        ui.enter("codeLine", "            low = mid + 1");
        ui.rest();
        QCOMPARE(code.summary(), "Correct, as edited");
        QCOMPARE(ui.leaves(),
                 (QStringList{"✓ 5", "✓ 15", "✓ 25", "✓ 35", "✓ 45", "✓ 55", "✓ 65", "✓ 75"}));
        QCOMPARE(readFile("class/a.py"), lowStays);
        QCOMPARE(ui.marking.list().marks().at(0).verdict(), Verdict::Endless);
        ui.click("undoEdits");
        QCOMPARE(code.summary(), "Endless");
    }

    void aRightSearchStandsBesideTheBestAndRaces() {
        Driver ui;
        ui.mark({{"a.py",
                  "def search(items, target):\n    for at, item in enumerate(items):\n"
                  "        if item >= target:\n            return at if item == target else -1\n"
                  "    return -1\n"}});
        ui.click("beside");
        waitUntil([&] { return ui.leaves(), ui.find<RunTreePanel>().leavesBeside().size() == 8; });
        ui.click("race");
        QVERIFY(ui.frame().comparing());
        ui.store.edit([](Scene& scene) { scene.play.secret = 13; });
        ui.press(Key_End);
        QCOMPARE(ui.frame().lines->at(0).score(), 7);
        QCOMPARE(ui.frame().lines->at(1).score(), 3);
        const Scene saved = parseLesson(lessonJson({{}, {ui.scene()}})).scenes.front();
        QCOMPARE(saved.play.rivals.front(), "program");
        ui.click("programsPage");
        QVERIFY(ui.shown("runTree"));
    }

    void theFormTeachesItAConsoleProgramsWords() {
        Driver ui;
        ui.drop({{"a.py", player}});
        ui.click("task");
        ui.choose("taskKind", "2");
        Driver::typeOver(ui.find("maxOption"), "20");
        Driver::typeOver(ui.find("wordsOption"), "down,up");
        ui.click("tryOne");
        COMPARE_HAS(ui.notice(), "three different words");
        QVERIFY(!ui.notice().contains("--"));
        Driver::typeOver(ui.find("wordsOption"), "down,yes,up");
        ui.click("tryOne");
        ui.rest();
        COMPARE_HAS(ui.find<QPlainTextEdit>("trial").toPlainText(), "Is it 10?\n    ← down");
        ui.click("keepTask");
        ui.enter("target", "15");
        ui.rest();
        ui.press({Key_Space, Key_Space});
        QCOMPARE(ui.sentence(), "The answer is “higher”. Line 5 moves low from 1 to 11.");
        ui.click("race");
        ui.store.edit([](Scene& scene) { scene.play.secret = 15; });
        ui.press(Key_End);
        QCOMPARE(ui.frame().lines->at(0).score(), 2);
        ui.enter("to", "21");
        COMPARE_HAS(ui.notice(), "not run on that game");
    }

    void pastedCodeRunsAndCanBeCancelled() {
        Driver ui;
        ui.command("marking", {"Paste"});
        ui.find<QPlainTextEdit>("codeText")
            .setPlainText(
                "import threading\ndef search(items, target):\n    threading.Event().wait()\n");
        ui.click("runCode");
        QCOMPARE(ui.sentence(), "Running…");
        ui.click("cancel");
        QVERIFY(!ui.marking.isRunning() && !ui.marking.list().isMarked() && ui.shown("run"));
    }

    void aMissingPythonIsSaidAndCanBeNamed() {
        Driver ui(sceneOf({1, 100}), {.motion = false, .python = "/no/such/python"});
        ui.mark({{"a.py", halving}});
        COMPARE_HAS(ui.notice() + ui.sentence(), "/no/such/python");
        ui.click("task");
        Driver::typeOver(ui.find("pythonOption"), "python3");
        ui.click("runAll");
        ui.rest();
        QCOMPARE(ui.summary("code"), "Correct");
        QCOMPARE(Settings::load().python, "python3");
    }

    void theGameWaitsBehindThePage() {
        Driver ui(sceneOf({1, 100}, 68));
        ui.press({Key_Space, Key_Space});
        ui.mark({{"a.py", halving}});
        ui.click("playPage");
        QCOMPARE(ui.guesses(), std::vector<Value>{50});
    }
};

QTEST_MAIN(PageTest)
#include "page_test.moc"
