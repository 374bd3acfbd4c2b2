#include <QTest>

#include "failure_of.h"

#include "lessons/file/lesson_file.h"
#include "lessons/questions/answer_key.h"
#include "whole_program.h"

using namespace guesswork;

namespace {

Scene sceneWith(const QString& keys) {
    const QString file = R"({"format": "guesswork-lesson", "version": 2, "scenes": [{%1}]})";
    return parseLesson(file.arg(keys).replace(u'\'', u'"').toUtf8()).scenes.front();
}

AnswerKey keyOf(const QString& keys) {
    return {sceneWith(keys), {}};
}

} // namespace

class QuestionsTest : public QObject {
    Q_OBJECT

    Language english_;

private slots:
    void theSecondVersionOpensWhole() {
        const Lesson lesson = readLesson(PROJECT_DIR "/tests/cli/files/version-2.guesswork");
        QVERIFY(lesson.audience == Audience::University && lesson.minutes == 25);
        QCOMPARE(lesson.aim["zh_CN"], "学会提问");
        QVERIFY(isTextAlone(lesson.scenes[0]));
        Scene asked = lesson.scenes[1];
        QVERIFY(!shows(asked, PanelId::Tree) && !shows(asked, Figure::Exact));
        asked.teaching.revealed = true;
        QVERIFY(shows(asked, PanelId::Tree) && shows(asked, Figure::Exact));
        QVERIFY(!shows(asked, Figure::Sentence) && !shows(asked, Figure::Bits));
        QVERIFY(lesson.scenes[5].view.growthLog && lesson.scenes[6].play.ownTreeCountsUp);
        QVERIFY(parseLesson(lessonJson(lesson)) == lesson);
    }

    void aLessonIsSavedAsTheOldestVersionThatHoldsIt() {
        Lesson lesson = readLesson(PROJECT_DIR "/tests/cli/files/version-1.guesswork");
        VERIFY_SAYS(lessonJson(lesson), "\"version\": 1");
        lesson.scenes[0].teaching.teacherNotes[{}] = "Slowly.";
        VERIFY_SAYS(lessonJson(lesson), "\"version\": 2");
    }

