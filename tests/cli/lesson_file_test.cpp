#include <QTest>

#include "base/files.h"
#include "base/format.h"
#include "failure_of.h"
#include "games/catalogue.h"
#include "lessons/file/lesson_file.h"
#include "lessons/file/lesson_names.h"
#include "shared/random.h"
#include "whole_program.h"

#include <QFile>
#include <QTemporaryDir>

#include <cmath>

using namespace guesswork;

namespace {

constexpr const char* versionOne = PROJECT_DIR "/tests/cli/files/version-1.guesswork";

QByteArray withScenes(const QByteArray& scenes) {
    return R"({"format": "guesswork-lesson", "version": 1, "scenes": [)" + scenes + "]}";
}

Setup drawSetup(Random& random) {
    const auto anySize = [&] {
        return std::ldexp(random.fraction() + 0.5, static_cast<int>(random.below(200)) - 100);
    };
    Setup setup{.game = static_cast<GameKind>(random.below(4))};
    setup.range.low = setup.game == GameKind::Pay
                          ? random.below(1000)
                          : random.below(1'000'000'000'000'000) - 999'999'999'999'999;
    setup.range.high = setup.range.low + random.below(16);
    setup.odds = {static_cast<OddsKind>(random.below(5)), random.fraction(), random.fraction() + 1,
                  random.fraction() + 1, random.fraction()};
    for (Count left = 1 + random.below(setup.range.size()); left > 0; --left)
        setup.odds.weights.push_back(anySize());
    setup.lies = static_cast<int>(random.below(4));
    setup.lieChance = random.fraction();
    setup.pegs = 1 + static_cast<int>(random.below(3));
    setup.colors = 4 + static_cast<int>(random.below(9));
    setup.distinct = random.below(2) == 0;
    return setup;
}

Scene drawScene(Random& random) {
    const auto coin = [&] { return random.below(2) == 0; };
    const auto oneOf = [&](const auto& items) { return items[random.below(std::ssize(items))]; };
    Scene scene = openingScene(drawSetup(random));
    const GamePtr game = makeGame(scene.play.setup);
    const auto value = [&] { return game->secretAt(random.below(game->secretCount())); };
    const auto strategy = [&] { return std::string(oneOf(strategyNames(scene.play.setup.game))); };
    scene.play.weightSource = static_cast<WeightSource>(random.below(3));
    scene.play.strategy = strategy();
    scene.play.rivals = {strategy(), strategy(), strategy()};
    scene.play.ownTree[scene.play.setup.range] = scene.play.setup.range.high;
    scene.play.seed = random.next64();
    scene.play.guesser = static_cast<Guesser>(random.below(3));
    scene.play.responder = static_cast<Responder>(random.below(3));
    if (coin())
        scene.play.secret = value();
    if (coin())
        scene.play.lieAt = std::vector<Count>(scene.play.setup.lies, 3);
    for (Count left = random.below(4); left > 0; --left)
        scene.play.moves.push_back({value(), oneOf(game->answers()), coin(),
                                    coin() ? std::optional(value()) : std::nullopt});
    if (coin())
        scene.play.moves.push_back({value()});
    scene.view.beat = coin() ? finalBeat : random.below(9);
    scene.teaching.lastBeat = coin() ? finalBeat : random.below(9);
    scene.view.page = static_cast<Page>(random.below(2));
    if (coin())
        scene.view.enlarged = oneOf(allPanels());
    if (coin()) {
        scene.view.tab = oneOf(tabPanels());
        scene.view.workingShown = random.below(3);
    }
    scene.view.showBitsLeft = coin();
    scene.view.bitsForMeasure = coin();
    scene.view.repeats = {random.below(1'000'000'000'000), random.below(300),
                          static_cast<SecretOrder>(random.below(2)), coin()};
    scene.teaching.runRepeats = coin();
    const std::array<LocalText, 4> texts{
        {{}, {{"", "a \"b\"\n\\"}}, {{"zh_CN", "信息熵 🎲"}}, {{"", "x"}, {"en", ""}}}};
    scene.teaching.note = oneOf(texts);
    scene.teaching.reveal = oneOf(texts);
    return scene;
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsVersionOneForGood() {
        const Lesson lesson = readLesson(versionOne);
        QCOMPARE(lesson.title, (LocalText{{"en", "Every key"}, {"zh_CN", "每个键"}}));
        const Odds odds{OddsKind::Weights, 5.5, 2, 0.5, 1.5, {1, 0, 0.1}};
        const Setup paying{GameKind::Pay, {3, 12}, odds};
        Scene pay = openingScene(paying);
        pay.play.weightSource = WeightSource::Picks;
        pay.play.strategy = "own-tree";
        pay.play.rivals = {"own-tree", "min-cost", "median"};
        pay.play.ownTree = {{{3, 12}, 9}};
        pay.play.seed = ~Seed{0};
        pay.play.guesser = Guesser::Predict;
        pay.play.responder = Responder::Class;
        pay.play.moves = {{9, Answer::Lower, false, 7}, {4, std::nullopt, true}};
        pay.view.beat = 3;
        pay.teaching.lastBeat = finalBeat;
        pay.view.page = Page::Compare;
        pay.view.enlarged = PanelId::Growth;
        pay.view.tab = PanelId{"table"};
        pay.view.showBitsLeft = true;
        pay.view.bitsForMeasure = true;
        pay.view.workingShown = 12;
        pay.view.repeats = {0, 5, SecretOrder::Each, true};
        pay.teaching.runRepeats = true;
        pay.teaching.note = {{"", "Is <b>9</b> \"best\"?"}};
        pay.teaching.reveal = {{"en", "No."}, {"zh_TW", "不是。"}};
        Scene liar = openingScene({.game = GameKind::Liar,
                                   .range = {-1'000'000'000'000'000, 100},
                                   .lies = 2,
                                   .lieChance = 0.5});
        liar.play.strategy = "volume";
        liar.play.rivals = {"volume", "repeat"};
        liar.play.guesser = Guesser::Student;
        liar.play.secret = -7;
        liar.play.lieAt = std::vector<Count>{2, 5};
        liar.play.moves = {{0, Answer::No}};
        Scene code =
            openingScene({.game = GameKind::Code, .pegs = 3, .colors = 12, .distinct = true});
        code.play.strategy = "minimax";
        code.play.rivals = {"minimax", "random"};
        code.play.responder = Responder::Adversary;
        code.play.secret = 0x0AB;
        code.play.moves = {{0x012, pegAnswer(1, 0)}};
        QVERIFY(lesson.scenes == (std::vector{openingScene(), pay, liar, code}));
    }

    // Files leave these out, so they can never change.
    void defaultsAreFixed() {
        const QByteArray spelledOut = withScenes(R"({"game": "number", "min": 1, "max": 100,
            "prior": {"kind": "uniform", "mean": 30, "sd": 8, "ratio": 0.9, "exponent": 1, "source": "typed"},
            "lies": 1, "lie_chance": 0.25, "pegs": 4, "colors": 6, "distinct": false, "seed": "0",
            "strategy": "binary", "rivals": ["binary", "random"], "guesser": "ai", "responder": "hidden",
            "beat": 0, "last_beat": 0, "page": "play", "show_bits_left": false, "show_bits_in_pay": false,
            "repeats": {"games": 1000, "per_second": 200, "secrets": "random", "log_scale": false},
            "run_repeats": false})");
        QCOMPARE(lessonJson(parseLesson(spelledOut)).simplified(),
                 R"({ "format": "guesswork-lesson", "version": 2, "scenes": [ {} ] })");
    }

    void savesAndOpensEqualLessons() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("课.guesswork");
        for (Seed seed = 0; seed < 100; ++seed) {
            Random random(seed, 0);
            const Lesson lesson{{{"", "Title"}}, {drawScene(random), drawScene(random)}};
            writeLesson(lesson, path);
            QVERIFY2(readLesson(path) == lesson, readFile(path));
        }
    }

    void namesTheSceneAndKey() {
        const std::pair<const char*, const char*> cases[] = {
            {R"({}, 7)", "Scene 2: It must be an object"},
            {R"({"secert": 1})", "Scene 1: The key “secert” is wrong. There is no such key."},
            {R"({"game": "chess"})",
             "“game” is wrong. “chess” is not one of: number, pay, liar, code, list, twenty, noisy, word."},
            {R"({"max": "9"})", "“max” is wrong. It must be a whole number"},
            {R"({"max": 1e300})", "“max” is wrong. It must be a whole number"},
            {R"({"max": 7.5})", "“max” is wrong. It must be a whole number"},
            {R"({"min": 200})", "“min” is wrong. The range starts at 200 but ends at 100."},
            {R"({"distinct": 1})", "“distinct” is wrong. It must be true or false"},
            {R"({"prior": {"kind": "normal", "sd": 0}})",
             "“prior” is wrong. The standard deviation"},
            {R"({"prior": {"weights": [1, "a"]}})",
             "“prior.weights[2]” is wrong. It must be a number"},
            {R"({"strategy": "volume"})",
             "“strategy” is wrong. This game has no strategy “volume”"},
            {R"({"strategy": "own-tree", "max": 1001})", "at most 1,000 numbers, not 1,001"},
            {R"({"rivals": ["binary"]})", "“rivals” is wrong. It must list two to four"},
            {R"({"rivals": ["binary", "best"]})",
             "“rivals[2]” is wrong. This game has no strategy “best”"},
            {R"({"own_tree": [{"min": 1, "max": 5, "guess": 6}]})", "“own_tree[1].guess” is wrong"},
            {R"({"secret": 101})", "“secret” is wrong. The secret cannot be 101."},
            {R"({"game": "code", "secret": "1239"})", "“secret” is wrong. “1239” is not a code."},
            {R"({"game": "liar", "lie_at": [1, 2]})", "“lie_at” is wrong. More lies"},
            {R"({"moves": [{"guess": 5}, {"guess": 6}]})", "“moves[1].answer” is missing."},
            {R"({"moves": [{"answer": "lower"}]})", "“moves[1].guess” is missing."},
            {R"({"moves": [{"guess": 5, "answer": "yes"}]})", "“moves[1].answer” is wrong."},
            {R"({"beat": "last"})", "“beat” is wrong. It must be a whole number or “end”."},
            {R"({"tab": "board"})",
             "“board” is not one of: means, table, search, merges, checks, patterns, played, review."},
            {R"({"note": {"Chinese": "x"}})", "“note.Chinese” is wrong. It must name a language"},
            {"", "“scenes” is wrong. A lesson needs a list of 1 to 1,000 scenes."}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { parseLesson(withScenes(entry.first)); }), entry.second);
    }

