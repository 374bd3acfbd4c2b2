// The word game in the window.
#include "window_driver.h"

#include "games/word/word_game.h"
#include "model/scene_edits.h"
#include "panels/board.h"
#include "widgets/charts/chart_view.h"

#include <QPlainTextEdit>

using namespace guesswork;

namespace {

Scene wordScene(const QString& list, Guesser guesser = Guesser::Ai,
                Responder responder = Responder::Hidden) {
    Scene scene(wordGame());
    wordGame().findOption("list")->read(scene, list);
    scene.play.guesser = guesser;
    scene.play.responder = responder;
    return scene;
}

/// The board's places to click: tiles and OK, then keys, then words.
std::vector<BoardSpot> spotsOf(WindowDriver& ui) {
    const Look& look = ui.window.host().look;
    QImage image(ui.find("board").size(), QImage::Format_RGB32);
    QPainter painter(&image);
    return wordGame()
        .board
        .paint(Canvas(painter, look, look.em()), ui.find<Panel>("board").body(),
               {ui.frame(), 0, {}, 1, 0})
        .spots;
}

QStringList turnsOf(const WindowDriver& ui) {
    QStringList turns;
    for (const Turn turn : ui.line().answeredTurns())
        turns << guessText(ui.scene(), turn.guess) + u' ' + answerText(ui.scene(), turn.answer);
    return turns;
}

} // namespace

class WordTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsPlayedWithClicksAlone() {
        WindowDriver ui(wordScene("cat cot dog wet", Guesser::Student, Responder::Class));
        const auto click = [&](std::size_t spot) {
            ui.clickAt(ui.find("board"), spotsOf(ui).at(spot).place.center());
        };
        // P, back, W, E, T.
        for (const std::size_t key : {9U, 26U, 1U, 2U, 4U})
            click(key);
        QCOMPARE(ui.frame().awaiting(), Awaiting::Answer);
        // The last tile turns yellow, then green.
        for (const std::size_t tile : {2U, 2U, 3U})
            click(tile);
        QCOMPARE(turnsOf(ui), QStringList{"WET --G"});
        click(28);
        ui.enter("entry", "ggg");
        QCOMPARE(turnsOf(ui).back(), "COT GGG");
        QVERIFY(ui.line().isOver());
    }

    void theSplitIsTallestFirstAndTheClassTriesItsOwn() {
        WindowDriver ui(wordScene("common"));
        ui.window.resize(1280, 720);
        ui.settle();
        const auto charts = ui.find("entropy").findChildren<ChartView*>();
        QVERIFY(charts.back()->isVisible());
        const std::vector<Plot::Bar>& bars = charts.back()->plot().bars.front().bars;
        QCOMPARE(bars.size(), 143U);
        QVERIFY(std::ranges::is_sorted(bars, std::greater{}, &Plot::Bar::top));

        ui.click("showPatterns");
        ui.enter("tryWord", "Fuzzy");
        QCOMPARE(ui.find("patterns").accessibleDescription(),
                 "SLATE: 5.92 bits, RAISE: 5.89 bits, TRACE: 5.89 bits, FUZZY: 2.25 bits");
        ui.enter("tryWord", "cat");
        COMPARE_HAS(ui.notice(), "not of length 5");
        ui.choose("guesser", "student");
        QVERIFY(!ui.find("patterns").accessibleDescription().contains("SLATE"));

        ui.store.edit([](Scene& scene) {
            changeGame(scene, firstGame());
            scene.view.enlarged = PanelId{"patterns"};
            scene.play.moves = {{50, Answer::Higher}};
            scene.view.beat = 2;
        });
        ui.settle();
        QVERIFY(!ui.picture().isNull() && ui.find("patterns").accessibleDescription().isEmpty());
    }

    void aGamePlayedElsewhereIsReviewed() {
        WindowDriver ui(wordScene("common"));
        const auto review = [&](const QString& game) {
            ui.click("showPlayed");
            ui.enter("playedGame", game);
        };
        review("crane, MOIST point");
        QCOMPARE(turnsOf(ui), (QStringList{"CRANE ---G-", "MOIST -GG-G", "POINT GGGGG"}));
        QVERIFY(ui.shown("review"));
        const Review::Column best = wordGame().review.columns(ui.frame(), false).back();
        QCOMPARE(best.cell(*ui.line().turns.front()), "SLATE");

        review("Puzzle 1,234 2/6 ⬛⬛⬛⬛⬛ 22222 crane vozhd");
        COMPARE_HAS(ui.notice(), "VOZHD was not on the list");
        QVERIFY(ui.line().isOver());

        review("crane ----- house GGGGG");
        COMPARE_HAS(ui.sentence(), "E is coloured in HOUSE, but grey in CRANE");
        review("crane ----- house");
        COMPARE_HAS(ui.notice(), "Give each word its colours");
    }

    void aSecretThatTheListLacksCanBeAdded() {
        WindowDriver ui(wordScene("cat dog", Guesser::Student, Responder::Class));
        for (const char* typed : {"cot", "G-G", "cut", "GGG"})
            ui.enter("entry", typed);
        ui.click("wayOut");
        QCOMPARE(turnsOf(ui), (QStringList{"COT G-G", "CUT GGG"}));
        QVERIFY(ui.line().isOver());
    }

    void aTeacherBringsAList() {
        WindowDriver ui(wordScene("common"));
        ui.choose("list", "Your own list…");
        ui.find<QPlainTextEdit>("listText").setPlainText("cat\ndog\nbird");
        waitUntil([&] { return !ui.find("useList").isEnabled(); });
        COMPARE_HAS(ui.find<QLabel>("listMessage").text(), "“bird” is of length 4");
        ui.click("close");

        const QByteArray gbk = QByteArray::fromHex("d2bbd0c4d2bbd2e2 0a c8fdd0c4b6fed2e2");
        WindowDriver::dropFile(ui.window, ui.folder.write("idioms.csv", gbk));
        waitUntil([&] { return ui.shown("encoding") != nullptr; });
        ui.choose("encoding", "gb18030");
        QCOMPARE(ui.find<QLabel>("listMessage").text(), "2 words, length 4");
        ui.click("useList");
        QCOMPARE(secretText(ui.scene(), 1), "三心二意");

        ui.choose("list", "Five-digit primes");
        QCOMPARE(ui.frame().engine->game->secretCount(), 8363);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(secretText(ui.scene(), 0), "一心一意");
    }

    void aStoppedSearchNamesItsBestAsUnproven() {
        WindowDriver ui(wordScene("common"));
        ui.store.edit([](Scene& scene) { changeStrategy(scene, "optimal"); });
        waitUntil([&] { return !ui.store.isThinking() || ui.sentence().contains("unproven"); });
        // A machine may be so quick that the proof ends before its progress is due.
        if (!ui.store.isThinking())
            QSKIP("The proof ended at once.");
        QCOMPARE(ui.find<Button>("cancel").text(), "Stop");
        ui.find<Button>("cancel").click();
        COMPARE_HAS(ui.notice(), "It is not proven");
        ui.settle();
        QCOMPARE(ui.scene().play.strategy, "entropy");
    }
};

QTEST_MAIN(WordTest)
#include "word_test.moc"
