// What the window says of a guess, an answer or a race must be true, however the game came about.
#include "few_words.h"
#include "game_rows.h"
#include "window_driver.h"

#include "model/narration.h"
#include "model/played.h"
#include "model/rule_text.h"
#include "model/scene_edits.h"
#include "panels/review_panel.h"
#include "panels/review_words.h"
#include "panels/tree_rows.h"
#include "shared/random.h"

#include <QRegularExpression>

using namespace guesswork;

namespace {

const QString disowned = QStringLiteral("would not choose it here");

Frame frameOf(const Scene& scene, const EnginePtr& engine) {
    Frame frame{std::make_shared<Scene>(scene), engine};
    frame.lines = std::make_shared<std::vector<Line>>(playLines(*engine, scene, {}, {}));
    return frame;
}

Scene smallGame(const GameUi& ui) {
    Scene scene(ui);
    scene.play.setup.range = {1, 14};
    scene.play.setup.pegs = 3;
    scene.play.setup.colors = 3;
    scene.play.setup.words = fewWords();
    scene.view.beat = 14;
    return scene;
}

/// The strategy's own moves, with an answer corrected, an answer withdrawn or a guess replaced.
std::vector<Move> tampered(const Line& line, const Game& game, Random& random) {
    std::vector<Move> moves = line.moves();
    const Count some = random.below(std::ssize(moves));
    const Count way = random.below(3);
    if (way == 0) {
        const Value secret = game.drawSecret(random.next64());
        for (Move& move : moves)
            move.answer = game.truthfulAnswer(secret, move.guess);
    } else if (way == 1) {
        moves.erase(moves.begin() + some);
    } else {
        moves[some].guess = line.start->guessAt(random.below(line.start->guessCount()));
    }
    return moves;
}

Scene payGameOf(const std::vector<Value>& guesses, Value secret) {
    Scene scene = openingScene({GameKind::Pay, {1, 10}});
    scene.play.secret = secret;
    scene.play.guesser = Guesser::Student;
    for (const Value guess : guesses)
        scene.play.moves.push_back(
            {guess, makeGame(scene.play.setup)->truthfulAnswer(secret, guess), true});
    scene.view.beat = beatsOf(scene.play.moves);
    scene.view.tab = PanelId::Review;
    return scene;
}

Scene raceOf(std::vector<std::string> rivals, Responder responder) {
    Scene scene = sceneOf({1, 100}, 50);
    scene.play.rivals = std::move(rivals);
    scene.play.responder = responder;
    scene.view.page = Page::Compare;
    scene.view.beat = finalBeat;
    return scene;
}

} // namespace

