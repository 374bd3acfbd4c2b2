#include "../cli/failure_of.h"
#include "homework_result.h"
#include "window_driver.h"

#include "base/names.h"
#include "handouts/homework/game_table.h"
#include "handouts/homework/question_table.h"
#include "handouts/marks/marks_dialog.h"
#include "lessons/file/lesson_file.h"

#include <QClipboard>
#include <QJsonArray>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QTableView>

using namespace guesswork;

namespace {

QByteArray lessonAsking(const QByteArray& kind, const QByteArray& keys) {
    return R"({"format": "guesswork-lesson", "version": 2, "scenes": [{"guesser": "student", )" +
           keys + R"(, "question": {"kind": ")" + kind + R"("}}]})";
}

Scene sceneAsking(const QByteArray& kind, const QByteArray& keys) {
    return parseLesson(lessonAsking(kind, keys)).scenes.front();
}

Scene sceneAnswered(const QByteArray& keys) {
    const QByteArray file =
        R"({"format": "guesswork-lesson", "version": 2, "scenes": [{"responder": "class", )" +
        keys + "}]}";
    return parseLesson(file).scenes.front();
}

std::vector<qint64> columnOf(const QJsonValue& runs) {
    std::vector<qint64> column;
    qint64 value = 0;
    const QJsonArray pairs = runs.toArray();
    for (qsizetype run = 0; run < pairs.size(); run += 2)
        for (qint64 count = pairs[run + 1].toInteger(); count > 0; --count)
            column.push_back(value += pairs[run].toInteger());
    return column;
}

QString cellsOf(const QAbstractItemModel& rows) {
    QStringList cells;
    for (int row = 0; row < rows.rowCount(); ++row)
        for (int column = 0; column < rows.columnCount(); ++column)
            cells << rows.index(row, column).data().toString();
    return cells.join(u'|');
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void aGamesTablePlaysAsTheWindowDoes_data() {
        QTest::addColumn<QByteArray>("keys");
        for (const char* keys :
             {R"("min": -9, "max": 20, "secret": 3)", R"("max": 31, "responder": "adversary")",
              R"("max": 20, "responder": "adversary", "prior": {"kind": "zipf"})",
              R"("max": 20, "secret": 3, "moves": [{"guess": 9, "answer": "lower"}], "beat": 2)",
              R"("max": 200, "secret": 77)",
              R"("game": "pay", "max": 12, "responder": "adversary")",
              R"("game": "pay", "max": 6, "secret": 6)",
              R"("game": "liar", "max": 6, "secret": 2, "lie_at": [2])",
              R"("game": "liar", "max": 6, "seed": "5", "lie_chance": 0.5)",
              R"("game": "liar", "max": 6, "responder": "adversary")",
              R"("game": "code", "pegs": 2, "colors": 4, "responder": "adversary")",
              R"("game": "list", "length": 9, "secret": "45")",
              R"("game": "list", "length": 9, "responder": "adversary")",
              R"("game": "twenty", "max": 6, "responder": "adversary")"})
            QTest::newRow(keys) << QByteArray(keys);
    }
    void aGamesTablePlaysAsTheWindowDoes() {
        QFETCH(const QByteArray, keys);
        const AnswerKey key(sceneAsking("game", keys), {});
        const GuessList guesses(key, {});
        const QJsonObject table = gameTable(key, guesses, {});
        const QJsonArray positions = table["positions"].toArray();
        const auto answers = columnOf(table["answer"]);
        const auto nexts = columnOf(table["next"]);
        const auto costs = columnOf(table["cost"]);
        const auto atWorst = columnOf(table["atWorst"]);
        // Of two answers that leave as many, a lying adversary's choice follows the turns' order.
        const bool breaksTiesByOdds = key.engine().ui->findOption("lie-at") && !key.line().secret;
        QRandomGenerator random(1);
        for (int game = 0; game < 20; ++game) {
            Scene scene = key.scene();
            scene.view.beat = finalBeat;
            QJsonValue position = positions.first();
            Line line = key.line();
            Score score = line.score();
            Score risked = 0;
            while (position["row"].isDouble() && line.turns.size() < 25) {
                const Count guess = random.bounded(qint64{guesses.size()});
                const auto move =
                    static_cast<std::size_t>(position["row"].toInteger() * guesses.size() + guess);
                scene.play.moves = line.moves();
                scene.play.moves.push_back({.guess = guesses.at(guess), .byHand = true});
                line = playLines(key.engine(), scene, {line}, {}).front();
                if (const auto told = static_cast<Answer>(answers.at(move)); breaksTiesByOdds) {
                    const PlayedTurn& turn = *line.turns.back();
                    QCOMPARE(turn.split.find(told)->count, turn.branch()->count);
                    scene.play.moves.back().answer = told;
                    line = playLines(key.engine(), scene, {}, {}).front();
                }
                position = positions[static_cast<qsizetype>(nexts.at(move))];
                risked = std::max<Score>(risked, score + atWorst.at(move));
                score += costs.at(move);
                QCOMPARE(answers.at(move), static_cast<qint64>(line.turns.back()->turn().answer));
                QCOMPARE(score, line.score());
                QCOMPARE(position["found"].isString(), line.isOver());
                if (position["left"].isDouble())
                    QCOMPARE(position["left"].toInteger(),
                             line.position()->remaining().value_or(-1));
            }
            if (line.isOver() && position["left"].isDouble())
                QCOMPARE(key.checkGame(line, Language()).right,
                         static_cast<double>(std::max(score, risked)) <= key.value());
            // The table may stop a game early only once it cannot be won.
            QVERIFY(line.isOver() || position["row"].isDouble() ||
                    static_cast<double>(score) >= key.value());
        }
    }

    void anAnsweringTablePlaysAsTheWindowDoes_data() {
        QTest::addColumn<QByteArray>("keys");
        for (const char* keys :
             {R"("min": -9, "max": 20)", R"("max": 30, "strategy": "random", "seed": 3)",
              R"("max": 20, "moves": [{"guess": 9, "answer": "higher"}], "beat": 2)",
              R"("game": "pay", "max": 12)", R"("game": "liar", "max": 6, "strategy": "repeat")",
              R"("game": "code", "pegs": 2, "colors": 4)", R"("game": "list", "length": 9)",
              R"("game": "twenty", "max": 6, "lies": 1)", R"("game": "noisy", "max": 3)",
              R"("game": "noisy", "max": 2, "strategy": "repeat")"})
            QTest::newRow(keys) << QByteArray(keys);
    }
    void anAnsweringTablePlaysAsTheWindowDoes() {
        QFETCH(const QByteArray, keys);
        const Scene opening = sceneAnswered(keys);
        const QJsonObject table = practiceTable(opening, {});
        const QJsonArray positions = table["positions"].toArray();
        QVERIFY(!positions.isEmpty());
        const EnginePtr engine = buildEngine(opening, nullptr, {});
        const std::vector<Answer> answers = engine->game->answers();
        QRandomGenerator random(1);
        for (int game = 0; game < 20; ++game) {
            Scene scene = opening;
            scene.view.beat = finalBeat;
            Line line = playLines(*engine, scene, {}, {}).front();
            QJsonValue position = positions.first();
            Score score = table["openingScore"].toInteger();
            while (position["replies"].isObject()) {
                QCOMPARE(position["guess"].toString(),
                         guessText(scene, line.openGuess()->move.guess));
                const auto answer = random.bounded(quint64{answers.size()});
                scene.play.moves = line.moves();
                scene.play.moves.back().answer = answers[static_cast<std::size_t>(answer)];
                Line next = playLines(*engine, scene, {line}, {}).front();
                const QJsonValue reply = position["replies"][QString::number(answer)];
                QCOMPARE(reply.isArray(), next.clash.empty());
                if (!reply.isArray())
                    continue;
                line = std::move(next);
                position = positions[reply[0].toInt()];
                score += reply[1].toInteger();
                QCOMPARE(score, line.score());
            }
            QVERIFY(line.isOver());
            QCOMPARE(position["found"].toString(), secretText(scene, *line.position()->found()));
        }
    }

    void aScriptedOrHugeGameIsShownAndNotAnswered() {
        for (const char* keys : {R"("moves": [{"guess": 50, "answer": "lower"}], "last_beat": 2)",
                                 R"("max": 5001)", R"("game": "noisy", "max": 129)"})
            QVERIFY2(practiceTable(sceneAnswered(keys), {}).isEmpty(), keys);
    }

    void theNextGuessIsCheckedInAnyRange() {
        const QJsonObject table = questionTable(sceneAsking("guess", R"("max": 1000000000)"), {});
        const auto isRight = [&](qint64 guess) {
            return table["replies"][static_cast<qsizetype>(guess - 1 - table["first"].toInteger())]
                        ["right"]
                            .toBool();
        };
        QVERIFY(isRight(500'000'000) && isRight(500'000'001));
        QVERIFY(!isRight(499'999'999) && !isRight(500'000'002));
    }

    void aGamePastTheLimitIsRefusedByItsScene() {
        VERIFY_SAYS(
            failureOf([] { questionTable(sceneAsking("guess", R"("game": "twenty")"), {}); }),
            "more than 10,000 different guesses");
        WindowDriver driver;
        driver.lessons.open(
            parseLesson(lessonAsking("game", R"("max": 129, "responder": "adversary")")), {});
        driver.command("export", {"Homework"});
        driver.nameFile(driver.folder.path("page"));
        VERIFY_SAYS(driver.notice(), "Scene 1: This game is too large for a homework page");
        QVERIFY(!QFile::exists("page.html"));
    }

    void theWindowSavesThePageAndMarksItWithNamesHidden() {
        WindowDriver driver;
        const Lesson lesson = parseLesson(lessonAsking("guess", R"("note": "<b>First?</b>")"));
        driver.lessons.open(lesson, {});
        driver.command("export", {"Homework"});
        driver.nameFile(driver.folder.path("page"));
        QVERIFY(readFile("page.html").startsWith("<!doctype html>"));

        driver.command("marking", {"Mark the homework"});
        auto& dialog = driver.find<MarksDialog>();
        const QAbstractItemModel& rows = *driver.find<QTableView>("marksRows").model();
        const auto result = [&](const QString& name, const QString& outcomes) {
            return resultOf(questionsFingerprint(lesson), name, outcomes);
        };
        QGuiApplication::clipboard()->setText(result("<i>Anna", "1"));
        driver.press(Qt::Key_V, Qt::ControlModifier);
        waitUntil([&] { return rows.rowCount() == 1; });
        const QString file = result("=王", "2") + u'\n' + result("Cy", "1").chopped(1);
        WindowDriver::dropFile(dialog, driver.folder.write("Wang.txt", file.toUtf8()));
        waitUntil([&] { return rows.rowCount() == 2; });
        const auto& leftOut = driver.find<QPlainTextEdit>("marksLeftOut");
        QCOMPARE(cellsOf(rows), "Student 1|1/1|✓|Student 2|0/1|○");
        VERIFY_SAYS(leftOut.toPlainText(), "File 2, line 2: this result is damaged");

        driver.click(*dialog.findChild<Button*>("showNames"));
        QCOMPARE(cellsOf(rows), "<i>Anna|1/1|✓|=王|0/1|○");
        VERIFY_SAYS(leftOut.toPlainText(), "Wang.txt, line 2 (Cy): this result is damaged");
        driver.choose("marksView", "By question");
        QCOMPARE(cellsOf(rows), "1|1|1|2|<b>First?</b>");

        driver.press(Qt::Key_Escape);
        VERIFY_SAYS(driver.find<QMessageBox>().text(), "have not been saved");
        driver.press(Qt::Key_Escape);
        QVERIFY(dialog.isVisible() && driver.window.isWindowModified());
        driver.click(*dialog.findChild<Button*>("saveMarks"));
        driver.nameFile(driver.folder.path("marks.csv"));
        QCOMPARE(readFile("marks.csv"), "\uFEFFname,right,asked,q1\n<i>Anna,1,1,1\n'=王,0,1,0\n");
        driver.click("clearResults");
        QCOMPARE(cellsOf(rows), "1|1|0|0|<b>First?</b>");
    }
};

QTEST_MAIN(HomeworkTest)
#include "homework_test.moc"
