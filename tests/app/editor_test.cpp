// Writing a lesson, with real clicks and keys.
#include "window_driver.h"

#include "lessons/editor/scene_strip.h"
#include "lessons/file/lesson_file.h"
#include "lessons/notes/picture.h"
#include "lessons/questions/quiz_round.h"

#include <QPlainTextEdit>
#include <QTabWidget>

#include <random>

using namespace guesswork;
using namespace Qt;

namespace {

/// Counts each click, key and run of typing as an action.
class Author : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    void hit(const QString& name) {
        ++actions;
        click(name);
    }
    /// Into whatever has the focus.
    void type(const QString& text) {
        ++actions;
        QWidget* dialog = QApplication::activeModalWidget();
        activate(dialog ? *dialog : window);
        QWindow* top = (dialog ? *dialog : window).windowHandle();
        for (const QChar sign : text)
            sign == u'\n' ? QTest::keyClick(top, Key_Return)
                          : QTest::keyClick(top, sign.toLatin1());
        settle();
    }
    void pickFromMenu(const QString& button, const QString& item) {
        actions += 2;
        command(button, {item});
    }
    void pickFromBox(const QString& name, const QString& item) {
        actions += 2;
        click(name);
        QAbstractItemView& list = *find<QComboBox>(name).view();
        const QModelIndex row = list.model()->index(find<QComboBox>(name).findText(item), 0);
        list.setCurrentIndex(row);
        QTest::keyClick(&list, Key_Return);
        settle();
    }

    QPoint thumbnail(int row) {
        const auto& strip = find<SceneStrip>();
        return strip.visualItemRect(strip.item(row)).center();
    }
    void select(int row) { clickAt(*find<SceneStrip>().viewport(), thumbnail(row)); }
    void edit(const QStringList& notes) {
        Lesson lesson;
        for (const QString& note : notes) {
            lesson.scenes.push_back(sceneOf({1, 100}, 71));
            lesson.scenes.back().teaching.note[{}] = note;
        }
        lessons.open(lesson, {});
        press(Key_E, ControlModifier);
    }
    QString notes() const {
        QString all;
        for (const Scene& each : lessons.lesson().scenes)
            all += each.teaching.note.value({});
        return all;
    }
    QString showing(const QString& part) const {
        return find<QComboBox>("shows-" + part).currentText();
    }
    QString status() const { return find<QLabel>("questionStatus").text(); }

    int actions = 0;
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void fiveScenesTakeAtMostTwentyActions() {
        Author ui(sceneOf({1, 100}, 71));
        ui.pickFromMenu("lessons", "New lesson");
        ui.type("# Halving\n- guess the **middle**");
        ui.hit("addScene");
        ui.type("Watch.");
        ui.hit("addScene");
        ui.type("How many guesses at worst?");
        ui.pickFromBox("questionKind", "A number: the worst case");
        ui.hit("addTextScene");
        ui.type("Why 7?");
        ui.hit("addTextScene");
        ui.type("Halve it.");
        ui.hit("saveLesson");
        ui.type("five\n");
        QCOMPARE(ui.actions, 15);

        ui.lessonFiles.open(ui.folder.path("five.guesswork"));
        ui.settle();
        QCOMPARE(ui.lessons.lesson().scenes.size(), 5U);
        ui.press(Key_F5);
        QVERIFY(!ui.shown("sceneNote"));
        QCOMPARE(ui.spoken("note"), "Halving\n• guess the middle");
        for (int presses = 0; presses < 11; ++presses)
            ui.press(Key_PageDown);
        QCOMPARE(ui.guesses(), (std::vector<Value>{50, 75, 62, 68, 71}));
        ui.press({Key_PageDown, Key_7, Key_Return});
        QCOMPARE(ui.spoken("remark"), "7? Right!");
    }