    void namesTheSlipsOfAHand() {
        const std::pair<QByteArray, const char*> cases[] = {
            {"{\"max\": 5,\n\"max\": 6}", "Line 2 gives the key “max” a second time"},
            {R"({"max": 5, "prior": {}, "Max": 6})", "the key “Max” a second time"},
            {"{} // first\n", "Line 1 has a comment"},
            {"\n/* first */ {}", "Line 2 has a comment"},
            {"{},\n", "Line 1 has a comma after the last item"},
            {R"({“max”: 5})", "the sign “ outside quotation marks"},
            {R"({"max"：5})", "the sign ： outside quotation marks"},
            {R"({"seed": 12345678901234567891})", "“seed” is wrong. So long a number loses digits"},
            {"\n{\"note\": \"\xb2\xc2\xca\xfd\"}", "line 2 is not UTF-8"}};
        for (const auto& entry : cases)
            VERIFY_SAYS(failureOf([&] { parseLesson(withScenes(entry.first)); }), entry.second);
        VERIFY_SAYS(failureOf([] { parseLesson("# Monday\n" + withScenes("{}")); }), "comment");
    }

    void readsWhatAHandMeant() {
        QByteArray json =
            withScenes(R"({"Max": 9, "seed": 9007199254740993, "Note": "NOTE"}, {"max": 8})");
        json.replace("NOTE", "a // \\\"max\\\": 1,} #")
            .replace("format", "Format")
            .replace("scenes", "SCENES");
        const Lesson lesson = parseLesson(json);
        QCOMPARE(lesson.scenes[0].play.setup.range.high, 9);
        QCOMPARE(lesson.scenes[0].play.seed, Seed{9007199254740993});
        QCOMPARE(lesson.scenes[0].teaching.note.value({}), "a // \"max\": 1,} #");
    }

