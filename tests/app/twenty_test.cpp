#include "window_driver.h"

#include "../cli/failure_of.h"
#include "games/twenty/codes.h"
#include "games/twenty/item_cards.h"
#include "games/twenty/twenty_game.h"
#include "lessons/file/lesson_file.h"
#include "model/scene_edits.h"
#include "panels/board_panel.h"

#include <QJsonArray>

using namespace guesswork;

namespace {

Scene sceneWith(const QStringList& names, std::vector<double> weights = {}) {
    Scene scene(twentyGame());
    scene.play.items = names;
    scene.play.setup.range = {1, names.size()};
    if (!weights.empty())
        scene.play.setup.odds = {.kind = OddsKind::Weights, .weights = std::move(weights)};
    return scene;
}

Scene sceneWithALie(Value items) {
    Scene scene(twentyGame());
    scene.play.setup.range = {1, items};
    scene.play.setup.lies = 1;
    changeStrategy(scene, "hamming");
    return scene;
}

QStringList codewordsOn(const Frame& frame) {
    QStringList words;
    for (const Codeword& word : codesOf(frame)->codewords.front())
        words << word.bits;
    return words;
}

QString plain(QString sentence) {
    return sentence.remove(QChar(emphasisMark));
}

} // namespace

class TwentyTest : public QObject {
    Q_OBJECT

private slots:
    void readsQuestionsAsPeopleTypeThem_data() {
        QTest::addColumn<QStringList>("names");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("written");
        const QStringList words{"C", "C++", "New York", "York", "x-ray"};
        QTest::newRow("run") << QStringList() << "3+1+2+9"
                             << "1–3, 9";
        QTest::newRow("spaces") << QStringList() << "1 3  5"
                                << "1, 3, 5";
        QTest::newRow("commas") << QStringList() << "1,2，12"
                                << "1, 2, 12";
        QTest::newRow("dash") << QStringList() << "2-5 + ７"
                              << "2–5, 7";
        QTest::newRow("letters") << QStringList{"a", "b", "c", "e"} << "A-E"
                                 << "a–c, e";
        QTest::newRow("plus in a name") << words << "c+++york"
                                        << "C++, York";
        QTest::newRow("space in a name") << words << "new york, X-ray"
                                         << "New York, x-ray";
    }
    void readsQuestionsAsPeopleTypeThem() {
        QFETCH(QStringList, names);
        QFETCH(QString, typed);
        const Scene scene = names.isEmpty() ? Scene(twentyGame()) : sceneWith(names);
        const Value question = readGuess(scene, typed);
        QTEST(guessText(scene, question), "written");
        QCOMPARE(readGuess(scene, guessText(scene, question)), question);
    }

    void namesWhatIsNoItem() {
        const Scene scene = sceneWith({"cat", "dog"});
        QCOMPARE(failureOf([&] { readGuess(scene, "cat+cow+dog"); }),
                 "There is no item “cow”. Choose from cat, dog.");
        QCOMPARE(failureOf([&] { readGuess(scene, " + "); }),
                 "A question needs at least one item, as in cat+dog.");
        QCOMPARE(failureOf([&] { readSecret(Scene(twentyGame()), "17"); }),
                 "There is no item “17”. Choose from 1–16.");
    }

    void keepsQuestionsOfSixtyItemsInALesson() {
        Scene scene = sceneWithALie(60);
        scene.view.beat = finalBeat;
        WindowDriver ui(scene);
        QCOMPARE(ui.scene().play.moves.size(), 10U);
        const Lesson lesson{{}, {ui.scene()}};
        QVERIFY(parseLesson(lessonJson(lesson)) == lesson);
        QCOMPARE(valueJson(scene, Use::Guess, readGuess(scene, "60+1")),
                 QJsonValue(QJsonArray{1, 60}));
    }

