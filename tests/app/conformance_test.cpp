// What every game and every strategy must do. A new one is tested by being listed.
#include "few_words.h"
#include "game_rows.h"
#include "window_driver.h"

#include "base/json_field.h"
#include "lessons/file/lesson_file.h"
#include "model/data_export.h"
#include "model/narration.h"
#include "model/rule_text.h"
#include "model/scene_edits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace guesswork;

namespace {

void addStrategyRows() {
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("strategy");
    for (const GameUi* game : allGames())
        for (const StrategyInfo& info : game->strategies)
            QTest::addRow("%s %s", game->name, info.name.data())
                << QString(game->name) << QString::fromUtf8(info.name);
}

/// The row's game, small enough to be played beat by beat.
Scene sceneOfRow() {
    QFETCH(QString, game);
    QFETCH(QString, strategy);
    Scene scene(*gameNamed(game));
    scene.play.setup.range = {1, 12};
    scene.play.setup.pegs = scene.play.setup.colors = 3;
    scene.play.setup.words = fewWords();
    scene.play.seed = 5;
    changeStrategy(scene, strategy.toStdString());
    return scene;
}

const Frame& settled(const Store& store) {
    waitUntil([&] { return !store.isBusy(); });
    return store.frame();
}

/// The sentence and the rule at each beat of a whole game.
QStringList wordsOfGame(const Scene& scene) {
    Classroom room(scene);
    QStringList words;
    for (bool more = true; more; room.conductor.step()) {
        const Frame& frame = settled(room.store);
        words << narrate(frame) << ruleText(frame).lines.join(u'\n');
        more = frame.canStep();
    }
    return words;
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheStrategiesOfTheCore_data() { addGameRows(); }
    void listsTheStrategiesOfTheCore() {
        QFETCH(QString, game);
        const GameUi& ui = *gameNamed(game);
        std::vector<std::string_view> names;
        QSet<QString> titles;
        for (const StrategyInfo& info : ui.strategies) {
            if (!info.byHand)
                names.push_back(info.name);
            titles << info.title.text();
        }
        QVERIFY(names == strategyNames(ui.usual.game));
        QCOMPARE(titles.size(), std::ssize(ui.strategies));
        Scene racing(ui);
        changePage(racing, Page::Compare);
        validate(racing);
    }

    void readsWhatItWrites_data() { addGameRows(); }
    void readsWhatItWrites() {
        QFETCH(QString, game);
        const Scene scene(*gameNamed(game));
        const GamePtr rules = makeGame(scene.play.setup);
        for (Count index = 0; index < rules->secretCount(); ++index)
            QCOMPARE(readSecret(scene, secretText(scene, rules->secretAt(index))),
                     rules->secretAt(index));
        const PositionPtr start = rules->start();
        for (Count index = 0; index < start->guessCount(); ++index)
            QCOMPARE(readGuess(scene, guessText(scene, start->guessAt(index))),
                     start->guessAt(index));
        for (const Answer answer : rules->answers())
            QCOMPARE(readAnswer(scene, answerText(scene, answer)), answer);
        for (const GameOption& option : scene.play.game->options) {
            Scene loaded = scene;
            if (const JsonField json(option.json(scene)); json)
                option.load(loaded, json);
            QVERIFY2(loaded == scene, option.key());
        }
    }

    void playsAsTheCoreDoesAndStepsBack_data() { addStrategyRows(); }
    void playsAsTheCoreDoesAndStepsBack() {
        const Scene scene = sceneOfRow();
        WindowDriver ui(scene);
        const QImage start = ui.picture();
        ui.press(Qt::Key_End);
        const Engine& engine = *ui.frame().engine;
        const Value secret = engine.game->drawSecret(scene.play.seed);
        const Record record =
            play(*engine.game, engine.strategy(),
                 *secretKeeper(engine.game, secret, scene.play.seed), scene.play.seed);
        QVERIFY(std::ranges::equal(record.steps, ui.line().answeredTurns(), {}, &Step::turn));
        QCOMPARE(ui.line().score(), record.score);
        QVERIFY(ui.line().isOver());
        QVERIFY(ui.picture() != start);
        for (Count beat = ui.frame().beat(); beat > 0; --beat)
            ui.tap(Qt::Key_Left);
        ui.settle();
        QCOMPARE(ui.picture(), start);
    }

    void isSavedOpenedAndExported_data() { addStrategyRows(); }
    void isSavedOpenedAndExported() {
        Scene scene = sceneOfRow();
        scene.view.beat = 3;
        WindowDriver ui(scene);
        const Lesson lesson{{}, {ui.scene()}};
        QVERIFY(parseLesson(lessonJson(lesson)) == lesson);

        const Move& first = ui.scene().play.moves.front();
        WindowContent& screen = ui.window.content();
        QXmlStreamReader svg(
            pictureBytes("a.svg", screen.size(), 1, screen.drawingOf(nullptr), "en"));
        QString text;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::Characters)
                text += svg.text();
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        COMPARE_HAS(text, guessText(scene, first.guess));

        const Engine& engine = *ui.frame().engine;
        COMPARE_HAS(QString(treeDot(scene, *engine.game, engine.strategy(), 2)),
                    "n0 [label=\"" + guessText(scene, first.guess) + '"');
    }

