// A scene's Markdown and picture, the file that holds them, and the way back through a lesson.
#include "window_driver.h"

#include "base/failure.h"
#include "lessons/file/lesson_file.h"
#include "lessons/notes/formatted_text.h"
#include "lessons/notes/picture.h"

#include <QBuffer>

#include <random>

using namespace guesswork;

namespace {

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.message();
    }
    return "nothing was refused";
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

Lesson lessonWith(const QByteArray& scenes) {
    return parseLesson(R"({"format": "guesswork-lesson", "version": 3, "scenes": [)" + scenes +
                       "]}");
}

} // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void markdownBecomesHtml_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("html");
        const auto row = [](const char* name, const QString& typed, const QString& html) {
            QTest::newRow(name) << typed << html;
        };
        row("headings", "# One\n\n## Two\ntext", "<h3>One</h3><h4>Two</h4><p>text</p>");
        row("bold", "a **b** and **c d**.", "<p>a <b>b</b> and <b>c d</b>.</p>");
        row("Chinese bold", "**重点：**先猜**中间**的", "<p><b>重点：</b>先猜<b>中间</b>的</p>");
        row("lists", "- a\n  - **b**\n* c\n3. d",
            "<ul><li>a<ul><li><b>b</b></li></ul></li><li>c</li></ul><ol><li value=\"3\">d</li></ol>");
        row("sums", "2*3*4, 2**3 + 2**4, a_i_j", "<p>2*3*4, 2**3 + 2**4, a_i_j</p>");
        row("no marks", "#1\n-5\n3.14\n---", "<p>#1</p><p>-5</p><p>3.14</p><p>---</p>");
        row("HTML", "**a** <img src=x> &amp;", "<p><b>a</b> &lt;img src=x&gt; &amp;amp;</p>");
        row("links", "# ![a](p.png) [b](c)", "<h3>![a](p.png) [b](c)</h3>");
    }
    void markdownBecomesHtml() {
        QFETCH(QString, typed);
        QTEST(htmlOf(formatted(typed, true)), "html");
    }

    void escapedPlainTextReadsAsItDid() {
        const QStringList pieces{"*", "**", "#",  "- ", "1. ", " ", "\\",
                                 "a", "2",  "中", "<",  "_",   "`", "+"};
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            QString plain;
            for (int piece = 0; piece < 6; ++piece)
                plain += pieces[static_cast<qsizetype>(random() % pieces.size())];
            plain = plain.trimmed();
            QCOMPARE(htmlOf(formatted(asMarkdown(plain), true)), htmlOf(formatted(plain, false)));
        }
    }

    void formatThreeIsReadAndWrittenOnlyWhereNeeded() {
        const QByteArray sample = readFile(PROJECT_DIR "/tests/cli/files/version-3.guesswork");
        const Lesson lesson = parseLesson(sample);
        QCOMPARE(lessonJson(lesson), sample);
        QVERIFY(lesson.scenes[0].teaching.markdown && !lesson.scenes[2].teaching.markdown);
        QCOMPARE(decodePicture(lesson.scenes[0].teaching.picture).size(), QSize(48, 32));
        QVERIFY(lesson.scenes[1].teaching.quiz->number == 2.5);
        QCOMPARE(lesson.scenes[2].teaching.vote->choices.size(), 2U);
        QVERIFY(lessonJson(lessonWith(R"({"note": "**a**"})")).contains(R"("version": 2)"));
    }

    void aBadSceneIsRefusedWithItsCause() {
        const auto picture = [](const QByteArray& bytes) {
            return "{\"picture\": \"" + bytes.toBase64() + "\"}";
        };
        QImage wide(mostPictureSide + 1, 1, QImage::Format_RGB32);
        wide.fill(Qt::red);
        for (const auto& [scene, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {R"({"picture": "photo.png"})", "no PNG or JPEG"},
                 {picture("<svg xmlns='http://www.w3.org/2000/svg'/>"), "no PNG or JPEG"},
                 {picture(pngOf(wide)), "1920 pixels"},
                 {picture(QByteArray(mostPictureBytes + 1, 'x')), "at most 1 MB"},
                 {R"({"vote": ["one"]})", "two to six choices"},
                 {R"({"vote": "number", "question": {"kind": "guess"}})", "not both"},
                 {R"({"question": {"kind": "number", "answer": 1, "figure": "mean"}})", "not both"},
                 {R"({"question": {"kind": "number", "answer": 1e16}})", "within ±10¹⁵"}})
            COMPARE_HAS(refusalOf([&json = scene] { lessonWith(json); }), cause);
    }

    void aLargePictureIsMadeToFit() {
        QImage noise(2400, 600, QImage::Format_RGB32);
        std::mt19937 random(1);
        std::generate_n(noise.bits(), noise.sizeInBytes(),
                        [&] { return static_cast<uchar>(random()); });
        noise.setText("Author", "Somebody");
        const QByteArray picture = importPicture(pngOf(noise));
        QCOMPARE(decodePicture(picture).size(), QSize(1920, 480));
        QVERIFY(picture.size() <= mostPictureBytes && !picture.contains("Somebody"));
    }

    void aPhonesPhotoIsTaken() {
        QImage photo(8064, 6048, QImage::Format_Grayscale8);
        photo.fill(Qt::gray);
        QBuffer file;
        QVERIFY(photo.save(&file, "jpeg"));
        QCOMPARE(decodePicture(importPicture(file.data())).size(), QSize(1920, 1440));
    }

    void theRevealPlaysAGameThatTheClassLeftUnplayed() {
        WindowDriver ui;
        ui.lessons.open(
            lessonWith(R"({"max": 7, "secret": 2, "guesser": "student", "reveal": "So."})"), {});
        ui.press(Qt::Key_PageDown);
        COMPARE_HAS(ui.spoken("remark"), "see the computer play");
        ui.press(Qt::Key_PageDown);
        QCOMPARE(ui.guesses(), (std::vector<Value>{4, 2}));
        ui.press(Qt::Key_PageUp);
        QVERIFY(ui.guesses().empty() && ui.frame().awaiting() == Awaiting::Guess);
    }

    void pageUpReturnsToWhereEachSceneEnded() {
        Classroom room(sceneOf({1, 3}));
        LessonPlayer lessons(room);
        const auto place = [&] {
            waitUntil([&] { return !room.store.isBusy(); });
            const Frame& frame = room.store.frame();
            return QString("scene %1, beat %2, step %3, revealed %4")
                .arg(lessons.index() + 1)
                .arg(frame.beat())
                .arg(frame.workingShown())
                .arg(lessons.isRevealed());
        };
        for (const QString& path : shippedLessons()) {
            lessons.open(readLesson(path), {});
            QStringList endings(std::ssize(lessons.lesson().scenes));
            for (endings[0] = place(); !lessons.isAtEnd();) {
                lessons.forward();
                const QString now = place();
                endings[static_cast<qsizetype>(lessons.index())] = now;
            }
            // First as the class left them, and then as if they had been skipped.
            for (const bool skipped : {false, true}) {
                if (skipped)
                    lessons.show(lessons.lesson().scenes.size() - 1);
                place();
                for (int presses = 0; lessons.index() > 0; ++presses) {
                    QVERIFY2(presses < 400, qPrintable(path + place()));
                    const std::size_t from = lessons.index();
                    lessons.backward();
                    if (const QString now = place(); lessons.index() != from)
                        QCOMPARE(path + now, path + endings[static_cast<qsizetype>(from) - 1]);
                }
            }
        }
    }
};

QTEST_MAIN(NotesTest)
#include "notes_test.moc"