    void theClassAsksByClickingItems() {
        Scene scene = sceneWith({"cat", "dog", "owl", "eel"});
        scene.play.guesser = Guesser::Student;
        scene.play.secret = 3;
        WindowDriver ui(scene);
        auto& board = ui.find<BoardPanel>("board");
        for (const int item : {0, 1, 2, 1})
            ui.clickAt(board, board.spots()[item].place.center());
        QVERIFY(ui.guesses().empty());
        ui.clickAt(board, board.spots().back().place.center());
        QCOMPARE(guessText(scene, ui.guesses().at(0)), "cat, owl");
        QCOMPARE(ui.line().position()->remaining(), 2);
        ui.enter("entry", "cat");
        COMPARE_HAS(plain(ui.sentence()), "It is owl, found with 2 question");
        COMPARE_HAS(plain(ui.sentence()), "its codeword, 10.");
    }

    void buildsHuffmansTreeMergeByMerge() {
        Scene scene = sceneWith({"a", "b", "c", "d", "e"}, {15, 7, 6, 6, 5});
        scene.view.tab = ownPanelOf(scene);
        scene.view.workingShown = 0;
        WindowDriver ui(scene);
        const HuffmanCode code = codesOf(ui.frame())->huffman;
        QCOMPARE(code.mean, 87.0 / 39);
        QCOMPARE(code.fanoMean, 89.0 / 39);
        QCOMPARE(codewordsOn(ui.frame()), QStringList({"1", "011", "001", "010", "000"}));
        QCOMPARE(code.endsAfter(4), codewordsOn(ui.frame()));
        QCOMPARE(code.endsAfter(1), QStringList({"", "", "1", "", "0"}));
        ui.press(Qt::Key_Right);
        QCOMPARE(ui.summary("merges"), "merge 1 of 4");
        COMPARE_HAS(plain(ui.sentence()), "are e (12.8%) and c (15.4%)");
        QCOMPARE(ui.frame().beat(), 0);
    }

    void aCardsChanceIsExactWhereThatIsShort() {
        QStringList chances;
        for (const double chance : {0.5, 0.125, 0.0625, 1.0 / 3, 0.08214, 0.0, 1.0, 1e-6})
            chances << briefPercent(chance);
        QCOMPARE(chances.join(u' '), "50% 12.5% 6.25% 33% 8.2% 0% 100% ≈0%");
    }

    void theLettersCodeIsWithinABitOfTheirEntropy() {
        WindowDriver ui;
        ui.choose("game", "English letters");
        QCOMPARE(ui.scene().play.items.join(QString()), "abcdefghijklmnopqrstuvwxyz");
        const HuffmanCode& code = codesOf(ui.frame())->huffman;
        QVERIFY(code.entropy > 4.1 && code.entropy < code.mean && code.mean < code.fanoMean);
        QCOMPARE(code.endsAfter(25), codewordsOn(ui.frame()));
        ui.choose("game", "Catch the lie");
        QCOMPARE(ui.scene().play.strategy, "hamming");
        QVERIFY(ui.scene().play.items.isEmpty() && ui.shown("checks"));
    }

    void theFailedChecksSpellTheLie_data() {
        QTest::addColumn<int>("lie");
        QTest::addColumn<QString>("said");
        QTest::newRow("none") << 9 << "Every check passes";
        QTest::newRow("a check's own") << 4 << "Only check 4 fails, so answer 4 was the lie.";
        QTest::newRow("middle") << 7 << "add up to 1 + 2 + 4, so answer 7 was the lie.";
    }
    void theFailedChecksSpellTheLie() {
        QFETCH(int, lie);
        QFETCH(QString, said);
        Scene scene = sceneWithALie(16);
        scene.play.secret = 11;
        scene.play.lieAt = {{lie}};
        scene.view.tab = ownPanelOf(scene);
        WindowDriver ui(scene);
        ui.press(Qt::Key_End);
        COMPARE_HAS(plain(ui.sentence()), "It is 11, found with 7 question");
        COMPARE_HAS(plain(ui.sentence()), said);
    }
};

QTEST_MAIN(TwentyTest)
#include "twenty_test.moc"
