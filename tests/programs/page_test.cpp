#include "../app/window_driver.h"

#include "lessons/file/lesson_file.h"
#include "programs/page/cases_panel.h"
#include "programs/page/class_panel.h"
#include "programs/page/code_panel.h"
#include "programs/page/programs_extension.h"
#include "programs/page/run_tree_panel.h"
#include "programs/runs/run_edits.h"
#include "stage/timeline.h"

#include <QPlainTextEdit>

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
        waitUntil([this] { return !marking.isBusy(); });
        settle();
    }
    void drop(const std::map<QString, QByteArray>& files) {
        QDir().mkdir("class");
        for (const auto& [name, code] : files)
            writeFile("class/" + name, code);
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

    Marking& marking = window.host().find<ProgramsExtension>().marking();
};

} // namespace

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void aClassIsMarkedOnlyWhenAskedAndNamedOnlyWhenAsked() {
        Driver ui;
        QVERIFY(!ui.shown("programsPage"));
        ui.drop({{"anna.py", "# Anna Lee\n" + halving}, {"bo.py", "def f(\n"}, {"cy.py", halving}});
        QVERIFY(ui.shown("programsPage") && !ui.shown("saveMarks"));
        ui.press({Key_Space, Key_Return, Key_PageDown, Key_R});
        QVERIFY(!ui.marking.isBusy());
        QCOMPARE(ui.classList(), "Program A, Not run · 3");
        ui.click("run");
        ui.rest();
        QCOMPARE(ui.classList(), "Program A, Correct · 2, Unreadable · 1");

        ui.lessonFiles.edits().addScene();
        const QString lesson = lessonJson(ui.lessons.lesson());
        QVERIFY(lesson.contains("def search") && !lesson.contains("anna", Qt::CaseInsensitive));
        ui.lessons.open({}, {});

        auto& list = ui.find<ClassPanel>();
        ui.clickAt(list, list.placeOf(1).center());
        COMPARE_HAS(ui.sentence(), "Python cannot read it");
        QCOMPARE(ui.find<CodePanel>().litLine(), 1);
        ui.click("showNames");
        COMPARE_HAS(ui.classList(), "bo.py");
        list.setFocus();
        ui.press(Key_Up);
        COMPARE_HAS(ui.classList(), "cy.py");

        ui.click("saveMarks");
        ui.nameFile("marks");
        const QString sheet = readFile("marks.csv").mid(3);
        QVERIFY(readFile("marks.csv")
                    .startsWith("\xEF\xBB\xBF"
                                "file,verdict"));
        COMPARE_HAS(sheet, "bo.py,unreadable");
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
        COMPARE_HAS(QString(ui.marking.marks()), "a.py,endless");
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
        ui.choose("taskKind", "1");
        Driver::typeOver(ui.find("maxOption"), "20");
        Driver::typeOver(ui.find("wordsOption"), "down,up");
        ui.click("tryOne");
        COMPARE_HAS(ui.notice(), "three different words");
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
        ui.command("lessons", {"Students", "Paste"});
        ui.find<QPlainTextEdit>("codeText")
            .setPlainText(
                "import threading\ndef search(items, target):\n    threading.Event().wait()\n");
        ui.click("runCode");
        QCOMPARE(ui.sentence(), "Running…");
        ui.click("cancel");
        QVERIFY(!ui.marking.isRunning() && !ui.marking.isMarked() && ui.shown("run"));
    }

    void aMissingPythonIsSaidAndCanBeNamed() {
        Driver ui(sceneOf({1, 100}), {.motion = false, .python = "/no/such/python"});
        ui.drop({{"a.py", halving}});
        COMPARE_HAS(ui.find<QLabel>("warning").text(), "/no/such/python");
        ui.click("task");
        Driver::typeOver(ui.find("pythonOption"), "python3");
        ui.click("runAll");
        ui.rest();
        QCOMPARE(ui.summary("code"), "Correct");
        QCOMPARE(Settings::load().python, "python3");
        QCOMPARE(ui.marking.warning(), findPython().isConfined() ? QString() : unconfinedText());
    }

    void theGameWaitsBehindThePage() {
        Driver ui(sceneOf({1, 100}, 68));
        ui.press({Key_Space, Key_Space});
        ui.mark({{"a.py", halving}});
        ui.click("playPage");
        QCOMPARE(ui.guesses(), std::vector<Value>{50});
    }

    void theHeaderIsBlanked_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("shown");
        QTest::newRow("comments") << "# Anna\n\n#3B\nx = 1 # why\n# how"
                                  << "# …\n\n# …\nx = 1 # why\n# how";
        QTest::newRow("docstring") << "'''\nAnna\n'''\n__author__ = 'A'\nx"
                                   << "# …\n# …\n# …\n# …\nx";
        QTest::newRow("C++") << "/* Anna\n*/\n// 3B\n#include <x>"
                             << "// …\n// …\n// …\n#include <x>";
        QTest::newRow("never closed") << "'''Anna\nx"
                                      << "'''Anna\nx";
    }
    void theHeaderIsBlanked() {
        QFETCH(QString, code);
        QFETCH(QString, shown);
        QCOMPARE(withoutHeader(code), shown);
    }
};

QTEST_MAIN(PageTest)
#include "page_test.moc"
