#include <QScreen>
#include <QTest>

#include "window_driver.h"

#include "lessons/file/lesson_file.h"
#include "lessons/views/lesson_words.h"
#include "window/help_window.h"

#include <QListWidget>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTabWidget>
#include <QTextBrowser>

using namespace guesswork;
using namespace Qt;

namespace {

void openFile(WindowDriver& ui, const QString& path) {
    WindowDriver::dropFile(ui.window, path);
    ui.settle();
}

void addScene(WindowDriver& ui, const QString& note) {
    ui.press(Key_D, ControlModifier);
    WindowDriver::typeOver(ui.find("sceneNote"), note);
}

QString notesOf(const Lesson& lesson) {
    QStringList notes;
    for (const Scene& scene : lesson.scenes)
        notes << scene.teaching.note.value({});
    return notes.join(' ');
}

void reply(WindowDriver& ui, QMessageBox::StandardButton button) {
    ui.click(*ui.find<QMessageBox>().button(button));
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void pageDownWalksEveryShippedLesson_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < shippedLessons().size(); ++index)
            QTest::addRow("lesson %d", index + 1) << index;
    }
    void pageDownWalksEveryShippedLesson() {
        QFETCH(int, index);
        const Lesson lesson = readLesson(shippedLessons().at(index));
        WindowDriver ui;
        ui.command("lessons", {audienceTitle(lesson.audience.value_or(Audience::School)),
                               QString("%1. ").arg(index + 1)});
        const LessonPlayer& player = ui.lessons;
        QVERIFY(player.lesson() == lesson);
        std::size_t scenes = 0;
        std::set<std::size_t> revealed;
        for (int presses = 0;; ++presses) {
            const Scene& scene = player.scene();
            if (scenes == player.index()) {
                ++scenes;
                QCOMPARE(ui.spoken("note"), noteText(player, ui.language));
                QVERIFY(!ui.shown("reveal"));
            }
            if (player.isRevealed()) {
                revealed.insert(player.index());
                QVERIFY(
                    ui.spoken("reveal").endsWith(scene.teaching.reveal.value("en").remove("**")));
            }
            QCOMPARE(ui.notice(), "");
            if (player.isAtEnd())
                break;
            QVERIFY(presses < 300);
            ui.press(Key_PageDown);
        }
        QCOMPARE(scenes, lesson.scenes.size());
        QCOMPARE(revealed.size(),
                 static_cast<std::size_t>(std::ranges::count_if(lesson.scenes, awaitsReveal)));
        QVERIFY(!player.hasUnsavedWork());
    }

    void pageUpRetracesTheWalk() {
        Scene scene = sceneOf({1, 7}, 2);
        scene.teaching.lastBeat = 1;
        scene.teaching.reveal = {{"", "Four."}};
        WindowDriver ui;
        openFile(ui, ui.folder.write("two.guesswork", lessonJson({{}, {sceneOf({1, 3}), scene}})));
        ui.press({Key_PageDown, Key_PageDown, Key_PageDown, Key_PageDown});
        QCOMPARE(ui.spoken("reveal"), "Four.");
        ui.press(Key_PageUp);
        QVERIFY(!ui.shown("reveal") && ui.frame().beat() == 1);
        ui.press(Key_PageUp);
        QCOMPARE(ui.frame().beat(), 0);
        ui.press({Key_PageUp, Key_PageUp});
        QCOMPARE(ui.frame().setup().range, (Range{1, 3}));
    }

    void aLessonIsMadeSavedAndOpened() {
        WindowDriver ui(sceneOf({1, 100}, 59));
        ui.press({Key_Space, Key_Space, Key_Space});
        addScene(ui, "one");
        ui.find<QTabWidget>().setCurrentIndex(2);
        WindowDriver::typeOver(ui.find("lessonTitle"), "Monday");
        addScene(ui, "two");
        ui.enter("to", "8");
        addScene(ui, "三");
        WindowDriver::typeOver(ui.find("sceneReveal"), "Because.");
        const LessonPlayer& player = ui.lessons;
        auto& list = ui.find<QListWidget>("scenes");
        list.setFocus();
        ui.press(Key_Left, ControlModifier);
        QCOMPARE(notesOf(player.lesson()), "one 三 two");
        ui.clickAt(*list.viewport(), list.visualItemRect(list.item(2)).center());
        ui.click("deleteScene");
        QCOMPARE(notesOf(player.lesson()), "one 三");
        QVERIFY(ui.window.isWindowModified());
        ui.click("saveLesson");
        ui.nameFile(ui.folder.path("monday"));
        QVERIFY(!ui.window.isWindowModified());
        const Lesson made = player.lesson();
        QCOMPARE(made.scenes[1].teaching.reveal.value({}), "Because.");
        ui.click("close");

        ui.command("lessons", {"Close the lesson"});
        QVERIFY(!ui.shown("note"));
        ui.press(Key_O, ControlModifier);
        ui.nameFile(ui.folder.path("monday.guesswork"));
        QVERIFY(player.lesson() == made);
        QCOMPARE(ui.guesses(), (std::vector<Value>{50, 75}));
        COMPARE_HAS(ui.window.windowTitle(), "Monday");
        ui.command("lessons", {"Close the lesson"});
        ui.command("lessons", {"Open recent", "monday.guesswork"});
        QCOMPARE(ui.spoken("note"), "one");
    }

    void theEditorTakesTheKeysForAddingAndSaving() {
        WindowDriver ui;
        addScene(ui, "mine");
        ui.press(Key_D, ControlModifier);
        ui.press(Key_S, ControlModifier);
        ui.nameFile(ui.folder.path("two.guesswork"));
        QCOMPARE(readLesson(ui.folder.path("two.guesswork")).scenes.size(), 2U);
    }

    void aSceneWithNoNoteShowsTheLessonsTitle() {
        WindowDriver ui;
        ui.lessons.open({{{QString(), "Monday"}}, {ui.scene()}}, {});
        ui.settle();
        QCOMPARE(ui.spoken("note"), "Monday");
    }

    void unsavedWorkIsNeverLostUnasked() {
        WindowDriver ui;
        addScene(ui, "mine");
        ui.click("close");
        ui.command("lessons", {"School", "1. "});
        reply(ui, QMessageBox::Cancel);
        QCOMPARE(ui.spoken("note"), "mine");
        ui.press(Key_Q, ControlModifier);
        reply(ui, QMessageBox::Cancel);
        QVERIFY(ui.window.isVisible());

        ui.press(Key_Q, ControlModifier);
        reply(ui, QMessageBox::Save);
        ui.nameFile(ui.folder.path("kept.guesswork"));
        QVERIFY(!ui.window.isVisible());
        QCOMPARE(notesOf(readLesson(ui.folder.path("kept.guesswork"))), "mine");
    }

    void aFailedSaveKeepsTheWindowOpen() {
        WindowDriver ui;
        QVERIFY(QDir().mkdir("stick"));
        openFile(ui, ui.folder.write("stick/a.guesswork", lessonJson({{}, {sceneOf({1, 3})}})));
        QVERIFY(QDir("stick").removeRecursively());
        addScene(ui, "mine");
        ui.press(Key_Q, ControlModifier);
        reply(ui, QMessageBox::Save);
        COMPARE_HAS(ui.notice(), "cannot be written");
        ui.press(Key_Q, ControlModifier);
        reply(ui, QMessageBox::Discard);
        QVERIFY(!ui.window.isVisible());
    }

    void aBadFileLeavesTheOpenLesson() {
        WindowDriver ui;
        ui.command("lessons", {"School", "1. "});
        ui.press(Key_PageDown);
        const Lesson lesson = ui.lessons.lesson();
        const Scene scene = ui.scene();
        QString newer = lessonJson(lesson);
        newer.replace(QRegularExpression("\"version\": *[123]"), "\"version\": 99");
        QVERIFY(QFile::resize(ui.folder.write("huge.guesswork", {}), mostFileBytes + 1));
        for (const auto& [path, message] :
             {std::pair{ui.folder.write("cut.guesswork", lessonJson(lesson).left(200)), "damaged"},
              {ui.folder.write("newer.guesswork", newer.toUtf8()), "newer version"},
              {ui.folder.path("huge.guesswork"), "larger than 50 MB"},
              {ui.folder.path("none.guesswork"), "There is no file"}}) {
            openFile(ui, path);
            COMPARE_HAS(ui.notice(), message);
            QVERIFY(ui.lessons.lesson() == lesson && ui.scene() == scene);
        }
    }

    void settingsOfTheFirstReleaseAreRead() {
        const Sandbox folder;
        QVERIFY(QDir().mkpath(QFileInfo(QSettings().fileName()).path()));
        writeFile(QSettings().fileName(), readFile(PROJECT_DIR "/tests/app/files/settings-1.ini"));
        const Settings stored{Theme::Dark,
                              "zh_TW",
                              1.2,
                              false,
                              false,
                              {PanelId::Tree, PanelId::Rule},
                              {"lessons/monday.guesswork", "lessons/friday.guesswork"}};
        QVERIFY(Settings::load() == stored);
    }

    void damagedSettingsReadAsDefaults() {
        Settings settings;
        for (const char* damage : {"\xff\xfe[[=\n@Variant(\\0\\0",
                                   "[General]\ntheme=7\nlanguage=xx\ntextScale=nan\n"
                                   "hiddenPanels=@Size(1 2)\ngeometry=@ByteArray(junk)\n"}) {
            const Sandbox folder;
            QVERIFY(QDir().mkpath(QFileInfo(QSettings().fileName()).path()));
            writeFile(QSettings().fileName(), damage);
            settings = Settings::load();
            QVERIFY(settings == Settings{.geometry = settings.geometry});
        }
        const WindowDriver ui(sceneOf({1, 100}), settings);
        QCOMPARE(ui.window.size(), QSize(1280, 720).boundedTo(ui.window.screen()->availableSize()));
    }

    void theViewIsChangedAndRemembered() {
        WindowDriver ui;
        const double em = ui.window.look().em();
        ui.command("view", {"Dark"});
        QCOMPARE(ui.picture().pixelColor(1, 1), colorsOf(Theme::Dark).window);
        ui.command("view", {"Panels", "Decision tree"});
        QVERIFY(!ui.shown("tree"));
        ui.press(Key_Plus, ControlModifier);
        QVERIFY(ui.window.look().em() > em);
        QVERIFY(Settings::load() ==
                (Settings{Theme::Dark, {}, 1.1, false, false, {PanelId::Tree}}));
        ui.press(Key_0, ControlModifier);
        QCOMPARE(ui.window.look().em(), em);
        ui.command("view", {"Reset the layout"});
        QVERIFY(ui.shown("tree"));
        ui.window.close();
        QVERIFY(!Settings::load().geometry.isEmpty());
    }

    void presentingLeavesOnlyTheLesson() {
        WindowDriver ui;
        ui.press(Key_F5);
        QVERIFY(ui.window.isFullScreen() && !ui.shown("game") && !ui.shown("secret"));
        QCOMPARE(ui.window.look().options().theme, Theme::Contrast);
        QVERIFY(ui.window.look().em() > Look::emFor(ui.window.size()));
        ui.press({Key_PageDown, Key_PageDown, Key_PageUp});
        QCOMPARE(ui.frame().beat(), 1);
        ui.press(Key_Escape);
        QVERIFY(!ui.window.isFullScreen() && ui.shown("game"));
        QCOMPARE(ui.window.look().options().theme, Theme::Light);
    }

    void theLanguageSwitchesWhileGamesRun() {
        WindowDriver ui;
        Scene asked = sceneOf({1, 100});
        asked.play.responder = Responder::Class;
        asked.view.beat = 1;
        asked.teaching.note = {{"en", "Answer it."}, {"zh_CN", "请回答。"}, {"zh_TW", "請回答。"}};
        ui.lessons.open({{}, {asked}}, {});
        ui.press({Key_H, Key_R});
        const QString english = ui.sentence();
        const Scene scene = ui.scene();
        for (const char* code : {"zh_CN", "zh_TW", "en"}) {
            ui.command("view", {"Language", Language::nativeName(code)});
            waitUntil([&] { return ui.language.code() == code; });
            ui.settle();
            QCOMPARE(ui.spoken("note"), scene.teaching.note.value(code));
            QCOMPARE(ui.sentence() == english, ui.language.code() == "en");
            QCOMPARE(ui.find<Button>("step").text() == "Step", ui.language.code() == "en");
            QCOMPARE(Settings::load().language, code);
            QVERIFY(ui.scene() == scene);

            ui.press(Key_F1);
            QVERIFY(ui.find<QTextBrowser>().toPlainText().size() > 200);
            ui.press(Key_F2);
            COMPARE_HAS(ui.find<QTextBrowser>().toPlainText(), "Ctrl+Q");
            ui.find<HelpWindow>().close();
        }
        ui.press(Key_H);
        QCOMPARE(ui.frame().beat(), scene.view.beat + 2);
    }
};

QTEST_MAIN(LessonsTest)
#include "lessons_test.moc"