class TrueSentencesTest : public QObject {
    Q_OBJECT

private slots:
    void aGuessIsTheStrategysOnlyIfItWouldMakeIt_data() { addGameRows(); }
    void aGuessIsTheStrategysOnlyIfItWouldMakeIt() {
        QFETCH(QString, game);
        const QRegularExpression midpoint(QStringLiteral(R"(⌊\((\d+) \+ (\d+)\) / 2⌋ = (\d+))"));
        const QRegularExpression negative(QStringLiteral(R"( [−-]\d)"));
        std::map<bool, int> met;
        Scene scene = smallGame(*gameNamed(game));
        for (const StrategyInfo& info : scene.play.game->strategies) {
            scene.play.strategy = info.name;
            const EnginePtr engine = buildEngine(scene, nullptr, {});
            for (scene.play.seed = 0; scene.play.seed < 12; ++scene.play.seed) {
                Random random(scene.play.seed, 0);
                Scene changed = scene;
                changed.play.responder = Responder::Class;
                changed.play.moves = tampered(frameOf(scene, engine).line(), *engine->game, random);
                bool allOwn = true;
                for (changed.view.beat = 1; changed.view.beat < 14; changed.view.beat += 2) {
                    Frame frame = frameOf(changed, engine);
                    if (frame.beat() != changed.view.beat)
                        break;
                    const PlayedTurn& turn = *frame.line().openGuess();
                    const bool own = engine->strategy().guess(*turn.before, scene.play.seed, {}) ==
                                     turn.move.guess;
                    ++met[own];
                    allOwn = allOwn && own;
                    const QString rule = ruleText(frame).lines.join(u'\n');
                    const QString sentence = narrate(frame);
                    const QByteArray said = QString(sentence + u'\n' + rule).toUtf8();
                    QVERIFY2(sentence.contains(disowned) != own, said);
                    QVERIFY2(rule.contains("off the strategy") != own, said);
                    QVERIFY2(!sentence.contains(negative), said);
                    if (const auto sum = midpoint.match(rule); sum.hasMatch())
                        QVERIFY2((sum.captured(1).toInt() + sum.captured(2).toInt()) / 2 ==
                                     sum.captured(3).toInt(),
                                 said);
                    QCOMPARE(skillWord(frame, turn) == u"the AI’s", own);
                    frame.figures = std::make_shared<Figures>(Figures{.analyses = {Analysis()}});
                    if (engine->strategy().isFixed())
                        QCOMPARE(figuresOfTree(frame) != nullptr, allOwn);
                }
            }
        }
        QVERIFY(met[true] > 10 && met[false] > 10);
    }

    void correctedAnswersLeaveNoFalseSum() {
        WindowDriver ui;
        ui.choose("responder", "The class");
        ui.press({Qt::Key_Space, Qt::Key_H, Qt::Key_L, Qt::Key_H, Qt::Key_L, Qt::Key_L, Qt::Key_L});
        ui.enter("entry", "55");
        ui.click("correctAnswers");
        ui.room.conductor.goToBeat(7);
        ui.settle();
        COMPARE_HAS(ui.sentence(), "68 was already ruled out");
        COMPARE_HAS(ui.sentence(), "“Binary search” " + disowned);
        QCOMPARE(ruleText(ui.frame()).lines[1], "  guess ← a guess off the strategy = 68");
    }

    void theAdversaryIsCreditedOnlyWithItsOwnAnswers() {
        Scene scene = sceneOf({1, 100});
        scene.play.responder = Responder::Adversary;
        scene.play.strategy = "linear";
        scene.view.beat = 2;
        const EnginePtr engine = buildEngine(scene, nullptr, {});
        scene.play.moves = frameOf(scene, engine).line().moves();
        COMPARE_HAS(narrate(frameOf(scene, engine)), "no worse answer");
        scene.play.moves = {{90, Answer::Higher}};
        QVERIFY(!narrate(frameOf(scene, engine)).contains("no worse answer"));
    }

    void payIsReviewedByCost() {
        WindowDriver ui(payGameOf({7, 9, 10}, 10));
        auto& review = ui.find<ReviewPanel>();
        QCOMPARE(review.rowOf(0), QStringList({"1", "7", "the best", "the dearest", "$0", "$0"}));
        COMPARE_HAS(review.verdict(), "as good as it could be. Luck saved you nothing.");

        // 5 risks 5 + 16 where 7 risks 16, and "lower" leaves 5 + 4 of that.
        ui.store.load(payGameOf({5, 3, 4}, 4));
        ui.settle();
        QCOMPARE(review.rowOf(0), QStringList({"1", "5", "fair", "very lucky", "−$5", "+$12"}));
        ui.room.conductor.goToBeat(2);
        ui.settle();
        COMPARE_HAS(ui.sentence(), "5 risked $21; the safest guess, 7, risked $16.");
    }

    void aGuessThatSettlesEverythingLeavesNoBits() {
        for (int first = 1; first <= 9; ++first)
            for (int second = 1; second <= 9; ++second) {
                const Odds odds{.kind = OddsKind::Weights,
                                .weights = {1.0 * first, 1.0 * second, 7}};
                QVERIFY(rateGuess(*makeGame({.range = {1, 3}, .odds = odds})->start(), 2, {})
                            .bitsLeft == 0);
            }
    }

