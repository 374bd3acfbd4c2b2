#include <QTest>

#include "failure_of.h"
#include "games/catalogue.h"
#include "lessons/file/lesson_file.h"
#include "lessons/file/link.h"
#include "whole_program.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace guesswork;

namespace {

Scene sceneIn(const QString& link) {
    return readLink(link, 99).lesson.scenes.front();
}

Lesson ownLesson() {
    Lesson lesson;
    lesson.title = {{QString(), "二分 & 100% #1"}};
    lesson.scenes = {sceneIn("game=pay"), sceneIn("game=code")};
    return lesson;
}

} // namespace

class LinkTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedLinkGivesItsSetup() {
        const Link link = readLink("Game=number&min=-5&max=500&strategy=random&lang=zh-Hant&", 99);
        QVERIFY(!link.isLesson);
        QCOMPARE(link.language, "zh_TW");
        const Scene& scene = link.lesson.scenes.front();
        QCOMPARE(scene.play.setup.range, (Range{-5, 500}));
        QCOMPARE(scene.play.strategy, "random");
        QCOMPARE(scene.play.seed, Seed{99});
        QCOMPARE(sceneIn("seed=0").play.seed, Seed{0});
        QCOMPARE(sceneIn("seed=18446744073709551615").play.seed, ~Seed{0});
        QCOMPARE(sceneIn("game=code&colors=10&secret=0123").play.secret, Value{0x0123});
    }

    void aPlainSetupIsSpelledOut() {
        QCOMPARE(linkToScene(sceneIn("seed=7&pegs=5&game=code")), "game=code&pegs=5&seed=7");
    }

    void aSecretIsNotSpelledOut() {
        const Scene scene = sceneIn("max=99999&secret=31415");
        const QString link = linkToScene(scene);
        QVERIFY2(!link.contains("31415"), qPrintable(link));
        QVERIFY(sceneIn(link) == scene);
    }

    void everyShippedSceneComesBackFromALinkOfSafeCharacters() {
        static const QRegularExpression safe("^[-A-Za-z0-9_.~%=&]+$");
        for (const QString& path : shippedLessons()) {
            for (Scene scene : readLesson(path).scenes) {
                scene.teaching.note = scene.teaching.reveal = scene.teaching.teacherNotes = {};
                scene.teaching.quiz = scene.teaching.vote = std::nullopt;
                scene.teaching.markdown = false;
                scene.teaching.visibility = {};
                Lesson sent;
                sent.scenes.push_back(scene);
                const QString link = linkToScene(scene);
                QVERIFY2(link.contains(safe), qPrintable(link));
                QCOMPARE(lessonJson(readLink(link, 99).lesson), lessonJson(sent));
            }
        }
    }

    void textThatLooksLikeSomethingElseStaysText() {
        for (const char* text :
             {"12", "1.5", "true", "null", "[1]", "\"a\"", "a&b=c%20+猜", " 7"}) {
            Scene scene = sceneIn("seed=1");
            scene.teaching.note = {{QString(), QString::fromUtf8(text)}};
            QCOMPARE(sceneIn(linkToScene(scene)).teaching.note, scene.teaching.note);
        }
    }

    void aShippedLessonIsOnlyNamed() {
        for (const QString& path : shippedLessons()) {
            const Lesson lesson = readLesson(path);
            const QString written = linkToLesson(lesson, 1);
            QVERIFY2(written.startsWith("lesson=") && written.endsWith("&scene=2"),
                     qPrintable(written));
            const Link link = readLink(written, 0);
            QVERIFY(link.isLesson);
            QCOMPARE(link.scene, std::size_t{1});
            QCOMPARE(lessonJson(link.lesson), lessonJson(lesson));
        }
    }

    void anOwnLessonTravelsWhole() {
        const Link link = readLink(linkToLesson(ownLesson(), 0), 0);
        QVERIFY(link.isLesson);
        QVERIFY(link.lesson == ownLesson());
    }

    void tooMuchForALinkIsRefused() {
        Lesson lesson = ownLesson();
        QRandomGenerator random(1);
        for (int letter = 0; letter < 60'000; ++letter)
            lesson.title[QString()] += QChar(u'a' + random.bounded(26));
        VERIFY_SAYS(failureOf([&] { linkToLesson(lesson, 0); }), "send the file");
    }

    void aBadLinkNamesItsFault() {
        const QString own = linkToLesson(ownLesson(), 0);
        const std::pair<QString, const char*> cases[] = {
            {"game=chess", "“chess” is not one of"},
            {"colour=3", "There is no such key"},
            {"min=9&max=1", "is wrong"},
            {"seed=1&SEED=2", "“seed” twice"},
            {"lang=fr", "does not have the language “fr”"},
            {"lesson=../../etc/passwd", "There is no lesson"},
            {"lesson=https://example.org/a.guesswork", "There is no lesson"},
            {own + "&scene=3", "from 1 to 2"},
            {own + "&seed=3", "There is no such key"},
            {own.chopped(9), "cut off"},
            {"setup=", "cut off"},
            {"setup=" + QString(40'000, u'A'), "longer than"}};
        for (const auto& [link, fault] : cases) {
            const QString message = failureOf([&text = link] { readLink(text, 0); });
            VERIFY_SAYS(message, "The link cannot be opened.");
            VERIFY_SAYS(message, fault);
        }
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
