#include <QTest>

#include "../cli/failure_of.h"
#include "pdf_reading.h"
#include "window_driver.h"

#include "handouts/lesson_stills.h"
#include "lessons/file/lesson_file.h"
#include "model/narration.h"
#include "model/work_out.h"
#include "stage/still.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProgressDialog>

using namespace guesswork;

namespace {

const QByteArray lessonFile = R"({"format": "guesswork-lesson", "version": 2,
    "title": {"en": "<b>Halves</b>", "zh_CN": "二分大小"}, "aim": "See logarithms", "minutes": 25,
    "scenes": [
        {"panels": [], "note": "Welcome", "teacher_notes": "LONG"},
        {"max": 1000, "secret": 1, "last_beat": 4, "panels": ["board"],
         "until_reveal": ["exact", "bits"], "note": "How many at worst?",
         "question": {"kind": "number", "figure": "worst"}, "reveal": "Each guess halves it.",
         "teacher_notes": "Let them vote."},
        {"strategy": "linear", "secret": 90, "last_beat": "end", "run_repeats": true,
         "note": "Counting"}]})";

QString runOn(const Sandbox& folder, const QStringList& arguments, int code = 0) {
    QProcess program;
    program.setWorkingDirectory(folder.path({}));
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(QCoreApplication::applicationDirPath() + "/../guesswork",
                  QStringList{"render"} + arguments +
                      (arguments.contains("--lang") ? QStringList() : QStringList{"--lang", "en"}));
    program.waitForFinished(-1);
    const QByteArray output = program.readAll();
    if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != code)
        throw std::runtime_error(output.toStdString());
    return output;
}

QString textOf(const Sandbox& folder, const QString& name) {
    return textOfPdf(readFile(folder.path(name)));
}

} // namespace

class HandoutsTest : public QObject {
    Q_OBJECT

private slots:
    void stillsGoAsTheClickerDoesAndThinLongRuns() {
        QStringList scenes;
        for (const Scene& scene : parseLesson(lessonFile).scenes) {
            QStringList stills;
            for (const LessonStill& still : stillsOf(scene, 4, {}, {}))
                stills << QString::number(still.frame.beat()) +
                              (still.played.games == 1000 ? "g" : "") +
                              (still.frame.scene->teaching.revealed ? "r" : "");
            scenes << stills.join(u' ');
        }
        QCOMPARE(scenes, QStringList({"0", "0 1 2 3 4 18r", "0 60 120 180 180g"}));
    }

    void aTeachersMarkdownPictureAndNumberReachPaper() {
        const Sandbox folder;
        const QString lesson = QFINDTESTDATA("../cli/files/version-3.guesswork");
        runOn(folder, {lesson, "-o", "slides.pdf"});
        runOn(folder, {lesson, "--handout", "notes", "-o", "notes.pdf"});
        runOn(folder, {lesson, "--handout", "worksheet", "-o", "sheet.pdf"});
        for (const char* name : {"slides.pdf", "notes.pdf", "sheet.pdf"})
            QVERIFY2(readFile(folder.path(name)).contains("/Subtype /Image"), name);
        for (const char* name : {"slides.pdf", "notes.pdf", "sheet-key.pdf"}) {
            VERIFY_SAYS(textOf(folder, name), "and a half.");
            QVERIFY2(!textOf(folder, name).contains("**Two"), name);
        }
        for (const char* words : {"Share it.", "B. Luck", "**not bold**"})
            VERIFY_SAYS(textOf(folder, "notes.pdf"), words);
        VERIFY_SAYS(textOf(folder, "sheet-key.pdf"), "0.1");
        QVERIFY(!textOf(folder, "sheet.pdf").contains("2.5"));
    }

