// What a scene withholds is neither drawn nor spoken, in any game.
#include "few_words.h"
#include "game_rows.h"
#include "onlooker.h"

#include "game/scores.h"
#include "lessons/file/lesson_names.h"
#include "model/scene_edits.h"
#include "model/terms.h"
#include "shared/referee.h"

using namespace guesswork;

namespace {

Scene smallScene(const QString& game) {
    Scene scene(*gameNamed(game));
    scene.play.setup.range = {1, 14};
    scene.play.setup.pegs = scene.play.setup.colors = 3;
    scene.play.setup.words = fewWords();
    scene.play.seed = 5;
    return scene;
}

Scene asking(const QString& game) {
    Scene scene = smallScene(game);
    scene.teaching.reveal = {{"", "The answer."}};
    return scene;
}

/// The wording of each figure, wherever it stands.
QString patternOf(Figure figure) {
    switch (figure) {
    case Figure::Bits:
        return R"(\d bits|bits left|^bits$|capacity|entropy)";
    case Figure::Exact:
        return R"((average|worst|at most|budget|bound)(?! it leaves)\D{0,24}\d|^×\d|dearest|log₂)";
    case Figure::Left:
        return R"(\d+ left|bits to go|(leaves|with) \d+ (number|code|item|below)|of \d+ items? left|still fit)";
    default:
        return "★|most informative";
    }
}

void reveal(Scene& scene) {
    scene.teaching.revealed = true;
}

} // namespace

#define VERIFY_NONE(text) QVERIFY2((text).isEmpty(), qPrintable(text))

class RevealTest : public QObject {
    Q_OBJECT

    Language language_;

private slots:
    void initTestCase() { language_.use("en"); }

