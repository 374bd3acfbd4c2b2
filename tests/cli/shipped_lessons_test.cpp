#include <QTest>

#include "base/files.h"
#include "course/programming.h"
#include "course/school.h"
#include "course/university.h"
#include "course/words.h"
#include "game/scores.h"
#include "lessons/file/lesson_file.h"
#include "lessons/questions/answer_key.h"
#include "whole_program.h"

#include <QDir>
#include <QRegularExpression>

#include <array>

using namespace guesswork;
using namespace guesswork::course;

namespace {

constexpr std::array claimsOfLessons{halving,       treeAndAverage,     theAdversary, skillOrLuck,
                                     liarsAndCodes, searchingAList,     whyLogN,      museum,
                                     paying,        dynamicProgramming, information,  unevenOdds,
                                     huffman,       noiseAndHamming,    bestFirstWord};

/// Without their commas or spaces, and with 万 and 亿 written out.
QStringList numeralsIn(QString text) {
    static const QRegularExpression numeral(
        "([0-9]+(?:,[0-9]{3}|\u00a0[0-9]{4})*(?:\\.[0-9]+)?)( [万萬])?( [亿億])?");
    QStringList numerals;
    for (const QRegularExpressionMatch& match : numeral.globalMatch(text.remove("⌊log₂n⌋+1")))
        numerals << match.captured(1).remove(u',').remove(QChar::Nbsp) +
                        (match.hasCaptured(2) ? "0000" : "") +
                        (match.hasCaptured(3) ? "00000000" : "");
    return numerals;
}

QStringList distinctNumeralsIn(const QString& text) {
    QStringList numerals = numeralsIn(text);
    numerals.sort();
    numerals.removeDuplicates();
    return numerals;
}

/// All but the note and the reveal, in the order of Claims::figures.
std::vector<LocalText> furtherTexts(const Lesson& lesson, const Scene& scene) {
    std::vector<LocalText> texts;
    if (scene.teaching.quiz) {
        for (const QuizChoice& choice : scene.teaching.quiz->choices)
            texts.insert(texts.end(), {choice.text, choice.why});
        texts.push_back(scene.teaching.quiz->hint);
    }
    for (const QuizChoice& choice : scene.teaching.vote.value_or(Quiz()).choices)
        texts.push_back(choice.text);
    texts.push_back(scene.teaching.teacherNotes);
    if (&scene == &lesson.scenes.front())
        texts.insert(texts.end(), {lesson.title, lesson.aim, lesson.teacherNotes});
    return texts;
}

QStringList statedFigures(const Lesson& lesson, const Scene& scene) {
    QStringList stated = numeralsIn(scene.teaching.note["en"] + u' ' + scene.teaching.reveal["en"]);
    for (const LocalText& text : furtherTexts(lesson, scene))
        for (const QString& numeral : numeralsIn(text["en"]))
            if (!stated.contains(numeral))
                stated << numeral;
    return stated;
}

} // namespace

class ShippedLessonsTest : public QObject {
    Q_OBJECT

    static Lesson fetchLesson() {
        QFETCH_GLOBAL(QString, path);
        return readLesson(path);
    }
    static std::vector<Claims> fetchClaims() {
        QFETCH_GLOBAL(int, number);
        return claimsOfLessons.at(number)();
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("number");
        const QDir folder(PROJECT_DIR "/resources/lessons");
        const QStringList names = folder.entryList({"*.guesswork"}, QDir::Files, QDir::Name);
        QCOMPARE(names.size(), std::ssize(claimsOfLessons));
        for (int number = 0; number < names.size(); ++number)
            QTest::newRow(qPrintable(names[number])) << folder.filePath(names[number]) << number;
    }

    void aTeacherIsToldWhatToDo() {
        const Lesson lesson = fetchLesson();
        QVERIFY(lesson.audience && lesson.minutes > 0);
        QVERIFY(!lesson.aim.isEmpty() && !lesson.teacherNotes.isEmpty());
        QVERIFY(isTextAlone(lesson.scenes.front()) && isTextAlone(lesson.scenes.back()));
        for (const Scene& scene : lesson.scenes)
            QVERIFY2(!scene.teaching.teacherNotes.isEmpty(), qPrintable(scene.teaching.note["en"]));
    }

    void theManualListsIt() {
        QFETCH_GLOBAL(int, number);
        const Lesson lesson = fetchLesson();
        for (const QString& code : Language::codes()) {
            const QString page = readFile(PROJECT_DIR "/resources/manual/" + code + "/lessons.md");
            const QString row = QString("| %1 | %2 | %3 | %4 |")
                                    .arg(QString::number(number + 1), lesson.title[code],
                                         QString::number(lesson.minutes), lesson.aim[code]);
            QVERIFY2(page.contains(row), qPrintable(row));
        }
    }

