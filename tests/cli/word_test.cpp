// The word game's lists, answers and messages, on the command line and in lesson files.
#include <QTest>

#include "failure_of.h"
#include "games/catalogue.h"
#include "games/word/word_game.h"
#include "games/word/word_lists.h"
#include "programs/runs/program_run.h"
#include "programs/runs/run_edits.h"
#include "whole_program.h"
#include "workbook.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <random>
#include <sstream>

using namespace guesswork;

namespace {

struct Ran {
    int code = 0;
    QString out;
    QString err;

    QJsonValue operator[](const char* key) const {
        return QJsonDocument::fromJson(out.toUtf8())[QLatin1String(key)];
    }
};

Ran run(const QString& command, const QString& arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runCommandLine(
        QProcess::splitCommand(command + " --game word --lang en --json " + arguments), {out, err});
    return {code, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

/// The words with their bits as openings, which depend on every word and weight.
Ran ratingOf(const QByteArray& file, const QString& more = {}) {
    writeFile("list.txt", file);
    return run("entropy", "--list list.txt " + more);
}

Scene wordScene(const QString& list) {
    Scene scene(wordGame());
    wordGame().findOption("list")->read(scene, list);
    return scene;
}

} // namespace

class WordTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void theBuiltInListsAreFixed() {
        const WordList& common = *builtInWords("common");
        QCOMPARE(common.size(), 1926);
        QCOMPARE(QCryptographicHash::hash(listedText(secretsOf(common)).toUtf8(),
                                          QCryptographicHash::Md5)
                     .toHex(),
                 "ff58c69ab1f8f948d68e9622930325d5");
        const WordList& primes = *builtInWords("Primes");
        QCOMPARE(primes.size(), 9592 - 1229);
        QVERIFY(primes.word(0) == U"10007" && primes.word(primes.size() - 1) == U"99991");
    }

    void readsAListAsItIsSaved_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QString>("told");
        const QByteArray plain = "crane\nmoist\nmouse\nthose\n";
        const QByteArray weighed = "crane 3\nmoist 1\nmouse 0.5\nthose 2\n";
        const auto row = [](const char* name, const QByteArray& file, const QByteArray& clean,
                            const QString& told = {}) {
            QTest::newRow(name) << file << clean << told;
        };
        row("Windows",
            "\xEF\xBB\xBF"
            "CRANE\r\n\r\nMoist \r\nmouse\r\nthose\r\ncrane",
            plain);
        row("one line", "crane, moist; mouse those", plain);
        row("full width", "ｃｒａｎｅ，moist、mouse\u3000those", plain);
        row("cells", "crane,moist\nmouse,\"those\"\n", plain);
        row("numbered", "1. crane\n2. moist\n3. mouse\n4. those\n", plain);
        row("header of the same length", "Words\n" + plain, plain, "words");
        row("title", "Week 5\n\nWord\n" + plain, plain, "week 5 / word");
        row("meanings",
            "No.,Word,Meaning\n1,crane,\"a bird, tall\"\n2,moist,wet\n3,mouse,small\n4,those,\n",
            plain, "meaning");
        row("workbook",
            workbookOfSheets({{"Empty", ""}, {"A", "crane\nmoist\n~hidden\nmouse\nthose"}}), plain);
        row("decimal commas", "crane;3\nmoist;1\nmouse;0,5\nthose;2\n", weighed);
        row("weight first", "count,word\n3,crane\n1,moist\n0.5,mouse\n2,those\n", weighed, "count");
        row("combining accent", "cafe\u0301\nCAFÉ\ncafe\n", "café\ncafe\n");
        row("idioms", "成语\n一心一意\n三心二意\n", "一心一意 三心二意", "成语");
        row("primes under a header", "prime\n10007\n10009\n", "10007,10009", "prime");
        row("prime as a word", "prime\nangle\n", "angle\nprime\n");
        row("words as a word", "sword\nwords\nchord\n", "chord sword words");
        row("primes with weights", "10007,2\n10009,1\n10037,5\n",
            "word\tweight\n10007\t2\n10009\t1\n10037\t5");
    }
    void readsAListAsItIsSaved() {
        QFETCH(QByteArray, file);
        QFETCH(QByteArray, clean);
        QFETCH(QString, told);
        const Ran ran = ratingOf(file);
        QVERIFY2(ran.code == 0, qPrintable(ran.err));
        QCOMPARE(ran.out, ratingOf(clean).out);
        QCOMPARE(ran.err.isEmpty(), told.isEmpty());
        VERIFY_SAYS(ran.err, told);
    }