    void theEditorLeavesItsSceneUncovered() {
        Author ui;
        ui.window.resize(1280, 720);
        ui.press(Key_D, ControlModifier);
        const QRect scene = ui.window.content().geometry();
        QVERIFY(scene.width() > 950 && scene.height() > 600 && !ui.shown<QDialog>());
        for (const char* name : {"scenes", "editorTabs", "addScene", "saveLesson"}) {
            const QRect place(Author::inWindow(ui.find(name), {}), ui.find(name).size());
            QVERIFY2(!place.intersects(scene) && ui.window.rect().contains(place), name);
        }
        ui.click("close");
        QCOMPARE(ui.window.content().geometry(), ui.window.rect());
    }

    void thumbnailsAreDraggedDuplicatedAndDeleted() {
        Author ui;
        ui.window.resize(1280, 720);
        ui.edit({"a", "b", "c"});
        QWidget& strip = *ui.find<SceneStrip>().viewport();
        ui.drag(strip, ui.thumbnail(0), ui.thumbnail(2));
        QCOMPARE(ui.notes(), "bca");
        QCOMPARE(ui.spoken("note"), "a");
        ui.drag(strip, ui.thumbnail(1), ui.thumbnail(0));
        QCOMPARE(ui.notes(), "cba");
        ui.press(Key_Right, ControlModifier);
        QCOMPARE(ui.notes(), "bca");
        ui.click("duplicateScene");
        QCOMPARE(ui.notes(), "bcca");
        ui.select(0);
        ui.press(Key_Delete);
        QCOMPARE(ui.notes(), "cca");
        for (const char* notes : {"bcca", "bca", "cba", "bca", "abc"}) {
            ui.press(Key_Z, ControlModifier);
            QCOMPARE(ui.notes(), notes);
        }
    }

    void aThumbnailShowsItsGame() {
        const Language language;
        Thumbnails thumbnails(language);
        const auto drawn = [&](const Scene& scene) {
            const QImage standIn = thumbnails.of(scene, {160, 90});
            waitUntil([&] { return !thumbnails.isBusy(); });
            const QImage image = thumbnails.of(scene, {160, 90});
            return image == standIn ? QImage() : image;
        };
        const QImage small = drawn(sceneOf({1, 3}));
        const QImage large = drawn(sceneOf({1, 100}));
        QVERIFY(!small.isNull() && !large.isNull() && small != large);
    }

    void eachChangeOnTheScreenIsOneStepOfUndo() {
        Author ui;
        ui.edit({"a"});
        std::vector states{ui.lessons.scene()};
        const auto isTaken = [&] {
            states.push_back(ui.lessons.scene());
            return states.back() != states[states.size() - 2];
        };
        ui.press({Key_Escape, Key_Space, Key_Space});
        QVERIFY2(ui.lessons.scene() == states.back(), "steps only try the scene out");
        ui.click("newGame");
        QVERIFY(isTaken());
        ui.enter("to", "64");
        QVERIFY(isTaken());
        ui.press(Key_2);
        QVERIFY(isTaken() && states.back().view.enlarged == PanelId::Tree);
        ui.choose("guesser", "student");
        QVERIFY(isTaken());
        ui.enter("entry", "64");
        QVERIFY(isTaken() && states.back().play.moves.at(0).guess == 64);
        for (states.pop_back(); !states.empty(); states.pop_back()) {
            ui.click("undoEdit");
            QVERIFY(ui.lessons.scene() == states.back() && ui.scene().play == states.back().play);
        }
        QVERIFY(!ui.room.history.canUndo() && ui.room.history.count() == 5);
    }

    void aFinishedGameIsAddedToPlayFromItsStart() {
        Author ui(sceneOf({1, 7}, 2));
        ui.press(Key_End);
        ui.press(Key_D, ControlModifier);
        QCOMPARE(ui.frame().beat(), 0);
        ui.press({Key_PageDown, Key_PageDown, Key_PageDown});
        QCOMPARE(ui.guesses(), (std::vector<Value>{4, 2}));
        ui.choose("sceneSteps", "Up to this step");
        QVERIFY(ui.frame().beat() == 0 && ui.lessons.scene().teaching.lastBeat == 3);
        ui.press(Key_PageDown);
        ui.choose("sceneSteps", "Nothing: it stays at this step");
        QVERIFY(ui.lessons.scene().view.beat == 1 && ui.lessons.isAtEnd());
    }

