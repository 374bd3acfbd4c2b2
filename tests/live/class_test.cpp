#include <QTest>

#include "class_driver.h"

#include "app/drawn_faults.h"
#include "lessons/marks/marks_files.h"
#include "lessons/views/lesson_words.h"
#include "model/scene_edits.h"
#include "widgets/notice.h"

#include <QClipboard>
#include <QListWidget>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QStandardPaths>

using namespace guesswork;
using namespace Qt;

namespace {

/// Plays a phone's own game as the game's first strategy would.
void playOut(ClassDriver& ui, qsizetype index) {
    const live::OwnGames& games = *ui.live.ownGames();
    const StrategyPtr strategy =
        makeStrategy(games.game(), games.scene().play.game->rivals.front());
    FakePhone& phone = ui.phone(index);
    const int student = phone.own("who").toString().section(' ', 1).toInt();
    while (!games.gameOf(student).isOver()) {
        phone.answer(guessText(games.scene(),
                               strategy->guess(*games.gameOf(student).positions.back(), 0, {})));
        QCOMPARE(phone.own("refusal").toString(), "");
        // A person is far slower than the limit on messages.
        QTest::qWait(25);
    }
}

QByteArray marksCsv(const ClassDriver& ui) {
    return homeworkCsv(live::marksOf(ui.live));
}

void reply(ClassDriver& ui, QMessageBox::StandardButton button) {
    ui.click(*ui.find<QMessageBox>().button(button));
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionIsCountedThenSpreadThenAnswered() {
        ClassDriver ui;
        ui.teach();
        QVERIFY(!ui.extension.phones().isServing());
        ui.gather(3);
        ui.answer({"A", "B"});
        QCOMPARE(ui.status(), "2 of 3 have answered.");
        QVERIFY(!ui.shown("classPage"));
        ui.phone(0).answer("B");
        ui.phone(2).answer("Z");
        QCOMPARE(ui.phone(2).own("refusal"), "“Z” is not a choice. They go from A to C.");
        const QJsonObject late = ui.phone(2).answerOf("C");
        ui.goOn();
        ui.phone(2).send(late);
        QCOMPARE(ui.spread(), "A: 1, B: 1");

        ui.goOn(Key_PageUp);
        ui.phone(2).send(late);
        ui.answer({"B", "B"});
        QCOMPARE(ui.spread(), "A: 1, B: 1");
        ui.goOn();
        QCOMPARE(ui.spread(), "A: 1, B: 1 → B: 2");
        QVERIFY(!ui.phone(0).heard.contains("LATE") && !ui.phone(0).heard.contains("verdict"));
        ui.goOn();
        COMPARE_HAS(ui.spread(), "1 of 2 right → 2 of 2 right");
        QVERIFY(ui.phone(0).own("verdict")["right"].toBool());
        QCOMPARE(marksCsv(ui),
                 "name,right,asked,q1\nStudent 1,0,1,0\nStudent 2,1,1,1\nStudent 3,0,1,\n");
        // Going back hides the answer, but nobody can unsee it.
        ui.goOn(Key_PageUp);
        QVERIFY(!ui.phone(2).isAsked());
    }

    void eachPhoneGetsItsOwnReasonInItsOwnLanguage() {
        ClassDriver ui;
        ui.teach();
        ui.lessons.show(2);
        ui.gather(1);
        ui.join("zh-Hant-HK");
        ui.window.setLanguage("zh_CN");
        ui.answer({"100", "１万"});
        ui.goOn();
        ui.goOn();
        COMPARE_HAS(ui.phone(0).own("verdict")["reason"].toString(), "low");
        COMPARE_HAS(ui.phone(0).screen("reveal").toString(), "Answer: 4");
        QCOMPARE(ui.phone(1).own("who"), "學生 2");
        QVERIFY(!ui.phone(1).own("verdict")["reason"].toString().contains("high"));
        COMPARE_HAS(ui.status(), "已");
    }

    void aStepThatShowsTheAnswerEndsTheVote() {
        ClassDriver ui;
        ui.teach();
        ui.lessons.show(1);
        ui.gather(1);
        const QJsonObject copied = ui.phone(0).answerOf("7875");
        QVERIFY(!ui.phone(0).heard.contains("7875"));
        ui.goOn(Key_Space);
        ui.phone(0).send(copied);
        QVERIFY(!ui.live.activity()->hasAnswers());
    }

    void noLessonSendsAnythingEarly() {
        ClassDriver ui;
        ui.gather(1);
        FakePhone& phone = ui.phone(0);
        const QDir course(PROJECT_DIR "/resources/lessons");
        int asked = 0;
        for (const QString& name : course.entryList(QDir::Files)) {
            const Lesson lesson = readLesson(course.filePath(name));
            ui.lessons.open(lesson, {});
            for (std::size_t index = 0; index < lesson.scenes.size(); ++index) {
                const Teaching& teaching = lesson.scenes[index].teaching;
                // Where nothing is asked, the first scenes stand for the rest.
                if (!teaching.asked() && index > 1)
                    continue;
                ui.lessons.show(index);
                ui.catchUp();
                const QByteArray where = (name + ' ' + QString::number(index + 1)).toUtf8();
                QVERIFY2(phone.isAsked() || !teaching.asked(), where);
                asked += phone.isAsked() ? 1 : 0;
                const QString sent = QString::fromUtf8(QJsonDocument(phone.last).toJson());
                for (const LocalText& withheld : {teaching.reveal, teaching.teacherNotes})
                    if (const QString text = ui.language.pick(withheld).section('\n', 0, 0);
                        text.size() > 20)
                        QVERIFY2(!sent.contains(text), where);
                const QString sentence = phone.screen("sentence").toString();
                QVERIFY2(sentence.isEmpty() || ui.sentence().contains(sentence), where);
                QVERIFY2(phone.screen("turns").toArray().size() <= (ui.frame().beat() + 1) / 2,
                         where);
            }
        }
        QVERIFY(asked > 50);
    }

    void everyonePlaysEveryGame() {
        ClassDriver ui;
        ui.window.resize(1280, 720);
        ui.gather(1);
        for (const GameUi* game : allGames()) {
            Scene scene = openingScene(game->usual);
            if (game->notation.typedNumbers(game->usual))
                changeRange(scene, {1, 6});
            ui.store.load(scene);
            ui.command("classMenu", {"Everyone plays"});
            playOut(ui, 0);
            ui.settle();
            QCOMPARE(ui.status(), "1 of 1 have finished.");
            COMPARE_HAS(ui.phone(0).own("given").toString(), "You took");
            QVERIFY2(ui.live.ownGames()->yardsticks(), game->name);
            QWidget& page = ui.find("classPage");
            const auto faults = drawnFaults(
                ui.window.look(), page.size(),
                [&](QPainter& painter) { page.render(&painter, {}); }, 12);
            if (!faults.empty())
                QFAIL(qPrintable(QString(game->name) + ": " + faults.front().what));
            ui.goOn();
            ui.goOn();
            QVERIFY(!ui.shown("classPage"));
        }
    }

    void aPhoneGetsTheTilesOfItsOwnWord() {
        ClassDriver ui(openingScene(gameNamed("word")->usual));
        ui.gather(1);
        ui.command("classMenu", {"Everyone plays"});
        ui.answer({"qqqq"});
        COMPARE_HAS(ui.phone(0).own("refusal").toString(), "is not of length 5");
        ui.answer({"Crane"});
        const QJsonArray tiles = ui.phone(0).own("turns")[0]["tiles"].toArray();
        QCOMPARE(tiles.size(), 5);
        QCOMPARE(tiles[4][0], "E");
    }

    void aGameForAMarkIsJudgedAtTheReveal() {
        ClassDriver ui;
        ui.teach();
        ui.lessons.show(3);
        ui.gather(2);
        const QJsonObject first = ui.phone(1).answerOf("1");
        ui.phone(1).send(first);
        ui.phone(1).send(first);
        QCOMPARE(ui.phone(1).own("turn").toInt(), 1);
        ui.phone(1).answer("2");
        playOut(ui, 1);
        playOut(ui, 0);
        ui.goOn();
        QVERIFY(!ui.live.ownGames()->yardsticks());
        QVERIFY(!ui.phone(1).heard.contains("LATE"));
        ui.goOn();
        COMPARE_HAS(ui.phone(1).own("verdict")["reason"].toString(), "You scored 3");
        QCOMPARE(ui.spread(), "average 2.50");
        QCOMPARE(live::marksOf(ui.live).questions.at(0).right, 1);
    }

    void picksBecomeTheOddsOfARace() {
        ClassDriver ui(sceneOf({1, 10}));
        ui.gather(3);
        ui.command("classMenu", {"Everyone picks"});
        ui.answer({"7", "7", "11"});
        COMPARE_HAS(ui.phone(2).own("refusal").toString(), "10");
        ui.phone(2).answer("3");
        ui.goOn();
        QCOMPARE(ui.spread(), "3: 1, 7: 2");
        ui.goOn();
        QCOMPARE(ui.scene().play.setup.odds.weights,
                 (std::vector<double>{0, 0, 1, 0, 0, 0, 2, 0, 0, 0}));
        QCOMPARE(ui.scene().play.rivals, (std::vector<std::string>{"optimal", "binary"}));
        waitUntil([&] { return ui.played().games > 0; });
    }

    void theMostPopularGuessIsPlayed() {
        ClassDriver ui(sceneOf({1, 100}));
        ui.gather(3);
        ui.command("classMenu", {"The class against"});
        ui.store.edit([](Scene& scene) { scene.play.secret = 75; });
        for (const QStringList& votes : {QStringList{"30", "60", "60"}, {"90", "75", "80"}}) {
            ui.catchUp();
            ui.answer(votes);
            ui.goOn();
            ui.goOn();
        }
        QCOMPARE(ui.guesses(), (std::vector<Value>{60, 75}));
        QCOMPARE(ui.status(), "The class: 2. “Binary search”: 2.");
    }

    void aPredictionIsJudgedOnceTheGuessIsMade() {
        ClassDriver ui(sceneOf({1, 9000}));
        ui.gather(2);
        ui.command("classMenu", {"Predict"});
        ui.answer({"10", "4500"});
        ui.goOn();
        QVERIFY(!ui.phone(0).heard.contains("4500") && !ui.phone(0).heard.contains("verdict"));
        ui.goOn();
        COMPARE_HAS(ui.phone(0).own("verdict")["reason"].toString(), "10 could leave");
        QVERIFY(ui.phone(1).own("verdict")["right"].toBool());
        ui.goOn();
        QVERIFY(ui.phone(0).isAsked() && ui.phone(0).own("given").isUndefined());
    }

    void inAnyOrderNoAnswerComesBeforeItsReveal() {
        ClassDriver ui;
        ui.teach();
        ui.gather(3);
        QRandomGenerator random(qEnvironmentVariable("GUESSWORK_SEED", "1").toUInt());
        const QStringList answers{"A", "B", "1", "2", "3", "50", "7875", "x"};
        const auto anyAnswer = [&] { return answers[random.bounded(8)]; };
        const auto answerAll = [&] {
            for (const auto& phone : ui.phones)
                phone->send(phone->answerOf(anyAnswer()));
        };
        const std::function<void()> actions[] = {
            answerAll,
            answerAll,
            [&] { ui.tap(Key_PageDown); },
            [&] { ui.tap(Key_PageDown); },
            [&] { ui.tap(Key_PageUp); },
            [&] { ui.tap(Key_Space); },
            [&] { ui.lessons.show(random.bounded(4)); },
            [&] { ui.live.start(live::LiveClass::games[random.bounded(4)]); },
            [&] { attempt(ui.window, [&] { ui.live.takeHands(anyAnswer() + "x2"); }); }};
        int judged = 0;
        for (int left = qEnvironmentVariable("GUESSWORK_ACTIONS", "100").toInt(); left > 0;
             --left) {
            actions[random.bounded(9)]();
            ui.catchUp();
            const FakePhone& phone = ui.phone(0);
            const bool told = ui.lessons.isRevealed() || ui.line().openGuess();
            QVERIFY(told || !QJsonDocument(phone.last).toJson().contains("LATE"));
            QVERIFY(phone.own("verdict").isUndefined() || (told && !phone.isAsked()));
            judged += ui.live.activity() && !ui.live.activity()->outcomes().empty() ? 1 : 0;
        }
        QVERIFY(judged > 0);
    }

    void handsDrawTheSamePictures_data() {
        QTest::addColumn<int>("scene");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("drawn");
        for (const char* typed :
             {"12 7 0", "12,7,0", "A 12, B 7", "a12 b7", "B×7，A×12", "A: 12; B=7", "Ax12 Bx7"})
            QTest::newRow(typed) << 0 << typed << "A: 12, B: 7";
        QTest::newRow("too few") << 0 << "12 7"
                                 << "There are 3 choices";
        QTest::newRow("no choice") << 0 << "D 3"
                                   << "“D” is not a choice";
        QTest::newRow("guesses") << 1 << "7000x3,7875*2 7000"
                                 << "7000: 4, 7875: 2";
        QTest::newRow("count, then three digits") << 1 << "10x3,100x2"
                                                  << "10: 3, 100: 2";
        QTest::newRow("numbers") << 2 << "1,000 x 2, 2.5"
                                 << "2.5: 1, 1000: 2";
        QTest::newRow("scores") << 3 << "2x3 3"
                                << "average 2.25";
        QTest::newRow("no score") << 3 << "2.5"
                                  << "is not a score";
    }
    void handsDrawTheSamePictures() {
        QFETCH(int, scene);
        QFETCH(QString, typed);
        QFETCH(QString, drawn);
        ClassDriver ui;
        ui.teach();
        ui.lessons.show(static_cast<std::size_t>(scene));
        ui.command("lessons", {"A live class without"});
        ui.enter("hands", typed);
        COMPARE_HAS(ui.shown("classPage") ? ui.spread() : ui.notice(), drawn);
        QVERIFY(!ui.extension.phones().isServing());
    }

    void aPastedChatIsCountedAndNeverShown() {
        ClassDriver ui;
        ui.teach();
        ui.command("lessons", {"A live class without"});
        QApplication::clipboard()->setText("Anna: B\nBo: a\nChen Li: b.\nDev: no idea\n");
        ui.find("hands").setFocus();
        ui.press(Key_V, ControlModifier);
        QCOMPARE(ui.find<QLineEdit>("hands").text(), "");
        QCOMPARE(ui.spread(), "A: 1, B: 2");
        QCOMPARE(ui.notice(), "Answers counted: 3. Lines left out: 4.");
        ui.press({Key_PageDown, Key_PageDown});
        QApplication::clipboard()->setText("Anna 10:02\n7875\nBo 10:02\n7000\nChen 10:03\n7875\n");
        ui.command("classMenu", {"Paste a chat"});
        QCOMPARE(ui.spread(), "7000: 1, 7875: 2");
    }

    void theTeachersPhoneIsTheClicker() {
        ClassDriver ui;
        ui.teach();
        ui.gather(2);
        FakePhone& student = ui.phone(0);
        FakePhone& teacher = ui.phone(1);
        student.send({{"pair", true}, {"forward", true}, {"start", 0}});
        teacher.send({{"pair", true}});
        ui.command("classMenu", {"Use my phone"});
        QCOMPARE(ui.find<QLineEdit>("pairingCode").echoMode(), QLineEdit::Password);
        ui.enter("pairingCode", "12");
        COMPARE_HAS(ui.notice(), "No phone shows that code");
        ui.enter("pairingCode", teacher.own("pairingCode").toString());
        ui.catchUp();
        COMPARE_HAS(teacher.heard, "PRIVATE Take a vote");
        QCOMPARE(teacher.own("teacher")["status"], "0 of 1 have answered.");
        QVERIFY(!ui.lessons.isRevealed());
        teacher.send({{"forward", true}});
        QVERIFY(ui.lessons.isRevealed());
        QVERIFY(!student.heard.contains("PRIVATE"));
    }

    void theClassIsLockedAndADeviceRemoved() {
        ClassDriver ui;
        ui.teach();
        ui.gather(0);
        ui.join().send({{"name", "<i>Eve</i>\n"}});
        ui.join();
        ui.answer({"A", "B"});
        ui.command("classMenu", {"Lock"});
        QCOMPARE(ui.join().last["end"], "locked");
        ui.command("classMenu", {"Devices"});
        auto& list = ui.find<QListWidget>("devices");
        QCOMPARE(list.item(0)->text(), "Student 1");
        ui.click("showNames");
        QCOMPARE(list.item(0)->text(), "Student 1 · <i>Eve</i>");
        list.setCurrentRow(0);
        ui.click("removeDevice");
        ui.click("closeDevices");
        QCOMPARE(ui.status(), "1 of 1 have answered.");
        ui.phone(1).socket.abort();
        for (const int index : {0, 1}) {
            waitUntil([&] { return ui.phone(index).isCutOff(); });
            ui.phone(index).connect();
            waitUntil([&] { return !ui.phone(index).last.isEmpty(); });
        }
        QCOMPARE(ui.phone(0).last["end"], "removed");
        QCOMPARE(ui.phone(1).own("given"), "Your answer: B (In the middle)");
        QVERIFY(!ui.phone(1).heard.contains("Eve"));
    }

    void unsavedMarksAreAskedAboutAndSurviveACrash() {
        ClassDriver ui;
        ui.teach();
        ui.gather(1);
        ui.phone(0).send({{"name", "=Anna"}});
        ui.answer({"B"});
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/live");
        const auto kept = [&] { return copies.entryList({"*.xlsx"}); };
        waitUntil([&] { return kept().size() == 1; });
        const QByteArray copy = readFile(copies.filePath(kept().front()));
        QVERIFY(!ui.window.close());
        reply(ui, QMessageBox::Cancel);
        ui.command("classMenu", {"End the class"});
        reply(ui, QMessageBox::Save);
        ui.nameFile(ui.folder.path("marks.csv"));
        COMPARE_HAS(readFile(ui.folder.path("marks.csv")), "'=Anna,1,1,1");
        waitUntil([&] { return ui.phone(0).last["end"] == "ended" && kept().isEmpty(); });
        QVERIFY(!ui.extension.phones().isServing());

        writeFile(copies.filePath("crashed.xlsx"), copy);
        ui.window.start({});
        ui.settle();
        reply(ui, QMessageBox::Save);
        ui.nameFile(ui.folder.path("recovered.xlsx"));
        QCOMPARE(readFile(ui.folder.path("recovered.xlsx")), copy);
        QCOMPARE(kept(), QStringList());
    }
};

QTEST_MAIN(ClassTest)
#include "class_test.moc"