    void aStillOfAWorkingTellsOfItsStep() {
        Language language;
        language.use("en");
        const Lesson lesson =
            parseLesson(R"({"format": "guesswork-lesson", "version": 2, "scenes": [
            {"game": "pay", "max": 3, "table_cells": 0, "panels": ["table"]}]})");
        const std::vector<LessonStill> stills = stillsOf(lesson.scenes.front(), 8, {}, {});
        QCOMPARE(stills.size(), 4U);
        COMPARE_HAS(narrate(stills.front().frame), "fills from the shortest");
        COMPARE_HAS(narrate(stills.back().frame), "$2");
    }

    void aStillShowsNoWindowAndMatchesOneThatIsShown() {
        Scene scene = sceneOf({1, 100}, 37);
        scene.view.beat = 5;
        WindowDriver ui(scene);
        ui.window.setPresenting(true);
        ui.settle();
        WindowContent& shown = ui.window.content();
        const QWindowList windows = QGuiApplication::allWindows();

        Language language;
        WorkQueue work;
        Still still({.parts = StillLayout::Parts::Presentation,
                     .size = shown.size(),
                     .em = ui.window.look().options().em,
                     .theme = ui.window.look().options().theme,
                     .isForHandout = false},
                    language, work);
        // What it has shown before leaves no trace.
        still.show(workOut(parseLesson(lessonFile).scenes[1], {}, {}), {}, [] {});
        QImage image;
        still.show(workOut(scene, {}, {}), {},
                   [&] { image = imageOf(still.size(), 1, still.drawingOf()); });
        work.runAll({});
        QCOMPARE(QGuiApplication::allWindows(), windows);
        QCOMPARE(image, imageOf(shown.size(), 1, shown.drawingOf(nullptr)));
    }

    void slidesAskBeforeTheyAnswer() {
        const Sandbox folder;
        folder.write("a.guesswork", lessonFile);
        QCOMPARE(runOn(folder, {"a.guesswork", "-o", "a.pdf"}), "");
        const QStringList slides = textOf(folder, "a.pdf").split(u'\f');
        QCOMPARE(slides[0].trimmed(), "<b>Halves</b>");
        COMPARE_HAS(slides[1], "Welcome");
        COMPARE_HAS(slides[2], "How many at worst?");
        QCOMPARE(slides.filter("Each guess halves it."), QStringList{slides[7]});
        for (const char* unseen : {"Let them vote", "See logarithms", "New game", "Predict"})
            QCOMPARE(slides.filter(unseen), QStringList());
        runOn(folder, {"a.guesswork", "-o", "a.pdf", "--lang", "zh_CN"});
        COMPARE_HAS(textOf(folder, "a.pdf"), "二分大小");
    }

    void slidesInviteNoKeyOrClick() {
        const Sandbox folder;
        folder.write("a.guesswork", R"({"format": "guesswork-lesson", "version": 2, "scenes": [
            {}, {"guesser": "student"}, {"page": "compare"},
            {"max": 7, "strategy": "own-tree", "beat": 1},
            {"game": "pay", "max": 8, "panels": ["table"]}]})");
        runOn(folder, {"a.guesswork", "-o", "a.pdf"});
        const QString slides = textOf(folder, "a.pdf");
        COMPARE_HAS(slides, "No games have been played yet.");
        COMPARE_HAS(slides, "The tree says 4");
        COMPARE_HAS(slides, "Row: the low end.");
        QCOMPARE(QRegularExpression("(?i).*(press|click).*").match(slides).captured(), "");
    }

    void notesHoldEveryWordAndTheRightAnswer() {
        const Sandbox folder;
        QStringList words;
        for (int word = 0; word < 1500; ++word)
            words << QStringLiteral("w%1").arg(word);
        folder.write("a.guesswork",
                     QByteArray(lessonFile).replace("LONG", words.join(u' ').toUtf8()));
        runOn(folder, {"a.guesswork", "--handout", "Notes", "-o", "a.pdf"});
        const QString text = textOf(folder, "a.pdf").simplified();
        QCOMPARE(text.split(u' ').filter(QRegularExpression("^w\\d+$")), words);
        for (const char* part : {"25 minutes", "See logarithms", "Right answer 10",
                                 "Each guess halves it.", "Let them vote."})
            COMPARE_HAS(text, part);
    }

    void questionsAndTheirKeyAreTwoFiles() {
        const Sandbox folder;
        folder.write("a.guesswork", lessonFile);
        const QString json =
            runOn(folder, {"a.guesswork", "--handout", "worksheet", "-o", "a.pdf", "--json"});
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["key"], "a-key.pdf");
        const QString sheet = textOf(folder, "a.pdf");
        COMPARE_HAS(sheet, "1. How many at worst?");
        QVERIFY(!sheet.contains("halves it") && !sheet.contains("Counting"));
        COMPARE_HAS(textOf(folder, "a-key.pdf"), "The answer: 10\nEach guess halves it.");
    }

    void aKeyReplacesNoFileThatNobodyNamed() {
        const Sandbox folder;
        folder.write("a.guesswork", lessonFile);
        for (const QStringList& subject : {QStringList{"a.guesswork"}, {"--max", "7"}}) {
            const QStringList call = subject + QStringList{"--handout", "worksheet", "-o", "a.pdf"};
            folder.write("a.pdf", "old sheet");
            folder.write("a-key.pdf", "old key");
            COMPARE_HAS(runOn(folder, call, 2), "would replace “a-key.pdf”");
            QCOMPARE(readFile(folder.path("a.pdf")), "old sheet");
            QCOMPARE(readFile(folder.path("a-key.pdf")), "old key");
            runOn(folder, call + QStringList{"--key", "a-key.pdf"});
            COMPARE_HAS(textOf(folder, "a-key.pdf"), "Answer key");
        }
    }

    void aSceneIsDrawnBeforeOrAfterItsReveal() {
        const Sandbox folder;
        folder.write("a.guesswork", lessonFile);
        runOn(folder, {"a.guesswork", "--scene", "2", "-o", "a.pdf"});
        QVERIFY(!textOf(folder, "a.pdf").contains("halves it"));
        runOn(folder, {"a.guesswork", "--scene", "2", "--reveal", "-o", "a.pdf"});
        COMPARE_HAS(textOf(folder, "a.pdf"), "halves it");
        runOn(folder, {"a.guesswork", "--scene", "3", "--view", "tree", "--size", "600x400",
                       "--theme", "dark", "-o", "a.png"});
        const QImage tree(folder.path("a.png"));
        QCOMPARE(tree.size(), QSize(600, 400));
        QCOMPARE(tree.pixelColor(8, 200), colorsOf(Theme::Dark).card);
        COMPARE_HAS(runOn(folder, {"a.guesswork", "--scene", "4", "-o", "a.png"}, 2),
                    "from 1 to 3");
    }

    void thePanelsCoverWhatOverflowsFromANote() {
        const Sandbox folder;
        folder.write("a.guesswork", lessonFile);
        runOn(folder, {"a.guesswork", "--scene", "2", "-o", "a.svg"});
        const QString svg = QString::fromUtf8(readFile(folder.path("a.svg")));
        const qsizetype note = svg.indexOf("worst?");
        QVERIFY(note >= 0 && note < svg.indexOf("Candidates"));
    }

    void aLessonsWarningIsSaid() {
        const Sandbox folder;
        folder.write(
            "a.guesswork",
            R"({"format": "guesswork-lesson", "version": 1, "scenes": [{"prior": {"mean": 3}}]})");
        COMPARE_HAS(runOn(folder, {"a.guesswork", "-o", "a.pdf"}), "kind");
        COMPARE_HAS(runOn(folder, {"a.guesswork", "--handout", "worksheet", "-o", "b.pdf"}, 1),
                    "no checked question");
        QVERIFY(!QFile::exists(folder.path("b.pdf")));
    }

    void theBoardsOfARaceShareAPicture() {
        const Sandbox folder;
        runOn(folder, {"--secret", "3", "--strategy", "binary", "--strategy", "linear", "--view",
                       "board", "-o", "a.pdf"});
        COMPARE_HAS(textOf(folder, "a.pdf"), "Binary search");
        COMPARE_HAS(textOf(folder, "a.pdf"), "Counting up");
    }

    void aProgramIsDrawnOnACaseThatFails() {
        const Sandbox folder;
        folder.write("find.py", "def find(items, target):\n    return 0 if items else -1\n");
        runOn(folder, {"--program", "find.py", "-o", "a.pdf"});
        COMPARE_HAS(textOf(folder, "a.pdf"), "def find(items, target):");
    }

    void theWindowOffersALessonsHandoutsOnlyWithOneOpen() {
        WindowDriver ui;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 ui.command("export", {"The lesson as slides"}));
        WindowDriver::closePopups();
        Lesson endless = parseLesson(lessonFile);
        endless.scenes.back().view.repeats.games = 1'000'000'000'000;
        ui.lessons.open(endless, {});
        ui.settle();
        ui.command("export", {"The lesson as slides"});
        auto& dialog = ui.find<QFileDialog>();
        emit dialog.fileSelected(ui.folder.path("slides.pdf"));
        dialog.reject();
        // The first scene is text alone, so it has no bar to show the progress in.
        waitUntil([&] { return ui.shown<QProgressDialog>() != nullptr; });
        ui.click(*ui.find<QProgressDialog>().findChild<QPushButton*>());
        QVERIFY(!ui.shown<QProgressDialog>());
        ui.settle();
        COMPARE_HAS(ui.notice(), "cancelled");
        QVERIFY(!QFile::exists(ui.folder.path("slides.pdf")));
        ui.lessons.open(parseLesson(lessonFile), {});
        ui.settle();
        ui.command("export", {"The teacher's notes"});
        ui.nameFile(ui.folder.path("notes.pdf"));
        QCOMPARE(ui.notice(), "Saved notes.pdf.");
        COMPARE_HAS(textOf(ui.folder, "notes.pdf"), "Let them vote.");
        QCOMPARE(ui.lessons.index(), 0U);
    }
};

QTEST_MAIN(HandoutsTest)
#include "handouts_test.moc"