    void everyPictureHasAShortQuestionAndAnswer() {
        const Lesson lesson = fetchLesson();
        for (const Scene& scene : lesson.scenes) {
            if (isTextAlone(scene))
                continue;
            const QString note = scene.teaching.note["en"], reveal = scene.teaching.reveal["en"];
            QVERIFY2(!note.isEmpty() && note.size() <= 170, qPrintable(note));
            QVERIFY2(!reveal.isEmpty() && reveal.size() <= 170, qPrintable(reveal));
            QCOMPARE(scene.teaching.visibility.beginner, lesson.audience == Audience::School);
        }
    }

    void everyQuestionHasItsAnswerAndHelpsWithAWrongOne() {
        const std::vector<Scene> scenes = fetchLesson().scenes;
        QStringList answers, expected;
        for (const Claims& claims : fetchClaims())
            expected << claims.answer;
        for (const Scene& scene : scenes) {
            answers << (scene.teaching.quiz ? AnswerKey(scene, {}).rightAnswer() : "");
            if (!scene.teaching.quiz)
                continue;
            QVERIFY2(!scene.teaching.quiz->hint.isEmpty(), qPrintable(scene.teaching.note["en"]));
            for (const QuizChoice& choice : scene.teaching.quiz->choices)
                QVERIFY2(scene.teaching.quiz->quantity || choice.right || !choice.why.isEmpty(),
                         qPrintable(choice.text["en"]));
        }
        QCOMPARE(answers, expected);
        QVERIFY(answers.size() - answers.count("") >= 3);
    }

    void aRevealDoesNotOpenWithTheAnswerAboveIt() {
        for (const Scene& scene : fetchLesson().scenes) {
            if (!scene.teaching.quiz)
                continue;
            const AnswerKey key(scene, {});
            const QString reveal = scene.teaching.reveal["en"];
            QString answer = key.rightAnswer();
            for (std::size_t index = 0; index < key.quiz().choices.size(); ++index)
                if (key.rightAnswer() == rivalLetter(index))
                    answer = key.quiz().choices[index].text["en"];
            const QRegularExpression again("^\\W?(?:Only |All )?" +
                                           QRegularExpression::escape(answer) + "\\W?[,.:!] ");
            QVERIFY2(!reveal.contains(again), qPrintable(reveal));
        }
    }

    void whereTheTeacherTakesAVoteThereIsAQuestion() {
        const QRegularExpression vote(R"((?i)\bvote\b|collect estimates)");
        for (const Scene& scene : fetchLesson().scenes)
            QVERIFY2(scene.teaching.asked() || !scene.teaching.teacherNotes["en"].contains(vote),
                     qPrintable(scene.teaching.note["en"]));
    }

    void aChoiceSaysTheValueThatIsChecked() {
        for (const Scene& scene : fetchLesson().scenes)
            for (const QuizChoice& choice : scene.teaching.quiz.value_or(Quiz()).choices)
                if (choice.value)
                    QCOMPARE(numeralsIn(choice.text["en"]).value(0).toDouble(), *choice.value);
    }

    void everyTranslationStatesTheEnglishFigures() {
        const Lesson lesson = fetchLesson();
        for (const Scene& scene : lesson.scenes) {
            std::vector<LocalText> texts = furtherTexts(lesson, scene);
            texts.insert(texts.end(), {scene.teaching.note, scene.teaching.reveal});
            std::erase(texts, LocalText());
            for (const LocalText& text : texts) {
                QCOMPARE(text.keys(), Language::codes());
                for (const QString& translation : text) {
                    QVERIFY(!translation.isEmpty());
                    QVERIFY2(distinctNumeralsIn(translation) == distinctNumeralsIn(text["en"]),
                             qPrintable(translation));
                }
            }
        }
    }

    void everyEnglishFigureIsTheCores() {
        const Lesson lesson = fetchLesson();
        const std::vector<Claims> claims = fetchClaims();
        QCOMPARE(claims.size(), lesson.scenes.size());
        QStringList faults;
        for (std::size_t index = 0; index < claims.size(); ++index) {
            const Scene& scene = lesson.scenes[index];
            const QStringList stated = statedFigures(lesson, scene);
            const course::Figures figures =
                claims[index].figures ? claims[index].figures(Facts(scene)) : course::Figures();
            if (std::ranges::equal(figures, stated, &CoreFigure::isWrittenAs))
                continue;
            QStringList computed;
            for (const CoreFigure& figure : figures)
                computed << QString::number(figure.value, 'g', 12);
            faults << QString("Scene %1 states %2\nThe core gives %3")
                          .arg(QString::number(index + 1), stated.join(u' '), computed.join(u' '));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(ShippedLessonsTest)
#include "shipped_lessons_test.moc"