    void aFigureWaitsForTheReveal_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("figure");
        for (const GameUi* game : allGames())
            for (const auto& [figure, name] : figureNames)
                if (figure != Figure::Length && figure != Figure::Sentence &&
                    !(figure == Figure::Exact && endsInDoubt(game->usual.game)))
                    QTest::addRow("%s %s", game->name, name)
                        << QString(game->name) << static_cast<int>(figure);
    }
    void aFigureWaitsForTheReveal() {
        QFETCH(QString, game);
        QFETCH(int, figure);
        Scene scene = asking(game);
        scene.teaching.waiting.emplace().figures = {static_cast<Figure>(figure)};
        const QString pattern = patternOf(static_cast<Figure>(figure));
        Onlooker sees(scene, language_);
        for (const Count beat : {2, 1, 0}) {
            sees.edit([beat](Scene& shown) { shown.view.beat = beat; });
            const QString leak = sees.find(pattern);
            VERIFY_NONE(leak);
            QVERIFY(sees.frame().shows(Figure::Best) || sees.guessesAhead() == 0);
        }
        sees.edit(reveal);
        QVERIFY(!sees.find(pattern).isEmpty());
        QVERIFY(sees.guessesAhead() > 0);
    }

    void theSentenceAndTheLengthWait_data() { addGameRows(); }
    void theSentenceAndTheLengthWait() {
        QFETCH(QString, game);
        Scene scene = asking(game);
        scene.teaching.waiting.emplace().figures = {Figure::Sentence};
        scene.view.beat = finalBeat;
        Onlooker sees(scene, language_);
        const Count length = sees.frame().beat();
        QCOMPARE(sees.sentence(), "");
        sees.edit([](Scene& shown) { shown.view.beat = 1; });
        QCOMPARE(sees.timeline().maximum(), 1);
        sees.edit(reveal);
        QCOMPARE(sees.timeline().maximum(), length);
        QVERIFY(!sees.sentence().isEmpty());
    }

    void theLieIsNotMarkedWhileTheSentenceWaits() {
        for (const char* game : {"liar", "twenty"}) {
            Scene scene = asking(game);
            changeSetup(scene, [&] {
                Setup setup = scene.play.setup;
                setup.lies = 1;
                return setup;
            }());
            scene.play.lieAt = {{2}};
            scene.view.beat = finalBeat;
            scene.view.tab = ownPanelOf(scene);
            scene.teaching.waiting.emplace().figures = {Figure::Sentence};
            Onlooker sees(scene, language_);
            const QString verdict = ": a lie|bit 2 is wrong";
            QCOMPARE(sees.find(verdict), "");
            sees.edit(reveal);
            QVERIFY(!sees.find(verdict).isEmpty());
        }
    }

    void theTimelineLooksTheSameWhateverLiesAhead() {
        const auto pictureAtTheStart = [](Value secret) {
            WindowDriver ui(sceneOf({1, 100}, secret));
            ui.press({Qt::Key_End, Qt::Key_Home, Qt::Key_Space});
            return ui.find("timeline").grab().toImage();
        };
        QVERIFY(pictureAtTheStart(50) == pictureAtTheStart(100));
    }

    void theClassIsNotShownTheNextGuess_data() { addGameRows(); }
    void theClassIsNotShownTheNextGuess() {
        QFETCH(QString, game);
        Scene scene = smallScene(game);
        scene.play.guesser = Guesser::Predict;
        Onlooker sees(scene, language_);
        for (const Count beat : {1, 2}) {
            sees.edit([beat](Scene& shown) { shown.view.beat = beat; });
            QCOMPARE(sees.guessesAhead(), 0);
        }
        // A student's first turn: no bar is named, be it by a guess or by a strategy, unless all
        // guesses are, in their own order.
        sees.edit([](Scene& shown) {
            restart(shown);
            shown.play.guesser = Guesser::Student;
            shown.view.enlarged = PanelId::Entropy;
        });
        const QString named = sees.textsOf(*sees.panels().front())
                                  .filter(QRegularExpression(R"(\d|★|Huffman)"))
                                  .join('|');
        QStringList all;
        if (!scene.play.game->chart.isRanked()) {
            const PositionPtr start = makeGame(scene.play.setup)->start();
            for (Count index = 0; index < start->guessCount(); ++index)
                all << guessText(scene, start->guessAt(index));
        }
        QCOMPARE(named, all.join('|'));
    }

    void theStageShowsThePanelsThatAreNamed_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QStringList>("names");
        const QStringList play{"board", "entropy", "histogram", "rule", "table", "tree"};
        for (const QString& name : play)
            QTest::newRow(qPrintable(name)) << "play" << QStringList{name};
        QTest::newRow("two") << "play" << QStringList{"rule", "tree"};
        QTest::newRow("three") << "play" << QStringList{"board", "table", "tree"};
        QTest::newRow("all") << "play" << play;
        QTest::newRow("charts") << "compare" << QStringList{"growth", "histogram"};
    }
    void theStageShowsThePanelsThatAreNamed() {
        QFETCH(QString, page);
        QFETCH(QStringList, names);
        Scene scene = smallScene("pay");
        changePage(scene, page == u"play" ? Page::Play : Page::Compare);
        std::set<PanelId>& named = scene.teaching.visibility.panels.emplace();
        for (const PanelId panel : allPanels())
            if (names.contains(nameOf(panel)))
                named.insert(panel);
        const Onlooker sees(scene, language_);
        QCOMPARE(sees.panelNames(), names);
        QRegion covered;
        for (const Panel* panel : sees.panels()) {
            QVERIFY(!covered.intersects(panel->geometry()));
            covered += panel->geometry();
        }
        QVERIFY(covered.boundingRect().width() > 1240);
    }

    void aPanelThatWaitsCannotBeBroughtUp() {
        Scene scene = asking("pay");
        scene.teaching.waiting.emplace().panels = {PanelId::Tree, PanelId{"table"}};
        scene.view.enlarged = PanelId::Tree;
        scene.view.tab = PanelId{"table"};
        WindowDriver ui(scene);
        ui.press({Qt::Key_2, Qt::Key_W});
        QVERIFY(ui.shown("board") && !ui.shown("tree") && !ui.shown("table"));
        QVERIFY(!ui.shown("showTable") && !ui.frame().stepsWorking());
        ui.store.edit(reveal);
        ui.settle();
        QVERIFY(ui.shown("tree") && !ui.shown("board"));
    }

    void aNamedTableIsSteppedUpToItsLastCell() {
        Scene scene = asking("pay");
        scene.play.setup.range = {1, 10};
        scene.teaching.visibility.panels = {{PanelId::Board, PanelId{"table"}}};
        scene.teaching.waiting.emplace().figures = {Figure::Exact};
        scene.view.workingShown = 55;
        Onlooker sees(scene, language_);
        QCOMPARE(sees.timeline().maximum(), 55);
        QCOMPARE(sees.sentence(), "This cell is for you to work out.");
        QCOMPARE(sees.find(R"(\$16|= 16)"), "");
        QVERIFY(sees.texts().contains("?"));
        sees.edit(reveal);
        QCOMPARE(sees.sentence(), "For 1–10, the guess 7 has the cheapest worst case: $16.");
    }

    void aBeginnerMeetsNoTerms_data() { addGameRows(); }
    void aBeginnerMeetsNoTerms() {
        QFETCH(QString, game);
        const QString terms =
            R"((?i)\b(bits?|entropy|log|candidates?|mean|interval|volume|bound|root|codewords?|seed|budget|median|midpoint|index|optimal|minimax|expected size|algorithm|binary|linear|Huffman|Fano|Hamming|Bayes)\b|log₂|⌊)";
        Scene scene = smallScene(game);
        scene.teaching.visibility.beginner = true;
        Onlooker sees(scene, language_);
        QCOMPARE(sees.panelNames(), QStringList({"board", "tree"}));
        for (const StrategyInfo& info : scene.play.game->strategies)
            for (const Count beat : {Count{1}, Count{2}, finalBeat}) {
                sees.edit([&](Scene& shown) {
                    changeStrategy(shown, std::string(info.name));
                    shown.view.beat = beat;
                });
                const QString met =
                    sees.find(terms) + QStringList(strategyTitle(*sees.frame().scene, info.name))
                                           .filter(QRegularExpression(terms))
                                           .join(u' ');
                VERIFY_NONE(met);
            }
        sees.edit([&](Scene& shown) {
            changeStrategy(shown, scene.play.strategy);
            changePage(shown, Page::Compare);
            shown.teaching.visibility.panels = {{PanelId::Histogram, PanelId::Growth}};
        });
        const QString met = sees.find(terms);
        VERIFY_NONE(met);
    }

    void theScoreToMatchWaitsForTheReveal() {
        Scene scene = asking("number");
        scene.play.setup.range = {1, 10};
        changeStrategy(scene, "own-tree");
        Onlooker sees(scene, language_);
        QCOMPARE(sees.find("Best mean"), "");
        sees.edit(reveal);
        COMPARE_HAS(sees.find("Best mean"), "2.90");
    }

    void aTermIsExplainedWhereItIsFirstSaid() {
        Scene scene = smallScene("liar");
        scene.view.beat = 1;
        Onlooker sees(scene, language_);
        COMPARE_HAS(sees.sentence(), "The volume counts each number once for each way");
        sees.edit([](Scene& shown) { shown.view.beat = 3; });
        QVERIFY(sees.sentence().contains("volume") && !sees.sentence().contains("counts"));
        QCOMPARE(meaningsIn("worst 7", firstGame()),
                 QStringList("The worst case is what happens with the hardest secret."));
    }

    void nothingIsCountedWhileAnswersClash() {
        Scene scene = smallScene("code");
        scene.play.responder = Responder::Class;
        const Value guess = readGuess(scene, "112");
        scene.play.moves = {{guess, pegAnswer(1, 0)}, {guess, pegAnswer(2, 0)}};
        scene.view.beat = 4;
        Onlooker sees(scene, language_);
        QCOMPARE(sees.find(R"(\d+ left|still fit)"), "");
        COMPARE_HAS(sees.texts().join('|'), "No code fits every answer.");
    }

    void lettersTypedAfterAClickOnTheTreeGoToTheGuess() {
        Scene scene = smallScene("list");
        scene.play.items = QStringList{"ant", "bee", "newt", "wasp"};
        scene.play.setup.length = 4;
        scene.play.guesser = Guesser::Student;
        WindowDriver ui(scene);
        ui.clickAt(ui.find("tree"), {40, 80});
        ui.press({Qt::Key_N, Qt::Key_E});
        QCOMPARE(ui.find<QLineEdit>("entry").text(), "ne");
        QCOMPARE(ui.scene().play.seed, scene.play.seed);
    }
};

QTEST_MAIN(RevealTest)
#include "reveal_test.moc"