    void playBringsTheGameBackAfterASceneOfText() {
        Author ui(sceneOf({1, 15}));
        ui.press(Key_D, ControlModifier);
        ui.click("addTextScene");
        QVERIFY(!ui.shown("board") && ui.lessons.isAtEnd());
        ui.click("playPage");
        QVERIFY(ui.shown("board") && !isTextAlone(ui.lessons.scene()));
        ui.press(Key_PageDown);
        QCOMPARE(ui.guesses(), std::vector<Value>{8});
    }

    void aQuestionTakesItsAuthorsNumberToleranceAndHint() {
        Author ui;
        ui.edit({"Half of 5?"});
        ui.choose("questionKind", "A number of my own");
        ui.type("2.5\t0.1\tShare it.");
        QCOMPARE(ui.status(), "The right answer: 2.5");
        Author::typeOver(ui.find("questionWithin"), "-");
        COMPARE_HAS(ui.status(), "Not kept yet");
        ui.click("close");
        for (const auto& [typed, said] : {std::pair{"2.39", "2.39? Not yet. Too low. Share it."},
                                          {"2.4", "2.4? Right!"},
                                          {"2.6", "2.6? Right!"},
                                          {"7", "7? Not yet. Too high. Share it."}}) {
            ui.enter("lessonAnswer", typed);
            QCOMPARE(ui.spoken("remark"), said);
        }
    }

    void aQuestionIsAboutTheStepOnShow() {
        Author ui(sceneOf({1, 100}, 71));
        ui.press(Key_D, ControlModifier);
        ui.press({Key_PageDown, Key_PageDown});
        ui.choose("questionKind", "A number: how many are left");
        QCOMPARE(ui.status(), "The right answer: 50");
        ui.choose("questionKind", "The next guess");
        QCOMPARE(ui.status(), "The right answer: 75");
        ui.choose("questionKind", "A vote, with no right answer");
        ui.type("Skill");
        QCOMPARE(ui.spoken("choiceA"), "A: Skill");
        QVERIFY(!awaitsReveal(ui.lessons.scene()));
        QVERIFY(parseLesson(lessonJson(ui.lessons.lesson())) == ui.lessons.lesson());
    }

    void oneListSaysWhatShowsAndWhen() {
        Author ui;
        ui.edit({"a"});
        auto& tabs = ui.find<QTabWidget>();
        tabs.setCurrentIndex(1);
        ui.choose("shows-tree", "After the answer");
        COMPARE_HAS(ui.notice(), "no answer yet");
        tabs.setCurrentIndex(0);
        ui.choose("questionKind", "A number: the average");
        tabs.setCurrentIndex(1);
        ui.choose("shows-exact", "Always");
        COMPARE_HAS(ui.notice(), "has to wait");

        std::map<QString, QString> wanted;
        for (const char* part : {"board", "tree", "rule", "histogram", "left", "exact"})
            wanted[part] = part == QString("board") ? "Always" : "After the answer";
        for (const auto& [part, when] : {std::pair{"rule", "Never"},
                                         {"histogram", "Always"},
                                         {"left", "Never"},
                                         {"board", "After the answer"},
                                         {"rule", "After the answer"}}) {
            ui.choose(QString("shows-") + part, wanted[part] = when);
            for (const auto& [each, its] : wanted)
                QCOMPARE(ui.showing(each), its);
        }
        QVERIFY(ui.shown("histogram") && !ui.shown("board") && !ui.shown("tree"));
        QVERIFY2(!ui.lessons.scene().teaching.visibility.panels, "the usual layout is back");
    }

