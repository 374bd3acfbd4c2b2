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

    void aFigureMustRoundToTheAnswer_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QList<double>>("right");
        QTest::addColumn<QList<double>>("wrong");
        const auto row = [](const char* name, const QString& scene, const QString& question,
                            const QList<double>& right, const QList<double>& wrong) {
            QTest::newRow(name) << scene + ", 'question': {'kind': 'number', " + question + "}"
                                << right << wrong;
        };
        const QString weighed =
            "'game': 'twenty', 'max': 4, 'prior': {'kind': 'weights', 'weights': [%1]}";
        const QString mean = "'figure': 'mean'";
        row("1.9", weighed.arg("40, 30, 20, 10"), mean, {1.9}, {1.85, 1.91, 1.95, 2});
        row("1.75", weighed.arg("4, 2, 1, 1"), mean, {1.75, 1.8}, {1.7, 1.76, 2});
        row("1.65",
            "'max': 3, 'strategy': 'optimal', 'prior': {'kind': 'weights', 'weights': [45, 10, 45]}",
            mean, {1.65, 1.7}, {1.6});
        row("17/7", "'max': 7", mean, {2.4, 2.43, 2.429, 17.0 / 7}, {2, 2.42, 2.45, 2.5});
        row("small", "'max': 100", "'figure': 'information', 'with': {'guess': 1}", {0.081, 0.0808},
            {0.08, 0.1, 0.05});
        row("nothing", "'max': 1", "'figure': 'bits'", {0}, {0.01});
        row("whole", "'max': 127, 'strategy': 'linear'", "'figure': 'worst'", {127}, {130, 127.01});
        row("within", "'max': 7", mean + ", 'within': 0.5", {2, 2.9}, {3});
    }
    void aFigureMustRoundToTheAnswer() {
        QFETCH(QString, keys);
        QFETCH(QList<double>, right);
        QFETCH(QList<double>, wrong);
        const AnswerKey key = keyOf(keys);
        for (const double number : right + wrong + QList{key.rightAnswer().toDouble()})
            QVERIFY2(key.checkNumber(number, english_).right != wrong.contains(number),
                     qPrintable(QString::number(number)));
    }

    void aChoiceThatIsOnlyCloseIsWrongBesideARightOne() {
        const QString values =
            "'max': 7, 'question': {'kind': 'choice', 'figure': 'mean', 'choices': [{'text': 'a', 'value': 2.45}, {'text': 'b', 'value': %1}]}";
        QCOMPARE(keyOf(values.arg(2.4)).rightAnswer(), "B");
        QCOMPARE(keyOf(values.arg(3)).rightAnswer(), "A");
    }

    void luckDoesNotMakePar_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QList<Value>>("guesses");
        QTest::addColumn<QString>("reason");
        const QString pay = "'game': 'pay', 'max': 10, 'secret': 10";
        QTest::newRow("the plan") << pay << QList<Value>{7, 9, 10} << "";
        QTest::newRow("a hunch")
            << pay << QList<Value>{10}
            << "That was luck: after the guess 10, another secret could bring the score to $24, and the goal is $16.";
        QTest::newRow("a later slip")
            << pay << QList<Value>{7, 10}
            << "the guess 10, another secret could bring the score to $25";
        QTest::newRow("slack") << "'secret': 40" << QList<Value>{40} << "";
        QTest::newRow("no slack") << "'secret': 30" << QList<Value>{30}
                                  << "score to 8, and the goal is 7";
        QTest::newRow("list") << "'game': 'list', 'secret': 10" << QList<Value>{0}
                              << "score to 5, and the goal is 4";
    }
    void luckDoesNotMakePar() {
        QFETCH(QString, scene);
        QFETCH(QList<Value>, guesses);
        QFETCH(QString, reason);
        const AnswerKey key = keyOf(scene + ", 'guesser': 'student', 'question': {'kind': 'game'}");
        Scene played = key.scene();
        Line line;
        for (const Value guess : guesses) {
            played.play.moves.push_back({guess, std::nullopt, true});
            played.view.beat += 2;
            line = playLines(key.engine(), played, {}, {}).front();
            played.play.moves = line.moves();
        }
        QVERIFY(line.isOver());
        const Feedback feedback = key.checkGame(line, english_);
        QCOMPARE(feedback.right, reason.isEmpty());
        VERIFY_SAYS(feedback.reason, reason);
    }

    void aSecretIsAskedAsTheClassReadsIt() {
        const QString asked = ", 'question': {'kind': 'number', 'figure': 'secret'}";
        QCOMPARE(keyOf("'game': 'code', 'secret': '3632'" + asked).value(), 3632);
        QCOMPARE(keyOf("'game': 'list', 'secret': 70" + asked).value(), 70);
        VERIFY_SAYS(failureOf([&] { keyOf("'game': 'twenty', 'items': ['ant', 'bee']" + asked); }),
                    "this secret is not a number");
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