    void hasASentenceAndARuleInEveryLanguage_data() { addStrategyRows(); }
    void hasASentenceAndARuleInEveryLanguage() {
        const Scene scene = sceneOfRow();
        const StrategyInfo& info = scene.play.game->strategy(scene.play.strategy);
        const QRegularExpression unfilled(R"(%[1-9n]|\(e?s\))");
        const QRegularExpression chinese(R"(\p{Han})");
        Language language;
        for (const QString& code : Language::codes()) {
            language.use(code);
            const QStringList words = wordsOfGame(scene);
            for (const QString& said : words + QStringList{info.title.text()}) {
                QVERIFY2(!said.isEmpty() && !said.contains(unfilled), qPrintable(said));
                QVERIFY2(said.contains(chinese) == (code != u"en"), qPrintable(said));
            }
            // At the first guess, both name it.
            const Line line = playLines(*buildEngine(scene, nullptr, {}),
                                        [&] {
                                            Scene guessed = scene;
                                            guessed.view.beat = 1;
                                            return guessed;
                                        }(),
                                        {}, {})
                                  .front();
            const QString guess = guessText(scene, line.turns.front()->move.guess);
            COMPARE_HAS(words[2], emphasised(guess));
            // The rule has room for only the start of a long one.
            COMPARE_HAS(words[3], " = " + (words[3].contains(u'…') ? guess.left(12) : guess));
        }
    }

    void theRuleHoldsTheRealValues_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("beat");
        QTest::addColumn<QString>("lit");
        QTest::newRow("start") << "number" << 0 << "repeat";
        QTest::newRow("middle") << "number" << 3 << "  guess ← ⌊(51 + 100) / 2⌋ = 75";
        QTest::newRow("higher") << "number" << 2 << "  if higher:  low ← 50 + 1 = 51";
        QTest::newRow("lower") << "number" << 4 << "  if lower:   high ← 75 − 1 = 74";
        QTest::newRow("paid") << "pay" << 99 << "  if correct: stop, else pay the guess";
        QTest::newRow("yes") << "liar" << 2 << "  if yes: one more lie for each x ≤ 50";
        QTest::newRow("Knuth") << "code" << 1
                               << "  guess ← x with the smallest largest part = 1122";
        QTest::newRow("pegs") << "code" << 2 << "    1A1B against 1122";
    }
    void theRuleHoldsTheRealValues() {
        QFETCH(QString, game);
        QFETCH(int, beat);
        Language language;
        language.use("en");
        Scene scene(*gameNamed(game));
        scene.play.secret = readSecret(scene, game == u"code" ? "1234" : "68");
        scene.play.lieAt.emplace();
        scene.view.beat = beat;
        const Store store(scene);
        const RuleText rule = ruleText(settled(store));
        QTEST(rule.lines[rule.lit], "lit");
    }

    void compareFollowsAChangeOfTheLies() {
        Scene scene(*gameNamed("liar"));
        scene.view.page = Page::Compare;
        scene.play.secret = 68;
        scene.play.lieAt = {1};
        scene.view.beat = 2;
        Store store(scene);
        QCOMPARE(settled(store).line().answeredTurns().front().answer, Answer::No);
        store.edit([](Scene& now) { now.play.lieAt = {2}; });
        QCOMPARE(settled(store).line().answeredTurns().front().answer, Answer::Yes);
    }

    void aStrategyThatFailsIsReportedAlsoWhenItIsPredicted() {
        struct Idle : Strategy {
            Value guess(const Position&, Seed, const Task&) const override { return 101; }
        };
        Language language;
        language.use("en");
        GameUi game = firstGame();
        game.strategies.back().byHand = {
            [](const Scene&) -> StrategyPtr { return std::make_shared<Idle>(); }, 100};
        Scene scene(game);
        scene.play.strategy = game.strategies.back().name;
        scene.play.guesser = Guesser::Predict;
        Classroom room(scene);
        QStringList failures;
        connect(&room.store, &Store::failed, [&](const QString& why) { failures << why; });
        waitUntil([&] { return !room.store.isBusy(); });
        failures.clear();
        room.conductor.pick(50);
        waitUntil([&] { return !failures.isEmpty(); });
        QCOMPARE(failures.front(), "The guess cannot be 101. Choose a number from 1 to 100.");
    }
};

QTEST_MAIN(ConformanceTest)
#include "conformance_test.moc"