    void weightsAndEncodingsCount() {
        QCOMPARE(ratingOf("cat,3\ndog,1")["guesses"][0]["bits"].toDouble(), 0.8112781244591328);
        const QByteArray gbk = QByteArray::fromHex("d2bbd0c4d2bbd2e2 0a c8fdd0c4b6fed2e2");
        VERIFY_SAYS(ratingOf(gbk).err, "--encoding gbk");
        QCOMPARE(ratingOf(gbk, "--encoding gbk")["guesses"][1]["guess"], "三心二意");
    }

    void refusesAListByName_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("says");
        QTest::newRow("length") << QByteArray("bird\ncat\ndog") << "“bird” is of length 4";
        QTest::newRow("too long") << QByteArray("wonderful") << "of length 2 to 8";
        QTest::newRow("empty") << QByteArray("\n\n") << "no words";
        QTest::newRow("some weights") << QByteArray("cat 2\ndog") << "“dog” has none";
        QTest::newRow("total") << QByteArray("crane,3\nmoist,1\nTotal,4")
                               << "“total”, only sums up";
        QTest::newRow("negative") << QByteArray("cat -2\ndog 1") << "weight of “cat”";
        QTest::newRow("thousands")
            << QByteArray("\"10,007\"\n\"10,009\"") << "separator of thousands";
    }
    void refusesAListByName() {
        QFETCH(QByteArray, file);
        QFETCH(QString, says);
        const Ran ran = ratingOf(file);
        VERIFY_SAYS(ran.err, says);
        QCOMPARE(ran.code, 1);
    }

    void refusesAWrongCall() {
        VERIFY_SAYS(run("play", "--list primes --items cat,dog").err, "Keep --list or --items");
        VERIFY_SAYS(run("play", "--items cat,dog --allowed common").err,
                    "other words are of length 3");
        VERIFY_SAYS(run("play", "--first cat").err, "“cat” is not of length 5");
        VERIFY_SAYS(run("play", "--secret salet").err, "not on the list");
        VERIFY_SAYS(run("play", "--answers GGY").err, "Give 5 marks");
    }

    void takesEverySpellingOfAnAnswer() {
        for (const char* answer : {"--Y-G", "--y-g", "00102", "⬛⬜️🟨⬛🟩",
                                   "⬛⬛🟦⬛🟧", "bbybg", "－－Ｙ－Ｇ"})
            QCOMPARE(
                run("play", QString("--guesses CRANE --answers=") + answer)["steps"][0]["answer"],
                "--Y-G");
    }

    void namesColoursThatContradict_data() {
        QTest::addColumn<QString>("guesses");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("says");
        QTest::newRow("no place") << "crane"
                                  << "GGGGY"
                                  << "E is yellow in CRANE, but no place";
        QTest::newRow("order") << "speed"
                               << "---Y-"
                               << "a grey E comes before a yellow one";
        QTest::newRow("absent") << "crane,house"
                                << "-----,GGGGG"
                                << "E is coloured in HOUSE, but grey in CRANE";
        QTest::newRow("moved") << "crane,house"
                               << "----G,----Y"
                               << "E in place 5 is green in CRANE";
        QTest::newRow("taken") << "crane,moist"
                               << "G----,G----"
                               << "Place 1 is green for C in CRANE, and for M";
        QTest::newRow("count") << "speed,eerie"
                               << "--Y--,YY---"
                               << "EERIE shows E at least 2 times";
        QTest::newRow("unlisted") << "salet"
                                  << "GGGGG"
                                  << "No word on the list gives GGGGG for SALET";
    }
    void namesColoursThatContradict() {
        QFETCH(QString, guesses);
        QFETCH(QString, answers);
        QFETCH(QString, says);
        const Ran ran = run("play", "--guesses " + guesses + " --answers=" + answers);
        VERIFY_SAYS(ran.err, says);
        QCOMPARE(ran.code, 1);
    }

    void trueColoursNeverContradict() {
        const Setup setup = wordScene("aaaa").play.setup;
        std::mt19937 random(1);
        const auto drawn = [&] {
            std::u32string word(4, U'a');
            for (char32_t& symbol : word)
                symbol += static_cast<char32_t>(random() % 3);
            return word;
        };
        for (int game = 0; game < 3000; ++game) {
            const std::u32string secret = drawn();
            std::vector<Turn> turns;
            for (const std::u32string& guess : {drawn(), drawn(), drawn()})
                turns.push_back({setup.words.valueOf(guess), wordAnswer(secret, guess)});
            QCOMPARE(colourClash(setup, turns), "");
        }
    }

    void aLessonStoresItsList() {
        Scene own = wordScene("一心一意 2\n三心二意 1\n全心全意 0");
        wordGame().findOption("allowed")->read(own, "十全十美");
        wordGame().findOption("first")->read(own, "十全十美");
        own.play.moves = {{readGuess(own, "天下太平"), readAnswer(own, "----"), true}};
        Scene elsewhere = openingScene();
        elsewhere.play.setup.words = own.play.setup.words;
        const Lesson lesson{{}, {own, wordScene("primes"), wordScene("ab 2\ncd 2"), elsewhere}};
        const QByteArray json = lessonJson(lesson);
        QVERIFY(parseLesson(json) == lesson);
        VERIFY_SAYS(QString(json), R"("list": "primes")");
        const auto opened = [](const QByteArray& keys) {
            return failureOf([&] {
                parseLesson(
                    R"({"format": "guesswork-lesson", "version": 2, "scenes": [{"game": "word", )" +
                    keys + "}]}");
            });
        };
        VERIFY_SAYS(opened(R"("list": "list.txt")"), "common, primes");
        VERIFY_SAYS(opened(R"("list": ["cat", ["dog", 2]])"), "[word, weight]");
    }

    void aStoredProgramKeepsAnUnlistedGuess() {
        Scene scene = wordScene("cat");
        JudgedProgram program{"pass", makeGame(scene.play.setup), Judgement()};
        program.judgement->game = scene.play.setup;
        program.judgement->cases = {
            {.tried = {0, 0}, .looks = {readGuess(scene, "qqq"), 0}, .score = 2}};
        showProgram(scene, std::make_shared<JudgedProgram>(program));
        // In another run, the same value stands for another word.
        const Scene opened =
            parseLesson(lessonJson({{}, {scene}}).replace("qqq", "zzz")).scenes.front();
        QCOMPARE(guessText(opened, runOf(opened).result()->looks.front()), "ZZZ");
    }

    void theTextOfAListReadsBack() {
        for (const char* list : {"zebra\nwords", "11 20\n13 30\n17 5",
                                 "word\tweight\n11\t20\n13\t30", "cat 1\ndog 2"}) {
            const WordList words = wordScene(list).play.setup.words;
            QVERIFY2(wordScene(listedText(secretsOf(words))).play.setup.words == words, list);
        }
    }

    void anInterruptedSearchSaysThatItIsNotProven() {
        // The interrupt is raised by the search's own first report on the terminal.
        struct Interrupter : std::stringbuf {
            int sync() override {
                if (!std::exchange(raised, true))
                    std::raise(SIGINT);
                return 0;
            }
            bool raised = false;
        } terminal;
        std::ostringstream out;
        std::ostream err(&terminal);
        const int code =
            runCommandLine(QProcess::splitCommand(
                               u"analyze --game word --lang en --strategy optimal --list primes"),
                           {out, err, true});
        QCOMPARE(code, 1);
        QCOMPARE(out.str(), "");
        const QString said = QString::fromStdString(terminal.str());
        QVERIFY2(said.contains("It is not proven") ||
                     said.contains("before any opening was solved"),
                 qPrintable(said));
    }
};

QTEST_GUILESS_MAIN(WordTest)
#include "word_test.moc"