    void oddsWithNoKindDrawAWarningUnlessGuessworkSavedThem() {
        const OpenedLesson opened =
            unpackLesson({"a", withScenes(R"({}, {"prior": {"weights": [3, 1]}})")});
        VERIFY_SAYS(opened.warning, "Scene 2 has “weights” but no “kind”, so its odds are even");
        QCOMPARE(unpackLesson(packLesson(opened.lesson, "a", nullptr)).warning, "");
    }

    void refusesOtherFiles() {
        VERIFY_SAYS(failureOf([] { parseLesson("{\n\n\"format\" 1}"); }), "damaged at line 3");
        VERIFY_SAYS(failureOf([] { parseLesson("Name,Pick"); }), "not a Guesswork lesson");
        VERIFY_SAYS(failureOf([] {
                        parseLesson(R"({"format": "guesswork-lesson", "version": 4, "new": 1})");
                    }),
                    "newer version");
        const QTemporaryDir folder;
        QFile big(folder.filePath("big"));
        QVERIFY(big.open(QIODevice::WriteOnly) && big.resize(mostFileBytes + 1));
        VERIFY_SAYS(failureOf([&] { readLesson(big.fileName()); }), "larger than 50 MB");
        VERIFY_SAYS(failureOf([&] { readLesson(folder.path()); }), "is a folder");
    }

    void failedSaveKeepsTheOldFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.guesswork");
        writeFile(path, "old");
        VERIFY_SAYS(failureOf([&] { writeLesson({}, path); }), "cannot be saved");
        QCOMPARE(readFile(path), "old");
        VERIFY_SAYS(failureOf([&] { writeFile(folder.filePath("no/a"), "new"); }),
                    "cannot be written");
    }

    void damagedCopiesAreRefusedOrValid() {
        const QByteArray good = readFile(versionOne);
        Random random(1, 0);
        int refused = 0;
        for (int round = 0; round < 3000; ++round) {
            QByteArray copy = good;
            copy.replace(random.below(copy.size()), random.below(3),
                         good.mid(random.below(good.size()), random.below(4)));
            try {
                const Lesson lesson = parseLesson(copy);
                QVERIFY2(parseLesson(lessonJson(lesson)) == lesson, copy);
            } catch (const Failure&) {
                ++refused;
            }
        }
        QVERIFY(refused > 1000 && refused < 2900);
    }
};

QTEST_GUILESS_MAIN(LessonFileTest)
#include "lesson_file_test.moc"