    void theCoreGivesTheRightNumber_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("right");
        QTest::newRow("worst") << "'max': 16"
                               << "'figure': 'worst'"
                               << "5";
        QTest::newRow("elsewhere") << "'max': 16"
                                   << "'figure': 'worst', 'with': {'max': 1000000}"
                                   << "20";
        QTest::newRow("mean") << "'max': 100"
                              << "'figure': 'mean', 'with': {'strategy': 'linear'}"
                              << "50.50";
        QTest::newRow("money") << "'game': 'pay', 'max': 10"
                               << "'figure': 'worst'"
                               << "$16";
        QTest::newRow("score") << "'secret': 75"
                               << "'figure': 'score'"
                               << "2";
        QTest::newRow("left") << "'secret': 71, 'last_beat': 4"
                              << "'figure': 'left'"
                              << "24";
        QTest::newRow("could leave") << "'max': 100"
                                     << "'figure': 'left', 'with': {'guess': 30}"
                                     << "70";
        QTest::newRow("bits") << "'max': 17, 'secret': 1, 'beat': 2"
                              << "'figure': 'bits'"
                              << "3.00";
        QTest::newRow("information") << "'max': 3"
                                     << "'figure': 'information'"
                                     << "1.58";
        QTest::newRow("secret") << "'game': 'liar', 'max': 8, 'secret': 6, 'lie_at': [2]"
                                << "'figure': 'secret'"
                                << "6";
        QTest::newRow("lie") << "'game': 'liar', 'max': 8, 'secret': 6, 'lie_at': [2]"
                             << "'figure': 'lie'"
                             << "2";
    }
    void theCoreGivesTheRightNumber() {
        QFETCH(QString, scene);
        QFETCH(QString, question);
        QFETCH(QString, right);
        const AnswerKey key = keyOf(scene + ", 'question': {'kind': 'number', " + question + "}");
        QCOMPARE(key.rightAnswer(), right);
        QVERIFY(key.checkNumber(right.remove(u'$').toDouble(), english_).right);
        QVERIFY(!key.checkNumber(key.value() + 1, english_).right);
    }

    void aWrongNumberGetsItsReason() {
        const AnswerKey key =
            keyOf("'question': {'kind': 'number', 'figure': 'worst', 'hint': 'Halve it.'}");
        VERIFY_SAYS(key.checkNumber(6, english_).reason, "the last guess");
        VERIFY_SAYS(key.checkNumber(5.8, english_).reason, "That is the average");
        VERIFY_SAYS(key.checkNumber(3, english_).reason, "Too low");
        QCOMPARE(key.checkNumber(50, english_).reason,
                 "Too high: even the hardest secret does not need that much. Halve it.");
    }

    void aGuessAsGoodAsTheStrategysIsRight() {
        const AnswerKey key = keyOf("'question': {'kind': 'guess'}");
        QVERIFY(key.checkGuess(50, english_) == Feedback{true});
        QVERIFY(key.checkGuess(51, english_).right);
        VERIFY_SAYS(key.checkGuess(30, english_).reason, "30 could leave 70 of the 100");
        const AnswerKey later = keyOf("'secret': 71, 'beat': 2, 'question': {'kind': 'guess'}");
        VERIFY_SAYS(later.checkGuess(20, english_).reason, "teaches nothing");
        // Counting down is no answer to "what does counting up do?".
        QVERIFY(!keyOf("'strategy': 'linear', 'question': {'kind': 'guess'}")
                     .checkGuess(100, english_)
                     .right);
    }

    void theCoreDecidesAChoice() {
        const QString values =
            "'question': {'kind': 'choice', 'figure': 'worst', 'choices': [{'text': 'a', 'value': 50}, {'text': 'b', 'value': %1}]}";
        QCOMPARE(keyOf(values.arg(7)).rightAnswer(), "B");
        VERIFY_SAYS(keyOf(values.arg(7)).checkChoice(0, english_).reason, "Too high");
        VERIFY_SAYS(failureOf([&] { keyOf(values.arg(8)); }),
                    "None of the question's choices is right");
        const AnswerKey most = keyOf(
            "'question': {'kind': 'choice', 'figure': 'information', 'choices': [{'text': 'a', 'with': {'guess': 50}}, {'text': 'b', 'with': {'guess': 1}}]}");
        QCOMPARE(most.rightAnswer(), "A");
        VERIFY_SAYS(most.checkChoice(1, english_).reason, "comes to 0.08");
    }

    void aBadQuestionIsNamed_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("message");
        QTest::newRow("no kind") << "'question': {}"
                                 << "kind";
        QTest::newRow("no figure") << "'question': {'kind': 'number'}"
                                   << "figure";
        QTest::newRow("no student") << "'question': {'kind': 'game'}"
                                    << "A game needs";
        QTest::newRow("one choice") << "'question': {'kind': 'choice', 'choices': [{'text': 'a'}]}"
                                    << "two to six";
        QTest::newRow("none right")
            << "'question': {'kind': 'choice', 'choices': [{'text': 'a'}, {'text': 'b'}]}"
            << "Mark a choice";
        QTest::newRow("strategy")
            << "'question': {'kind': 'guess', 'with': {'strategy': 'psychic'}}"
            << "psychic";
        QTest::newRow("panel") << "'until_reveal': ['forest']"
                               << "forest";
        QTest::newRow("over") << "'beat': 'end', 'question': {'kind': 'guess'}"
                              << "the game is over";
        QTest::newRow("open end")
            << "'responder': 'class', 'question': {'kind': 'number', 'figure': 'score'}"
            << "no end yet";
        QTest::newRow("no figure known")
            << "'game': 'noisy', 'question': {'kind': 'number', 'figure': 'mean'}"
            << "not known exactly";
    }
    void aBadQuestionIsNamed() {
        QFETCH(QString, keys);
        QFETCH(QString, message);
        VERIFY_SAYS(failureOf([&] { keyOf(keys); }), message);
    }
};

QTEST_GUILESS_MAIN(QuestionsTest)
#include "questions_test.moc"
