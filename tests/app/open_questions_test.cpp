// No question of a shipped lesson is answered by the screen on which it is asked.
#include "leaks.h"

#include "lessons/file/lesson_file.h"

using namespace guesswork;

class OpenQuestionsTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void initTestCase() { language_.use("en"); }

    void noShippedQuestionIsGivenAway_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : shippedLessons())
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
    void noShippedQuestionIsGivenAway() {
        QFETCH(QString, path);
        const Lesson lesson = readLesson(path);
        int leaky = 0;
        for (const Scene& scene : lesson.scenes) {
            if (!awaitsReveal(scene) || isTextAlone(scene))
                continue;
            QStringList leaks = Leaks(scene, language_).found;
            leaks.removeDuplicates();
            if (!leaks.isEmpty()) {
                qWarning() << "scene" << &scene - lesson.scenes.data() + 1 << leaks;
                ++leaky;
            }
        }
        QCOMPARE(leaky, 0);
    }

    void noPictureOfATableHoldsAnEarlierAnswer() {
        const Lesson lesson = readLesson(shippedLessons().at(9));
        std::vector<Range> asked;
        for (const Scene& scene : lesson.scenes) {
            if (!scene.teaching.quiz || scene.teaching.quiz->kind == Quiz::Kind::Game)
                continue;
            const Range table = scene.play.setup.range;
            for (const Range earlier : asked)
                QVERIFY(!table.contains(earlier.low) || !table.contains(earlier.high));
            if (scene.teaching.quiz->quantity)
                asked.push_back(table);
        }
        QCOMPARE(asked.size(), 2U);
    }

    void theRevealShowsWhatWouldHaveLeaked_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("waiting");
        QTest::addColumn<QString>("leak");
        const auto number = [](const char* figure) {
            return QString(R"("question": {"kind": "number", "figure": "%1"})").arg(figure);
        };
        const QString all = R"("exact", "bits", "best")";
        QTest::newRow("worst") << number("worst") << all << "worst 4";
        QTest::newRow("bits for the worst") << number("worst") << all << "3.91 bits";
        QTest::newRow("depth") << number("worst") << all << "whole depth";
        QTest::newRow("mean") << number("mean") << R"("exact")"
                              << "average 3.27";
        QTest::newRow("bits") << number("bits") << R"("bits")"
                              << "3.91 bits";
        QTest::newRow("left") << number("left") + R"(, "beat": 2, "last_beat": 2)"
                              << R"("left")"
                              << "7 of 15 left";
        QTest::newRow("guess") << R"("question": {"kind": "guess"})"
                               << R"("best")"
                               << "guesses to come";
        QTest::newRow("lie") << number("lie") + R"(, "game": "liar", "lie_at": [2], "beat": "end")"
                             << R"("sentence")"
                             << "came at question 2";
        QTest::newRow("why") << R"("note": {"en": "Why?"}, "reveal": "It halves.")"
                             << R"("sentence")"
                             << "gives reasons";
        QTest::newRow("reveal") << R"("reveal": {"en": "About 3.27."})"
                                << R"("exact")"
                                << "3.27";
    }
    void theRevealShowsWhatWouldHaveLeaked() {
        QFETCH(QString, keys);
        QFETCH(QString, waiting);
        QFETCH(QString, leak);
        const QString json = QString(R"({"format": "guesswork-lesson", "version": 2, "scenes": [
            {"max": 15, "secret": 5, %1, "until_reveal": [%2]}]})")
                                 .arg(keys, waiting);
        const Scene scene = parseLesson(json.toUtf8()).scenes.front();
        QCOMPARE(Leaks(scene, language_).found.join(u'|'), "");
        Scene revealed = scene;
        revealed.teaching.revealed = true;
        const QString leaks = Leaks(revealed, language_).found.join(u'|');
        COMPARE_HAS(leaks, leak);
    }
};

QTEST_MAIN(OpenQuestionsTest)
#include "open_questions_test.moc"