    void aTieNamesItsStrategies() {
        WindowDriver ui(raceOf({"binary", "linear", "median"}, Responder::Hidden));
        COMPARE_HAS(ui.sentence(), "Binary search and Weighted median tie, with a score of 1.");
    }

    void aRaceAgainstTheAdversaryIsRepeatedAgainstIt() {
        Scene scene = raceOf({"binary", "linear"}, Responder::Adversary);
        scene.view.repeats = {.games = 50, .perSecond = 0};
        WindowDriver ui(scene);
        COMPARE_HAS(ui.sentence(), "every game goes this way");
        ui.click("runGames");
        waitUntil([&] { return !ui.room.repeats.isRunning(); });
        using Histogram = std::map<Score, Count>;
        QCOMPARE(ui.played().results.tallies[0].histogram, Histogram({{7, 50}}));
        QCOMPARE(ui.played().results.tallies[1].histogram, Histogram({{100, 50}}));
        QCOMPARE(ui.summary("histogram"), "50 games");
        ui.choose("responder", "A hidden number");
        QCOMPARE(ui.played().games, 0);
    }

    void aRevealedSecretIsNotHiddenAgain_data() {
        QTest::addColumn<QStringList>("choices");
        QTest::newRow("game") << QStringList{"game", "Pay for wrong guesses"};
        QTest::newRow("strategy, then player")
            << QStringList{"guesser", "Counting up", "guesser", "A student"};
        QTest::newRow("who answers, and back") << QStringList{
            "responder", "The class", "guesser", "A student", "responder", "A hidden number"};
    }
    void aRevealedSecretIsNotHiddenAgain() {
        QFETCH(QStringList, choices);
        for (const std::optional<Value> typed :
             {std::optional<Value>(), std::optional<Value>(55)}) {
            Scene scene = sceneOf({1, 100}, typed);
            scene.view.beat = finalBeat;
            WindowDriver ui(scene);
            const std::optional<Value> revealed = ui.line().position()->found();
            for (qsizetype choice = 0; choice < choices.size(); choice += 2)
                ui.choose(choices[choice], choices[choice + 1]);
            QVERIFY(revealed && ui.line().secret && ui.line().secret != revealed);
        }
    }

    void aStudentWhoTakesOverAfterTheEndWasSeenGetsAnotherSecret() {
        Scene scene = sceneOf({1, 100}, 55);
        scene.view.beat = finalBeat;
        WindowDriver ui(scene);
        ui.room.conductor.goToBeat(2);
        ui.choose("guesser", "A student");
        QCOMPARE(ui.guesses(), std::vector<Value>{50});
        QVERIFY(ui.line().secret > 50 && ui.line().secret != 55);
    }

    void aMeanIsTheSameHoweverItsGamesArrive() {
        for (const int batch : {1, 3, 7, 40, 1000}) {
            Played played;
            for (int first = 0; first < 1000; first += batch) {
                Tally tally;
                for (int game = first; game < std::min(first + batch, 1000); ++game)
                    ++tally.histogram[game * 7 % 1000 < 285 ? 9 : 8];
                played.add({{tally}});
            }
            QVERIFY(played.figures.front().mean == 8.285);
        }
    }

    void strategiesAndLoadedScenesKeepTheirSecret() {
        Scene scene = sceneOf({1, 100}, 55);
        scene.view.beat = finalBeat;
        WindowDriver ui(scene);
        ui.choose("guesser", "Counting up");
        QCOMPARE(ui.line().secret, 55);
        scene.play.guesser = Guesser::Student;
        ui.store.load(scene);
        ui.settle();
        QCOMPARE(ui.line().secret, 55);
    }
};

QTEST_MAIN(TrueSentencesTest)
#include "true_sentences_test.moc"