    void whateverIsDoneTheLessonCanBeSavedAndUndone() {
        Author ui(sceneOf({1, 12}));
        ui.edit({"a", "b"});
        const Lesson first = ui.lessons.lesson();
        std::mt19937 random(qEnvironmentVariable("GUESSWORK_SEED", "1").toUInt());
        const auto anyOf = [&](const QStringList& names) {
            return names[static_cast<qsizetype>(random() % names.size())];
        };
        const auto pickAny = [&](QComboBox* box) {
            if (box && box->isVisible())
                Author::pickItem(*box, static_cast<int>(random() % box->count()));
            ui.settle();
            Author::closePopups();
        };
        const std::function<void()> actions[] = {
            [&] {
                pickAny(ui.shown<QComboBox>(anyOf({"game", "guesser", "responder"})));
            },
            [&] {
                pickAny(ui.shown<QComboBox>(anyOf({"questionKind", "sceneSteps"})));
            },
            [&] {
                auto* tabs = ui.window.findChild<QTabWidget*>("editorTabs");
                tabs->setCurrentIndex(1);
                pickAny(ui.shown<QComboBox>("shows-" + anyOf({"board", "tree", "rule", "left"})));
                tabs->setCurrentIndex(0);
            },
            [&] {
                if (QWidget* button =
                        ui.shown(anyOf({"addScene", "addTextScene", "duplicateScene", "deleteScene",
                                        "undoEdit", "playPage", "comparePage", "newGame"})))
                    ui.click(*button);
            },
            [&] {
                if (QWidget* field = ui.shown(
                        anyOf({"sceneNote", "sceneReveal", "questionWithin", "choiceTextC"})))
                    Author::typeOver(*field, anyOf({"2", "**x**", "-"}));
            },
            [&] {
                ui.window.setFocus();
                constexpr Key keys[] = {Key_PageDown, Key_PageDown, Key_PageUp,
                                        Key_End,      Key_H,        Key_W};
                ui.press(keys[random() % std::size(keys)]);
            }};
        for (int round = 0; round < 150; ++round) {
            actions[random() % std::size(actions)]();
            ui.settle();
            if (const QByteArray saved = lessonJson(ui.lessons.lesson()); ui.lessons.isOpen())
                QCOMPARE(lessonJson(parseLesson(saved)), saved);
        }
        for (int left = ui.room.history.index(); left > 0; --left)
            ui.press(Key_Z, ControlModifier);
        QVERIFY(ui.lessons.lesson() == first);
    }

    void aStoredNoteStaysPlainWhenItsSceneIsEdited() {
        Author ui;
        ui.edit({"# of **guesses**"});
        Author::typeOver(ui.find("sceneReveal"), "**Seven**");
        ui.press(Key_PageDown);
        QCOMPARE(ui.spoken("note"), "# of **guesses**");
        QCOMPARE(ui.spoken("reveal"), "Seven");
    }

    void aPictureIsAddedAndRemoved() {
        Author ui;
        ui.edit({"a"});
        ui.click("scenePicture");
        ui.nameFile(ui.folder.write("text.png", "words"));
        COMPARE_HAS(ui.notice(), "no PNG or JPEG");
        QImage red(64, 48, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(ui.folder.path("red.png")));
        ui.click("scenePicture");
        ui.nameFile(ui.folder.path("red.png"));
        QCOMPARE(decodePicture(ui.lessons.scene().teaching.picture), red);
        const QPoint left =
            Author::inWindow(ui.find("note"), {-60, ui.find("note").height() / 2.0});
        QCOMPARE(ui.window.grab().toImage().pixelColor(left), QColor(Qt::red));
        ui.click("scenePicture");
        QVERIFY(ui.lessons.scene().teaching.picture.isEmpty());
    }
};

QTEST_MAIN(EditorTest)
#include "editor_test.moc"
